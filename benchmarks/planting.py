"""Plants a poor speller's errors in right text, to tune and measure proofreading on.

    python -m benchmarks.planting TEXT_FILE [--words 5000] [--rate 0.1] [--seed 0] > planted.jsonl

Each line has a sentence under "text", and its "errors": start, end, the right word, and whether
the error is a non_word or a real_word. Words are spelled by ear from espeak-ng's phonemes, so the
errors owe nothing to TextNext's own error model.
"""

import argparse
import json
import lzma
import random
import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from textnext_desktop.text.word_list import Orthography

WORD = re.compile(r"[A-Za-z]+(?:'[a-z]+)*")
SENTENCE = re.compile(r"(?:(?<=[.!?] )|^)[A-Z][A-Za-z ,']{20,160}[.!?](?= |$)")
# How a learner might write each of espeak-ng's phonemes. Repeats make a spelling likelier.
SPELLINGS = {
    "a": "a", "aa": "a ar", "A:": "ar a", "A@": "ar", "a#": "a u e", "E": "e e e a", "I": "i i e",
    "I2": "i e", "I#": "i e", "i": "y e ey ie", "i:": "ee ea e", "0": "o", "V": "u u o",
    "U": "u oo", "u:": "oo u ew", "O:": "or aw o", "O@": "or ore", "o@": "or ore", "3:": "er ur ir",
    "3": "er a er or", "@": "e a u i o", "@2": "e", "@5": "o", "@L": "l el ul al", "eI": "a ay ai",
    "aI": "i y ie", "OI": "oy oi", "oU": "o ow oa", "aU": "ow ou", "e@": "air er are",
    "i@": "ear er eer", "i@3": "ear er eer", "U@": "or ur", "aI@": "ier ire", "aI3": "ier ire",
    "k": "c c k ck", "s": "s s s c", "z": "s s z", "S": "sh sh s ch", "Z": "sh s", "tS": "ch",
    "dZ": "j g", "T": "th th f", "D": "th", "N": "ng n", "j": "y", "t2": "t", "t#": "t", "r-": "",
}  # fmt: skip
ENDING = re.compile(r"(?<=...)(?:ed|(?<=e)d|ing|ly|(?<!s)s)$|'")
VOWELS = "aeiou"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("--words", type=int, default=5000)
    parser.add_argument("--rate", type=float, default=0.1, help="the share of words to spoil")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    opener = lzma.open if arguments.text.suffix == ".xz" else open
    with opener(arguments.text, "rt", encoding="utf-8") as lines:
        sentences = [found for line in lines for found in SENTENCE.findall(line.replace("’", "'"))]
    speller = PoorSpeller(sentences, random.Random(arguments.seed))
    count = 0
    for sentence in speller.sentences():
        print(json.dumps(speller.write(sentence, arguments.rate)))
        if (count := count + len(sentence.split())) >= arguments.words:
            break


class PoorSpeller:
    def __init__(self, sentences: list[str], chance: random.Random) -> None:
        self._sentences, self._chance, self._lists = sentences, chance, Orthography()
        uses = Counter(word.lower() for text in sentences for word in WORD.findall(text))
        words = [word for word, _ in uses.most_common(8000)]
        command = ["espeak-ng", "-q", "-x", "--sep=_", "-v", "en-gb"]
        spoken = subprocess.check_output(command, input=".\n".join(words) + ".\n", text=True)
        sounds = [tuple(filter(None, re.split("[_ ]", re.sub("[',;!|]|_:", "", line))))
                  for line in spoken.splitlines() if line.strip()]  # fmt: skip
        self._sounds = dict(zip(words, sounds, strict=True))
        self._alike = defaultdict(list)
        for word, sound in self._sounds.items():
            if self._lists.lists(word) and len(word) > 1:
                self._alike[sound].append(word)

    def sentences(self) -> Iterator[str]:
        """With few commas, and some run on."""
        chance = self._chance
        shuffled = iter(chance.sample(self._sentences, len(self._sentences)))
        for sentence in shuffled:
            if chance.random() < 0.2 and (second := next(shuffled, "")):
                first = second[0] if re.match(r"I\b", second) else second[0].lower()
                sentence = f"{sentence[:-1]} {first}{second[1:]}"
            yield sentence.replace(",", "") if chance.random() < 0.8 else sentence

    def write(self, sentence: str, rate: float) -> dict[str, object]:
        text, errors, done = "", [], 0
        for match in WORD.finditer(sentence):
            text += sentence[done : match.start()]
            word, done = match[0], match.end()
            wrong = word
            if word[1:] and self._chance.random() < rate * min(len(word), 8) / 3.5:
                wrong = self._spoiled(word.lower()) or word
                wrong = wrong.capitalize() if word[0].isupper() else wrong
            if wrong.lower() != word.lower():
                kind = "real_word" if self._lists.lists(wrong) else "non_word"
                errors.append([len(text), len(text) + len(wrong), word, kind])
            text += wrong if wrong.lower() != word.lower() else word
        return {"text": text + sentence[done:], "errors": errors}

    def _spoiled(self, word: str) -> str:
        chance, sound = self._chance, self._sounds.get(word, ())
        alike = [other for other in self._alike.get(sound, ()) if other != word]
        if alike and chance.random() < 0.5:
            return chance.choice(alike)
        if ENDING.search(word) and chance.random() < 0.35:
            return ENDING.sub("", word, count=1)
        # Of a few tries, a word that the writer has seen before looks the most right.
        tries = [self._attempt(word, sound) for _ in range(2)]
        return next((each for each in tries if each != word and each in self._sounds), tries[0])

    def _attempt(self, word: str, sound: tuple[str, ...]) -> str:
        chance = self._chance
        if not sound or chance.random() < 0.45:
            return self._slipped(word)
        heard = "".join(chance.choice(SPELLINGS.get(p, p).split() or [""]) for p in sound).lower()
        heard = re.sub("[^a-z]", "", heard)
        if chance.random() < 0.5:
            # The start is remembered.
            cut = chance.randrange(len(word))
            same = heard.find(word[cut], max(cut - 2, 0), cut + 2)
            heard = word[:cut] + heard[same:] if same >= 0 else heard
        return self._slipped(heard) if heard == word or chance.random() < 0.2 else heard

    def _slipped(self, word: str) -> str:
        if len(word) < 2:
            return word
        chance = self._chance
        at = chance.randrange(chance.random() < 0.85, len(word))
        start, letter, rest = word[:at], word[at], word[at + 1 :]
        other = chance.choice(VOWELS if letter in VOWELS else "bcdfghklmnprstvw")
        slips = {
            start + rest: 5,
            start + other + rest: 3 if letter in VOWELS else 1,
            start + rest[:1] + letter + rest[1:]: 1.5,
            start + letter + chance.choice(letter * 4 + "eeanrst") + rest: 2,
        }
        return chance.choices(list(slips), list(slips.values()))[0]


if __name__ == "__main__":
    main()

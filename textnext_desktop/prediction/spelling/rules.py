"""How a language is spelled and misspelled, read from resources/spelling."""

import tomllib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from textnext_desktop.bundled import RESOURCES
from textnext_desktop.model.lexicon import Lexicon
from textnext_desktop.text.spelling import bare, fold

_SAMPLED_WORDS, _MOST_LETTERS = 5000, 80


@dataclass(frozen=True)
class SpellingRules:
    """The fields are explained in resources/spelling/common.toml."""

    letters: str
    vowels: str
    alike: list[dict[str, Any]]
    one_way: list[dict[str, Any]]
    regional_lists: bool
    also_right: str
    often_doubled: str
    links: list[list[str]]
    derived: list[dict[str, Any]]
    prefixes: str
    before_nouns: str
    after_verbs: str
    easy_caution: float
    caution: float
    name_cost: float
    word_list: Path | None


def load_rules(language_code: str, lexicon: Lexicon) -> SpellingRules:
    """The common rules, overridden by the language's own file if it has one."""
    files = {path.name: path for path in (RESOURCES / "spelling").iterdir()}
    rules = {}
    for name in ("common.toml", f"{language_code}.toml"):
        if name in files:
            rules.update(tomllib.loads(files[name].read_text(encoding="utf-8")))
    if not rules["letters"]:
        rules["letters"] = letters = _alphabet(lexicon)
        rules["vowels"] = "".join(c for c in letters if bare(c)[:1] in set(rules["vowels"]))
    return SpellingRules(**rules, word_list=files.get(f"{language_code}.words.xz"))


def _alphabet(lexicon: Lexicon) -> str:
    sample = range(0, len(lexicon), len(lexicon) // _SAMPLED_WORDS + 1)
    uses = Counter(fold("".join(lexicon.forms[word] for word in sample if lexicon.offered[word])))
    return "".join(sorted({"'", *dict(uses.most_common(_MOST_LETTERS))} - {"-"}))

"""What the random events type. Some letters stand only in text that must never be stored."""

from ..building import LETTERS

PAUSED, PASSWORD, PASTED = "ŋ", "ħ", "þ"
UNSTORED = {PAUSED: "in a pause", PASSWORD: "in a password field", PASTED: "by pasting"}
ODD_KEYS = [*"abcdeABC   .,?'\"()-/@1«¿\n", "👍🏽", "👩‍👩‍👧", "🇩🇪", "é", "e\u0301", "ß", "\u00a0"]
CLIPS = ["two words", "a line\nand another ", "  ", "https://example.org/a?b=1", "👍🏽", "<b>&amp;"]
SNIPPET = ("sig", "Kind regards,\nZoë")
_SLIPS = "I recieve teh letter becuase it is nesesary. My password is heron. sig hayt\n"


def keys(chance):
    """Lines of three languages, without end."""
    files = (LETTERS, LETTERS.with_name("de.txt"), LETTERS.with_name("fr.txt"))
    lines = [line for file in files for line in file.read_text("utf-8").splitlines(keepends=True)]
    while True:
        yield from chance.choice([*lines, *[_SLIPS] * 5])


def unstored_in(text):
    """How the text must have been entered, if it has such a letter."""
    return [how for letter, how in UNSTORED.items() if letter in text.lower()]

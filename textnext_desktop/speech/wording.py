"""What TextNext itself says in each language, from resources/speech."""

import tomllib
from dataclasses import dataclass
from functools import cache

from textnext_desktop.bundled import RESOURCES


@dataclass(frozen=True)
class Wording:
    sample: str
    capital: str
    names: dict[str, str]

    def name_of(self, character: str) -> str:
        if character.isupper():
            return self.capital.format(character)
        # A voice reads a lone capital as a letter, where it might take "a" for the word.
        is_plain_letter = len(character.upper()) == 1
        return self.names.get(character, character.upper() if is_plain_letter else character)


@cache
def wording_of(language: str) -> Wording:
    """English stands in for a language that has none."""
    files = {path.stem: path for path in (RESOURCES / "speech").glob("*.toml")}
    return Wording(**tomllib.loads(files.get(language, files["en"]).read_text("utf-8")))

"""Reading scenarios.txt."""

import re
from pathlib import Path

import pytest

_LINE = re.compile(r"(?:(\w\w): )?(?:\{(.*)\})?(.*) => (.*)", re.DOTALL)


def scenarios(without=()):
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#") and not any(key in line for key in without):
            text = line.replace("·", " ").replace("⏎", "\n").replace("⍽", "\u00a0")
            language, start, keys, result = _LINE.fullmatch(text).groups()
            steps = re.findall(r"\[.+?\]|<[A-Z]\w+>|.", keys)
            yield pytest.param(language or "en", start or "|", steps, result, id=line)

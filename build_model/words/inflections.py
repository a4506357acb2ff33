"""The forms that a Hunspell dictionary's affixes may make. Hunspell must still vet them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class _Affix:
    is_prefix: bool
    stripped: str
    added: str
    flags: tuple[str, ...]
    """Of the affixes that may join the new form."""
    condition: re.Pattern[str]

    def applied(self, stem: str) -> str:
        if self.is_prefix:
            return self.added + stem.removeprefix(self.stripped)
        return stem.removesuffix(self.stripped) + self.added


class Inflector:
    """It leaves out elisions, such as l', which are words of their own to TextNext."""

    def __init__(self, affix_rules: str) -> None:
        lines = [fields for line in affix_rules.splitlines() if len(fields := line.split()) > 1]
        self._flag_kind = next((fields[1] for fields in lines if fields[0] == "FLAG"), "")
        self._aliases = [fields[1] for fields in lines if fields[0] == "AF"]
        self._affixes = defaultdict[str, list[_Affix]](list)
        begun = set[tuple[str, str]]()
        for kind, flag, *rule in lines:
            # The first line of a flag only counts the others.
            if (kind, flag) in begun and not {"'", "’"}.intersection(rule[1].partition("/")[0]):
                self._affixes[flag].append(self._affix(kind == "PFX", *rule[:3]))
            elif kind in ("PFX", "SFX"):
                begun.add((kind, flag))

    def forms(self, entry: str) -> Iterator[str]:
        """For a line of the .dic file: with up to two suffixes, and then a prefix."""
        stem, _, flags = "".join(entry.split()[:1]).partition("/")
        forms = newest = [(stem, self._flags(flags))]
        for _ in range(2):
            newest = [made for form in newest for made in self._joined(*form, is_prefix=False)]
            forms = forms + newest
        prefixes = [f for f in forms[0][1] if any(a.is_prefix for a in self._affixes[f][:1])]
        for form, own in forms:
            yield form
            yield from (made for made, _ in self._joined(form, (*prefixes, *own), is_prefix=True))

    def _joined(
        self, form: str, flags: tuple[str, ...], *, is_prefix: bool
    ) -> Iterator[tuple[str, tuple[str, ...]]]:
        for flag in flags:
            for affix in self._affixes[flag]:
                if affix.is_prefix != is_prefix:
                    break
                if (affix.stripped or affix.added or affix.flags) and affix.condition.search(form):
                    yield affix.applied(form), affix.flags

    def _affix(self, is_prefix: bool, stripped: str, added: str, condition: str = ".") -> _Affix:
        added, _, flags = added.partition("/")
        # Only brackets and the dot are special in a condition.
        pattern = re.sub(r"[^\w.\[\]^]", lambda mark: re.escape(mark[0]), condition)
        return _Affix(
            is_prefix,
            "" if stripped == "0" else stripped,
            "" if added == "0" else added,
            self._flags(flags),
            re.compile(f"^{pattern}" if is_prefix else f"{pattern}$"),
        )

    def _flags(self, flags: str) -> tuple[str, ...]:
        if self._aliases and flags.isdigit():
            flags = self._aliases[int(flags)]
        pattern = {"long": "..", "num": r"\d+"}.get(self._flag_kind, ".")
        return tuple(re.findall(pattern, flags))

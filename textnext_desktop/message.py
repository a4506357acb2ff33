"""Text for the user that the window can translate. Everywhere else it is plain English."""

from typing import Any, Self


class Message(str):
    """A whole sentence or title, with named values in it. lupdate collects the templates.

    The first three arguments are those of Qt's `tr`. With a count, the template has %Ln for it,
    and "(s)" for an English plural. A value may itself be a Message, or an error that holds one.
    """

    template: str
    comment: str
    number: int | None
    values: dict[str, object]

    def __new__(
        cls, template: str, comment: str = "", number: int | None = None, /, **values: object
    ) -> Self:
        english = template
        if number is not None:
            english = template.replace("%Ln", f"{number:,}").replace("(s)", "s" * (number != 1))
        values = {k: str(v) if isinstance(v, BaseException) else v for k, v in values.items()}
        self = super().__new__(cls, english.format_map(values))
        self.template, self.comment, self.number, self.values = template, comment, number, values
        return self

    def __str__(self) -> str:
        """So that `str(error)` can still be translated."""
        return self

    def __getnewargs_ex__(self) -> tuple[tuple[Any, ...], dict[str, object]]:
        return (self.template, self.comment, self.number), self.values


def joined(*sentences: str) -> Message:
    """One after the other, with the empty ones left out."""
    values = {f"s{place}": text for place, text in enumerate(sentences) if text}
    template = " ".join(f"{{{name}}}" for name in values)
    return Message(template, **values)

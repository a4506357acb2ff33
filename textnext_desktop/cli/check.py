"""textnext-cli check: the window's flags, for files."""

from bisect import bisect_right
from pathlib import Path

import click

from textnext_desktop.causes import cause_of
from textnext_desktop.cli.engine import engine_options, load_assistant, load_rescorer
from textnext_desktop.cli.learn import encoding_option
from textnext_desktop.command_line import matching_files
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.model_choice import built_in_model
from textnext_desktop.session.offer import BUTTONS
from textnext_desktop.storage.decoding import EncodingError, decode
from textnext_desktop.text.limits import LINE_ENDING, MOST_CHARACTERS, TOO_LONG, size_problem

_MOST_BYTES = 4 * MOST_CHARACTERS
_FLAGGED, _UNCHECKED = 1, 2
_TELLING_CHARACTERS = 5000
_NO_WORD_LIST = "Spelling cannot be checked, as this model was built without a word list."


@click.command()
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(readable=False, allow_dash=True),
    callback=matching_files,
)
@encoding_option
@engine_options
def check(
    files: tuple[str, ...], encoding: str, model: Path | None, profile: bool, neural: bool | None
) -> None:
    """Print what is probably wrong in text files, as FILE:LINE:COLUMN: word -> corrections.

    Exits with 1 if anything was flagged, and with 2 if a file could not be checked.
    """
    try:
        assistant = load_assistant(model, profile)
        if assistant.predictor and not assistant.predictor.proofreader.is_able:
            raise click.ClickException(_NO_WORD_LIST)
    except click.ClickException as error:
        error.show()
        raise SystemExit(_UNCHECKED) from None
    rescorer, status = load_rescorer(assistant, neural), 0
    for name in files:
        shown = click.format_filename(name)
        try:
            text = _read(name, encoding)
        except (OSError, ValueError) as error:
            click.echo(f"{shown} was not checked: {cause_of(error)}.", err=True)
            status = _UNCHECKED
            continue
        if problem := _wrong_language(assistant, text):
            click.echo(f"{shown} {problem}", err=True)
            status = _UNCHECKED
        starts = [0, *(ending.end() for ending in LINE_ENDING.finditer(text))]
        for flag in assistant.flags(text, rescorer):
            line = bisect_right(starts, flag.start)
            place = f"{shown}:{line}:{flag.start - starts[line - 1] + 1}"
            written = " ".join(text[flag.start : flag.end].split())
            click.echo(f"{place}: {written} -> {', '.join(flag.corrections[:BUTTONS])}".rstrip())
            status = max(status, _FLAGGED)
    for problem in assistant.profile.take_problems():
        click.echo(problem, err=True)
    raise SystemExit(status)


def _wrong_language(assistant: Assistant, text: str) -> str:
    """Such sentences get no flags, which must not pass for a text without mistakes."""
    if not (code := assistant.other_language(text[:_TELLING_CHARACTERS])):
        return ""
    remedy = f"--language {code}" if built_in_model(code) else "--model with a model of it"
    return f"is mostly in another language ({code}), which was not checked. Use {remedy}."


def _read(name: str, encoding: str) -> str:
    """Raises OSError and ValueError."""
    with click.open_file(name, "rb") as file:
        content = file.read(_MOST_BYTES + 1)
    if len(content) > _MOST_BYTES:
        raise ValueError(TOO_LONG)
    try:
        text = decode(content, encoding).text
    except EncodingError as error:
        if not error.codec:
            raise
        raise ValueError(f"{error}. Name its encoding with --encoding, such as utf-8") from None
    if problem := size_problem(text):
        raise ValueError(problem)
    return text

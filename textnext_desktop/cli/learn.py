"""textnext-cli learn: Learn from my writing, without the window."""

from collections.abc import Collection
from contextlib import closing
from email.utils import parseaddr
from pathlib import Path

import click

from textnext_desktop.command_line import matching_files
from textnext_desktop.model.file import ModelError
from textnext_desktop.personal.profile import Profile
from textnext_desktop.personal.writings.answers import Answers, EncodingQuestion, OwnerQuestion
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.learning import LearningPolicy
from textnext_desktop.session.model_choice import chosen_model, language_option, named_model
from textnext_desktop.storage.decoding import is_codec
from textnext_desktop.storage.folders import learned_store, settings_folder
from textnext_desktop.storage.settings import SettingsFile

_MOST_NAMED = 5


class _Options(Answers):
    """Answers from the options. It says which option is missing."""

    def choose_owners(self, question: OwnerQuestion) -> Collection[str]:
        owners = super().choose_owners(question)
        if not any(address in owners for address, _ in question.senders):
            senders = ", ".join(
                f"{who} ({count:,})" for who, count in question.senders[:_MOST_NAMED]
            )
            _warn(f"The mail is from {senders}. If any is yours, name it with --owner ADDRESS.")
        return owners

    def choose_codec(self, question: EncodingQuestion) -> str:
        if question.error:
            _warn(f"Name the encoding of {question.path.name} with --encoding, such as utf-8.")
        return super().choose_codec(question)


def _addresses(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> list[str]:
    addresses = [parseaddr(value)[1].lower() for value in values]
    if not all("@" in address for address in addresses):
        raise click.BadParameter("it must be a mail address, such as jo@example.org")
    return addresses


def _codec(_: click.Context, __: click.Parameter, name: str) -> str:
    if name and not is_codec(name):
        raise click.BadParameter(f"{name} is not a known encoding")
    return name


encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    default="",
    callback=_codec,
    help="Of the text that is not valid Unicode, such as windows-1251, instead of a guess.",
)


@click.command()
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(readable=False),
    callback=matching_files,
)
@click.option(
    "--owner",
    "owners",
    metavar="ADDRESS",
    multiple=True,
    callback=_addresses,
    help="Learn the mail from this address. Repeat it for each address of yours.",
)
@encoding_option
@language_option
@click.option(
    "--model",
    type=click.Path(path_type=Path, readable=False),
    help="Learn in the language of this model, made by textnext-build.",
)
def learn(
    files: tuple[str, ...],
    owners: list[str],
    encoding: str,
    language: str | None,
    model: Path | None,
) -> None:
    """Learn from your own text, Markdown, .docx, mbox and .eml files.

    The words go to the language that you chose in the window, unless you name another.
    Exits with 1 if a file was passed over, or if learning is paused.
    """
    # Imported late: only this command needs the readers of mail and Markdown.
    from textnext_desktop.personal.writings.learning import Progress, learn_files

    stored = SettingsFile(settings_folder())
    policy = LearningPolicy(stored)
    model = named_model(model, language) or chosen_model(stored.peek())
    with closing(Profile(learned_store())) as profile:
        # A store that cannot be opened is replaced by one in memory, which would keep nothing.
        if problems := profile.take_problems():
            raise click.ClickException(" ".join([*problems, "Nothing was learned."]))
        assistant = Assistant(profile, stored.peek())
        try:
            assistant.load(model)
        except ModelError as error:
            # Any other language would be the wrong one.
            raise click.ClickException(f"{error} Nothing was learned.") from None
        last = Progress()
        try:
            for last in learn_files(  # noqa: B007
                [Path(name) for name in files],
                assistant.learn,
                _Options(owners, encoding),
                lambda: not policy.is_on(),
            ):
                pass
        finally:
            click.echo("\n".join([*last.notes, f"Learned from {last.amount}."]))
        problems = [*last.problems, *profile.take_problems()]
    for problem in problems:
        _warn(problem)
    raise SystemExit(1 if problems else 0)


def _warn(message: str) -> None:
    click.echo(message, err=True)

"""Which model the settings, the system or the command line ask for."""

import re
from collections.abc import Iterable
from pathlib import Path

import click

from textnext_desktop.bundled import BUILT_IN_MODEL, BUILT_IN_MODELS
from textnext_desktop.storage.settings import Settings, SettingsFile
from textnext_desktop.text.language import built_in_at, built_in_models, load_language

language_option = click.option(
    "--language", metavar="CODE", help="A built-in language, such as en, de, fr or es."
)


def chosen_model(settings: Settings) -> Path:
    """English, if the language is one that only a later version has."""
    if not settings.model:
        return built_in_model(settings.language) or BUILT_IN_MODEL
    model = Path(settings.model)
    # Settings may name a built-in model by its path, in an installation that has since moved.
    return BUILT_IN_MODELS / model.name if not model.exists() and built_in_at(model) else model


def named_model(model: Path | None, language: str | None) -> Path | None:
    """The one that --model or --language names, if either does."""
    if language is None:
        return model
    if model:
        raise click.UsageError("A model has its own language, so name --model or --language.")
    if found := built_in_model(language):
        return found
    known = ", ".join(f"{each.code} ({each.name})" for each in built_in_models())
    raise click.UsageError(
        f"The language {language!r} is not built in. These are: {known}. "
        "For another, make a model with textnext-build, and name it with --model."
    )


def built_in_model(tag: str) -> Path | None:
    """The tag may have a region, as de-AT and de_AT.UTF-8 do."""
    name = load_language(language_of(tag)).model
    return BUILT_IN_MODELS / name if name else None


def language_of(tag: str) -> str:
    return re.split("[-_.@]", tag.strip().lower())[0]


def follow_system(file: SettingsFile, tags: Iterable[str]) -> None:
    """A first start is in the first of the system's languages that is built in."""
    if tag := next(filter(built_in_model, tags), None):
        file.begin_with(language=language_of(tag))

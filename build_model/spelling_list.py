"""python -m build_model.spelling_list DICTIONARY.dic... -o FILE: a word list for proofreading."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, filterfalse, islice, product
from pathlib import Path

import click

from build_model.errors import BuildError
from build_model.words.frequencies import load_frequencies
from build_model.words.hunspell_lists import HunspellDictionary
from build_model.words.inflections import Inflector
from textnext_desktop.model.file import ModelError, read_model
from textnext_desktop.prediction.spelling.compounds import Compounds
from textnext_desktop.prediction.spelling.listing import Listing
from textnext_desktop.prediction.spelling.rules import load_rules
from textnext_desktop.prediction.spelling.speller import Speller
from textnext_desktop.text.language import load_language
from textnext_desktop.text.packed_words import pack_words
from textnext_desktop.text.tokens import is_word

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_MOST_SHARP_LETTERS = 3
_ALWAYS_KEPT, _SURE_COMPOUND = 300_000, 9.0


@click.command()
@click.argument("dictionaries", type=_FILE, nargs=-1, required=True)
@click.option("--output", "-o", type=click.Path(dir_okay=False, path_type=Path), required=True)
@click.option(
    "--wordfreq",
    metavar="LANGUAGE",
    help="Take the words from wordfreq, and let the dictionaries only vet them.",
)
@click.option(
    "--model", type=_FILE, help="Leave out rare nouns that this model surely reads as compounds."
)
def build(
    dictionaries: tuple[Path, ...], output: Path, wordfreq: str | None, model: Path | None
) -> None:
    """List every form of the words in Hunspell dictionaries."""
    words = set[str]()
    try:
        is_compound = _compound_test(model) if model else lambda _: False
        for path in dictionaries:
            dictionary = HunspellDictionary(path, path.with_suffix(".aff"))
            forms = _frequent_forms(wordfreq) if wordfreq else _all_forms(dictionary)
            distinct = iter(dict.fromkeys(forms))
            wanted = chain(islice(distinct, _ALWAYS_KEPT), filterfalse(is_compound, distinct))
            words.update(filter(None, (_accepted(form, dictionary) for form in wanted)))
        output.write_bytes(pack_words(words))
    except (BuildError, ModelError, OSError, ValueError) as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"{len(words):,} words in {output.stat().st_size:,} bytes")


def _all_forms(dictionary: HunspellDictionary) -> Iterator[str]:
    inflector = Inflector(dictionary.affix_rules)
    for entry in dictionary.entries:
        yield from (form.replace("’", "'") for form in inflector.forms(entry))


def _frequent_forms(code: str) -> Iterator[str]:
    for word in load_frequencies(load_language(code), most=None):
        # wordfreq has ss for ß.
        first, *parts = re.split("ss", word, maxsplit=_MOST_SHARP_LETTERS)
        for choice in product(("ss", "ß"), repeat=len(parts)):
            yield first + "".join(map(str.__add__, choice, parts))


def _compound_test(model: Path) -> Callable[[str], bool]:
    tables = read_model(model)
    language = load_language(tables.language)
    rules = replace(load_rules(language.code, tables.lexicon), word_list=None)
    compounds = Compounds(tables, Listing(rules, language), Speller(tables, language), rules)

    def is_compound(form: str) -> bool:
        # The model's own words stay, for the sake of other models of the language.
        found = tables.lexicon.find(form) is None and compounds.parsed(form)
        return bool(found and found.is_noun and found.whole_cost < _SURE_COMPOUND)

    return is_compound


def _accepted(form: str, dictionary: HunspellDictionary) -> str:
    """The form as it is or with a capital, if that is right. Acronyms pass as names anyway."""
    if not is_word(form) or form[1:] != form[1:].lower():
        return ""
    return next(filter(dictionary.accepts, dict.fromkeys([form, form.capitalize()])), "")


if __name__ == "__main__":
    build()

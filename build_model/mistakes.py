"""Warnings about recipes and inputs that are valid but probably wrong."""

from collections.abc import Iterator, Sequence

from build_model.corpus.sources import Source
from build_model.recipe import Recipe, name_matches
from textnext_desktop.text.key_layout import neighbours
from textnext_desktop.text.language import language_codes, load_language
from textnext_desktop.text.tokens import is_word


def likely_mistakes(
    recipe: Recipe, sources: Sequence[Source], commonest: list[str]
) -> Iterator[str]:
    for rule in recipe.sources:
        if not any(name_matches(source.name, rule.files) for source in sources):
            yield f"No source fits the recipe's pattern {rule.files}."
    code = recipe.text.language
    if code not in language_codes():
        yield f"There are no rules for the language {code}, only for {', '.join(language_codes())}."
        return
    letters = neighbours(load_language(code).keyboard)
    words = list(filter(is_word, commonest))
    if sum(word[0] in letters for word in words) < len(words) / 2:
        yield f"Most words are not in the letters of {code}. Check --language and --encoding."

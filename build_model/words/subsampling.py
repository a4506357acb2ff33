"""Subsampling the words that one source overuses. The excess uses become <unk>."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from build_model.arrays import Ints, places_in_groups, uniform_draws
from build_model.corpus.blocks import UNKNOWN_FORM, Corpus
from build_model.corpus.tokenising import Block
from build_model.recipe import Words
from build_model.words.vocabulary import Vocabulary
from build_model.workspace import Workspace
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import fold

# A source keeps this many uses of a word, plus excess * its size * the word's rate elsewhere.
# The rate is add-one smoothed, and the recipe gives the excess.
_FREE_USES = 5


def subsample_overused(
    corpus: Corpus, vocabulary: Vocabulary, rules: Words, language: Language, workspace: Workspace
) -> None:
    lexicon = vocabulary.lexicon
    id_of_form = vocabulary.id_of_word[corpus.word_of_form]
    has_capital = np.array([_has_capital(form, language) for form in corpus.forms])
    is_name = np.array([_has_capital(form, language) for form in lexicon.forms])

    def senses(block: Block) -> Ints:
        """Each token's word id times 2, plus 1 where it is used as a name (Mr Brown)."""
        ids = id_of_form[block.forms]
        is_inner = places_in_groups(block.lengths) > 0
        named: Ints = ids * 2 + (has_capital[block.forms] & (is_inner | is_name[ids]))
        return named

    uses = defaultdict[int, Ints](lambda: np.zeros(2 * len(lexicon), np.int64))
    for block in corpus.blocks:
        np.add.at(uses[block.source], senses(block), 1)
    totals = np.sum(list(uses.values()), axis=0)
    excesses = [rules.word_excess or np.inf, rules.name_excess or np.inf]
    excess = np.where(lexicon.offered[:, None], excesses, np.inf).ravel()
    for index, block in enumerate(
        workspace.track("Subsampling", corpus.blocks, len(corpus.blocks))
    ):
        here = uses[block.source]
        if size_elsewhere := totals.sum() - here.sum():
            allowed = (totals - here + 1) * here.sum() / size_elsewhere * excess + _FREE_USES
            sense = senses(block)
            kept = uniform_draws(np.arange(len(sense)), seed=index) * here[sense] < allowed[sense]
            corpus.blocks[index] = replace(block, forms=np.where(kept, block.forms, UNKNOWN_FORM))


def _has_capital(form: str, language: Language) -> bool:
    return form[0].isupper() and fold(form) not in language.capital_words

"""Which words may be offered, from whichever source they come."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from textnext_desktop.model.tables import Tables
from textnext_desktop.personal.own_words import ONCE, OwnWord
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.candidates.candidate import Candidate
from textnext_desktop.prediction.spelling.speller import Speller
from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.blocklist import load_blocklist
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import bare, fold
from textnext_desktop.text.word_list import Orthography

if TYPE_CHECKING:
    from textnext_desktop.prediction.spelling.morphology import Morphology
    from textnext_desktop.prediction.spelling.noun_slips import NounSlips

_LONGEST_SHORT_NAME = 5
# A correction with this score is one slip away from a common word.
_PLAIN_SLIP = -6.5


class CandidateFilter:
    def __init__(
        self, tables: Tables, profile: Profile, speller: Speller, language: Language
    ) -> None:
        self._lexicon, self._profile, self._speller = tables.lexicon, profile, speller
        self._tables, self._language = tables, language
        self._blocklist = load_blocklist(language.code)
        self.orthography = Orthography()
        self._misspelled = lru_cache(maxsize=4096)(self._find_misspelled)

    def follow(self, settings: Settings) -> None:
        code = self._language.code
        self._blocklist = load_blocklist(code, swear_words=not settings.swear_words)
        self.orthography.region = settings.spelling if code == "en" else ""

    def prepare(self) -> None:
        self.morphology.prepare()
        if self.noun_slips:
            self.noun_slips.prepare()

    def drop_own_words(self) -> None:
        self._misspelled.cache_clear()
        if morphology := vars(self).get("morphology"):
            morphology.compounds.drop_parts()
        if nouns := vars(self).get("noun_slips"):
            nouns.drop_words()

    def screened(self, sentence: Sequence[str], candidate: Candidate) -> Candidate | None:
        """None if it may not be offered. A writer's misspelling becomes the word that was meant."""
        form, profile = candidate.forms[0], self._profile
        word = fold(form)
        if (learned := profile.words.get(word)) and learned.added:
            return candidate
        unwanted = profile.hidden | profile.forgotten if candidate.ending else ()
        if (
            word in profile.hidden
            or (candidate.new and word in profile.forgotten)
            or (unwanted and fold(form + candidate.ending) in unwanted)
            or self._blocklist.blocks(sentence, form)
            or self.orthography.is_foreign(form)
        ):
            return None
        if candidate.new and (meant := self.near_miss_of(candidate.new)):
            # A mended compound may be no word at all.
            if self._lexicon.find(meant) is None:
                return None
            return self.screened(sentence, candidate._replace(forms=(meant,), new=None))
        return candidate

    def lets_follow(self, sentence: Sequence[str], word: str, own: OwnWord | None = None) -> bool:
        """Whether it may be offered as it is, as in a phrase, where no other can stand in.

        A word that the model lacks must be the writer's `own`: a rescorer can spell anything.
        """
        is_known = (known := self._lexicon.find(word)) is not None and self._lexicon.offered[known]
        if not (is_known or own):
            return False
        candidate = Candidate(0, (word,), None if is_known else own)
        return self.screened(sentence, candidate) is candidate

    def near_miss_of(self, own: OwnWord) -> str:
        """The word that holds this one back for review, if there is one."""
        if own.added or self._lexicon.find(own.form) is not None:
            return ""
        word = fold(own.form)
        if self.noun_slips and ((noun := self.noun_slips.meant_by(own)) or own.is_name):
            return noun
        if own.is_name and own.votes < ONCE / 2:
            # Its capital only opened a line, as that of Thnaks may.
            meant, score = self._speller.likeliest_meant(bare(word))
            if score > _PLAIN_SLIP:
                return self._lexicon.forms[meant]
        return self._misspelled(word, own.is_name)

    @cached_property
    def morphology(self) -> "Morphology":
        """The start does not wait for it."""
        from textnext_desktop.prediction.spelling.morphology import Morphology

        return Morphology(self._tables, self._speller, self._language)

    @cached_property
    def noun_slips(self) -> "NounSlips | None":
        """For a language whose nouns all have a capital."""
        from textnext_desktop.prediction.spelling.noun_slips import NounSlips

        if not self.morphology.rules.before_nouns:
            return None
        return NounSlips(self._tables, self._speller, self.morphology)

    def _find_misspelled(self, word: str, is_name: bool) -> str:
        """The common word that this one misspells. Short names often differ by just a letter."""
        if word.endswith("'s") and is_name:
            stem = word[:-2]
            return "" if self._lexicon.find(stem) is not None else self._misspelled(stem, is_name)
        similarity, forms = self._speller.similarity, self._lexicon.forms
        near = [forms[common] for common in similarity.nearly_common(word)]
        near = [form for form in near if not is_name or _may_misspell_name(word, form)]
        near += [forms[common] for common in similarity.spelled_by_ear(word, is_name=is_name)]
        if is_name:
            return next((form for form in near if form[0].isupper()), "")
        return forms[self._speller.likeliest_meant(bare(word))[0]] if near else ""


def _may_misspell_name(word: str, name: str) -> bool:
    """Spane may be Spain, but Chinua is not China, nor Tarek Derek."""
    is_alike = len(word) <= len(name) == _LONGEST_SHORT_NAME and word[0] == name[0].lower()
    return is_alike or len(name) > _LONGEST_SHORT_NAME

"""The predictor and the writer's words, and what a front end may ask of them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from textnext_desktop.causes import cause_of
from textnext_desktop.message import Message
from textnext_desktop.model.tables import Tables
from textnext_desktop.neural.catalogue import SMOLLM2
from textnext_desktop.neural.loading import load_rescorer
from textnext_desktop.personal.earlier_words import ModelInUse, exported_language
from textnext_desktop.personal.learnable import tally_text
from textnext_desktop.personal.own_words import OwnWord
from textnext_desktop.personal.profile import Profile
from textnext_desktop.personal.snippets import Snippet
from textnext_desktop.prediction.context import Context
from textnext_desktop.prediction.predictor import Predictor, Ranking, load_predictor
from textnext_desktop.prediction.proofreading.flag import Flag
from textnext_desktop.prediction.rescorer import Rescore, Rescorer
from textnext_desktop.session.learning import Passage
from textnext_desktop.session.model_choice import built_in_model
from textnext_desktop.storage.exchange import read_export, write_export
from textnext_desktop.storage.language_index import UNASSIGNED
from textnext_desktop.storage.settings import Settings
from textnext_desktop.storage.store import Contents
from textnext_desktop.text.language import Language, load_language
from textnext_desktop.text.spelling import bare, fold
from textnext_desktop.text.tokens import split_elisions

if TYPE_CHECKING:
    from textnext_desktop.prediction.initials.finder import SentenceFinder

RescorerLoader = Callable[[Tables, Callable[[], bool]], Rescorer]
_INSTALLED_RESCORER = partial(load_rescorer, SMOLLM2)
MOST_LISTED = 300
_CONFIDENT = 0.15


@dataclass(frozen=True)
class Overview:
    """The first rows of each list that fit a search."""

    language: Language
    word_count: int
    words: tuple[OwnWord, ...]
    held_back: tuple[tuple[str, str], ...]
    """Each with the common word that it nearly is."""
    hidden: tuple[str, ...]
    snippets: tuple[Snippet, ...]


class Assistant:
    """The writer's words can be managed even when no model could be loaded."""

    def __init__(
        self,
        profile: Profile,
        settings: Settings,
        load: Callable[[Path, Profile], Predictor] = load_predictor,
        rescorer_loader: RescorerLoader = _INSTALLED_RESCORER,
    ) -> None:
        self.profile, self._load, self.rescorer_loader = profile, load, rescorer_loader
        self.predictor: Predictor | None = None
        self._sentence_finder: SentenceFinder | None = None
        self.language = load_language("en")
        self.settings = settings
        self._in_use: ModelInUse | None = None
        profile.place_earlier_words(settings.model)

    def load(self, model: Path) -> None:
        """Changes to the model's language and its words. If it raises, nothing has changed."""
        self.profile.put_words_away()
        try:
            self.predictor = self._load(model, self.profile)
        except Exception:
            self.profile.use_language(self.language.code)
            raise
        self._sentence_finder = None
        self.language = self.predictor.language
        self._in_use = ModelInUse(model, self.predictor.model.tables)
        self.profile.place_earlier_words(self.settings.model, self._in_use)
        self.profile.use_language(self.language.code)
        self.follow(self.settings)

    def follow(self, settings: Settings) -> None:
        self.settings = settings
        if self.predictor:
            self.predictor.follow(settings)

    def prepare(self) -> None:
        if self.predictor:
            self.predictor.prepare()

    def load_rescorer(self) -> Rescorer:
        """For use on this thread, once a model is loaded. Raises NeuralError."""
        assert self.predictor
        return self.rescorer_loader(self.predictor.model.tables, lambda: False)

    def suggest(self, context: Context, count: int, rescore: Rescore | None = None) -> Ranking:
        """The words to offer, under the writer's settings."""
        if not self.predictor:
            return Ranking(context)
        ranking = self.predictor.rank(context, count, rescore)
        if not self.settings.confident_only:
            return ranking
        confident = (word for word, p in ranking.probabilities().items() if not p < _CONFIDENT)
        return replace(ranking, words=tuple(confident))

    def flags(self, text: str, rescorer: Rescorer | None = None) -> Iterator[Flag]:
        if self.predictor:
            score_texts = rescorer.score_texts if rescorer else None
            yield from self.predictor.proofreader.flags(text, score_texts)

    def sure_correction(self, before: str) -> Flag | None:
        """For the last word of this text, unless the writer once took that back."""
        flag = self.predictor.proofreader.sure_correction(before) if self.predictor else None
        if (
            flag
            and _hidden_form(before[flag.start : flag.end], flag.corrections[0])
            in self.profile.hidden
        ):
            return None
        return flag

    def stop_correcting(self, written: str, correction: str) -> bool:
        return self.profile.set_hidden(_hidden_form(written, correction), True)

    def sentence_finder(self) -> "SentenceFinder | None":
        """It is made on first use, since only Talk needs it."""
        from textnext_desktop.prediction.initials.finder import SentenceFinder

        if self.predictor and not self._sentence_finder:
            self._sentence_finder = SentenceFinder(self.predictor)
        return self._sentence_finder

    def learn(self, text: str, language: Language | None = None) -> bool:
        """Into the words of the language in use, or of the one that is given."""
        if not language or language.code == self.language.code:
            language = self.language
            if self.predictor:
                self.predictor.recent_text.add(text)
        return self.profile.learn(tally_text(text, language), language.code)

    def learn_typed(self, text: str) -> bool:
        """A paragraph that is plainly in another built-in language is learned in that."""
        paragraphs = defaultdict[str, list[str]](list)
        for paragraph in text.split("\n"):
            code = self.other_language(paragraph)
            paragraphs[code if code and built_in_model(code) else ""].append(paragraph)
        stored = [
            self.learn("\n".join(each), load_language(code) if code else None)
            for code, each in paragraphs.items()
        ]
        return all(stored)

    def other_language(self, text: str) -> str:
        """Its code, if the text is plainly in one."""
        return self.predictor.guesser.plain_language(text) if self.predictor else ""

    def take_back_secret(self, passage: Passage) -> None:
        """Unlearns what only the typed part shows to be one, as "That is my password" does."""
        text, start = passage.text, passage.typed[0].start
        self.profile.hear(text[start:], text[:start], self.language, keep=False)

    def add(self, form: str) -> bool:
        return self.profile.add(split_elisions(form, self.language)[-1])

    def forget(self, words: Sequence[str]) -> bool:
        return self.profile.forget(
            words, from_document=[w for w in words if not self._is_built_in(w)]
        )

    def stop_offering(self, suggestion: str) -> bool:
        """Forgets the word, and hides it if the model has it too."""
        word = split_elisions(suggestion, self.language)[-1]
        return self.forget([word]) and (
            not self._is_built_in(word) or self.profile.set_hidden(word, True)
        )

    def overview(self, search: str) -> Overview:
        self.profile.refresh()
        letters = bare(fold(search.strip()))
        fitting = [own for word, own in self.profile.words.items() if letters in bare(word)]
        fitting.sort(key=lambda own: (not own.added, -own.uses, own.form))
        words: list[OwnWord] = []
        held_back: list[tuple[str, str]] = []
        checked = 0
        for own in fitting:
            # Telling a near miss takes a millisecond, so only the most used ones are told.
            is_checked = checked < MOST_LISTED and not self._is_built_in(own.form)
            checked += is_checked
            if is_checked and self.predictor and (meant := self.predictor.filter.near_miss_of(own)):
                held_back.append((own.form, meant))
            else:
                words.append(own)
        return Overview(
            language=self.language,
            word_count=len(words),
            words=tuple(words[:MOST_LISTED]),
            held_back=tuple(held_back),
            hidden=tuple(sorted(word for word in self.profile.hidden if letters in bare(word))),
            snippets=self.profile.snippets.all,
        )

    def export_to(self, path: Path) -> str:
        """Returns what to tell the user, as `import_from` does."""
        contents = self.profile.contents()
        if contents is None or self.profile.is_stored_at(path):
            return Message("Nothing was exported to {name}.", name=path.name)
        try:
            write_export(path, contents)
        except OSError as error:
            return Message(
                "{name} was not written: {cause}.", name=path.name, cause=cause_of(error)
            )
        return Message(
            "Exported to {name}. It holds your words in every language, so keep it private.",
            name=path.name,
        )

    def import_from(self, path: Path) -> str:
        try:
            contents = read_export(path)
        except (OSError, ValueError) as error:
            return Message(
                "{name} was not imported: {cause}.", name=path.name, cause=cause_of(error)
            )
        parts = [contents]
        if unassigned := contents.languages.pop(UNASSIGNED, None):
            code = exported_language(unassigned.forms, self._in_use)
            parts.append(Contents({code: unassigned}, {}))
        if not all(map(self.profile.merge, parts)):
            return Message("{name} was not imported.", name=path.name)
        codes = {code for part in parts for code in part.languages}
        if codes <= {self.language.code}:
            return Message("{name} was imported.", name=path.name)
        names = ", ".join(sorted(load_language(code).name or code for code in codes))
        return Message(
            "{name} was imported, into the words for {names}.", name=path.name, names=names
        )

    def _is_built_in(self, word: str) -> bool:
        return bool(self.predictor and self.predictor.model.lexicon.find(word) is not None)


def _hidden_form(written: str, correction: str) -> str:
    """It is listed among the hidden words, where it can be restored."""
    return fold(f"{written} → {correction}")

"""What typing and accepting do to the text."""

from dataclasses import replace

from textnext_desktop.editing.events import (
    Accepted,
    Edit,
    Erased,
    Event,
    Expanded,
    Surroundings,
    Typed,
    TypingState,
)
from textnext_desktop.text.caret import read_caret, rest_of_word
from textnext_desktop.text.language import Language
from textnext_desktop.text.spacing import (
    NO_BREAK_SPACE,
    clings_to_word,
    closes_quote,
    space_before_word,
)
from textnext_desktop.text.spelling import fold


def apply_event(
    around: Surroundings, state: TypingState, event: Event, language: Language
) -> tuple[Edit, TypingState]:
    match event:
        case Accepted():
            return _accept(around, state, event, language)
        case Expanded(trigger, text, spaced):
            if not around.before.endswith(trigger):
                return Edit(), state
            return _replace(len(trigger), 0, text, around, spaced, language)
        case Erased():
            return Edit(), replace(state, provisional_space=False)
        case Typed(text):
            if not rest_of_word(around.before[-1:]):
                state = replace(state, before_other_word=not around.before.endswith(("'", "’")))
            if state.provisional_space and around.before.endswith(" "):
                edit, provisional = _type_after_provisional_space(around, text, language)
                return edit, replace(state, provisional_space=provisional)
            return Edit(text), replace(state, provisional_space=False)


def _accept(
    around: Surroundings, state: TypingState, accepted: Accepted, language: Language
) -> tuple[Edit, TypingState]:
    caret = read_caret(around.before, language)
    if caret is None:
        return Edit(), state
    typed, word = caret.typed, accepted.word
    tail = rest_of_word(around.after) if typed else ""
    if state.before_other_word and fold(typed + tail) != fold(word):
        tail = ""
    lead = "" if typed else space_before_word(around.before, language)
    return _replace(len(typed), len(tail), lead + word, around, accepted.spaced, language)


def _replace(
    before: int, behind: int, text: str, around: Surroundings, spaced: bool, language: Language
) -> tuple[Edit, TypingState]:
    """So many characters on each side of the caret give way to the text and its space."""
    after = around.after[behind:]
    if not spaced and not rest_of_word(after):
        return Edit(text, before, behind), TypingState()
    space = "" if clings_to_word(after, language) or text[-1:].isspace() else " "
    edit = Edit(text + space, before, behind + after.startswith(" "))
    return edit, TypingState(provisional_space=bool(space), before_other_word=True)


def _type_after_provisional_space(
    around: Surroundings, text: str, language: Language
) -> tuple[Edit, bool]:
    """Returns the edit, and whether it ends in a provisional space too."""
    before, mark = around.before[:-1], text[:1]
    if text == " ":
        return Edit(), False
    if text == "\n":
        return Edit(text, remove_before=1), False
    closers = language.closing_punctuation + language.closing_marks
    if text and all(character in closers or closes_quote(before, character) for character in text):
        spaced = mark in language.spaced_punctuation and before[-1:] not in "?!"
        return Edit(f"{NO_BREAK_SPACE if spaced else ''}{text} ", remove_before=1), True
    if mark and mark in language.joining_punctuation and rest_of_word(before[-1:]):
        # The space must stay if it parts this word from the next.
        return Edit(text, remove_before=1, insert_after=" " if around.after else ""), False
    return Edit(text), False

"""What typing and accepting do to the text."""

from dataclasses import replace

from textnext_desktop.session.events import (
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
from textnext_desktop.text.elision import FREE_WORD, elision_at_end
from textnext_desktop.text.language import Language
from textnext_desktop.text.spacing import (
    NO_BREAK_SPACE,
    TOKEN_JOINERS,
    broken_token,
    clings_to_word,
    closes,
    space_after_opening,
    space_before_mark,
    space_before_word,
    space_in_quotation,
)
from textnext_desktop.text.spelling import fold
from textnext_desktop.text.tokens import COMPOUND

_APOSTROPHES = ("'", "’")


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
            supplied = state.after_supplied_space and not around.before.endswith(" ")
            return Edit(), replace(state, provisional_space=False, after_supplied_space=supplied)
        case Typed(text):
            return _type(around, state, text, language)


def paragraph_of(before: str, after: str) -> Surroundings:
    return Surroundings(before.rpartition("\n")[2], after.partition("\n")[0])


def text_after_word(after: str, state: TypingState) -> str:
    """For prediction, which takes letters directly after the caret for the word's own."""
    return f" {after}" if state.before_other_word and rest_of_word(after[:1]) else after


def _type(
    around: Surroundings, state: TypingState, text: str, language: Language
) -> tuple[Edit, TypingState]:
    if not rest_of_word(around.before[-1:]):
        state = replace(state, before_other_word=not around.before.endswith(_APOSTROPHES))
    edit, provisional, supplied = Edit(text), False, state.after_supplied_space
    if state.provisional_space and around.before.endswith(" "):
        edit, provisional = _type_after_provisional_space(around, text, language)
        supplied = supplied or edit == Edit(text)
    elif space_in_quotation(around.before, text, language) == NO_BREAK_SPACE:
        # An accept gave the opening mark its space.
        edit = Edit(NO_BREAK_SPACE * bool(around.before[-1:].strip()) + text)
    kept = around.before[: len(around.before) - edit.remove_before]
    if supplied and (rest := broken_token(kept + edit.insert, language)):
        removed = edit.remove_before + len(rest) - len(edit.insert) + 1
        edit, supplied = replace(edit, insert=rest.replace(": ", ":"), remove_before=removed), False
    supplied = supplied and not text.isspace()
    return edit, replace(state, provisional_space=provisional, after_supplied_space=supplied)


def _accept(
    around: Surroundings, state: TypingState, accepted: Accepted, language: Language
) -> tuple[Edit, TypingState]:
    caret = read_caret(around.before, language, around.after)
    if caret is None:
        return Edit(), state
    word, tail = accepted.word, caret.tail
    typed = caret.replaced_by(word)
    whole = COMPOUND.match(typed + around.after)
    if typed and whole and "-" in word and fold(whole[0]) == fold(word):
        tail = whole[0][len(typed) :]
    elif state.before_other_word and fold(typed + tail) != fold(word):
        tail = ""
    if typed.endswith(_APOSTROPHES) and not tail and "'" not in fold(word):
        # It closes a quotation or a plural's possessive, and the word was offered before it came.
        word += typed[-1]
    lead = "" if typed else space_before_word(around.before, language)
    earlier, dropped = around.before.removesuffix(typed), 0
    if accepted.tidies and (dropped := elision_at_end(earlier, word, language)[1]):
        lead = caret.apostrophe
    elif accepted.tidies and typed:
        lead = space_after_opening(earlier, language)
    removed = dropped + len(typed)
    edit, new = _replace(removed, len(tail), lead + word, around, accepted.spaced, language)
    supplied = state.provisional_space or state.after_supplied_space
    return edit, replace(new, after_supplied_space=supplied and not dropped)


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
    if text and all(character in closers or closes(before, character) for character in text):
        return Edit(f"{space_before_mark(before, mark, language)}{text} ", remove_before=1), True
    if mark and mark in language.joining_punctuation + TOKEN_JOINERS and rest_of_word(before[-1:]):
        word = FREE_WORD.search(around.before) if language.elisions else None
        loses_vowel = bool(word and fold(word[1][:-1] + mark) in language.elisions)
        # The space must stay if it parts this word from the next.
        return Edit(text, 1 + loses_vowel, insert_after=" " if around.after else ""), False
    return Edit(text), False

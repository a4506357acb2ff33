"""Each check of the random events finds a fault that is planted for it."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QObject, qWarning

from textnext_desktop.desktop.courier import Courier
from textnext_desktop.desktop.field import OtherField
from textnext_desktop.desktop.system import FieldView, Kind
from textnext_desktop.personal.profile import Profile
from textnext_desktop.session.events import Edit
from textnext_desktop.session.learning import LearningPolicy
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.drafts import DraftStore
from textnext_desktop.storage.folders import learned_store
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.text.ghost import Ghost

from .run import running
from .store import read_sound_store
from .watch import check_levelling

pytestmark = pytest.mark.slow
_write = Editor._write


def never_deleting(editor, edit, *rest, **named):
    _write(editor, replace(edit, remove_before=0), *rest, **named)


def pasting_as_typed(editor, text):
    _write(editor, Edit(text), editor._typed_text.mark(editor.textCursor()), joined=False)


def nothing(*_):
    pass


def failing(*_):
    raise ValueError("planted")


# The complaint; the view and its events; and what is replaced, with what.
PLANTED = [
    ("against the rules", "Write", "key key accept", Editor, "_write", never_deleting),
    ("the picture", "Floating", "key key click", OtherField, "_start_afresh", nothing),
    ("an exception", "Write", "key", Ghost, "_place", failing),
    ("an exception", "Floating", "reading", Courier, "_next_job", failing),
    ("a Qt warning", "Write", "key", Ghost, "_place", lambda _: qWarning("planted")),
    ("a Failed report", "Talk", "key phrase", Profile, "take_problems", lambda _: ["planted"]),
    ("not answered", "Talk", "key phrase", Worker, "ask", nothing),
    ("the draft is", "Talk", "key", DraftStore, "_write", nothing),
    ("by pasting", "Write", "paste key key", Editor, "insert", pasting_as_typed),
]


@pytest.mark.parametrize(("complaint", "view", "events", "owner", "name", "fault"), PLANTED)
def test_a_planted_fault_is_found(complaint, view, events, owner, name, fault, monkeypatch):
    with pytest.raises(AssertionError, match=complaint), running(0) as run:
        run.go_to(next(each for each in (*run.editors, run.floating) if each.name == view))
        run.settle()
        with monkeypatch.context() as patch:
            patch.setattr(owner, name, fault)
            if owner in (Worker, Courier):
                run.patience = 1
            if owner is Courier:
                run.floating.view.typist.lose_track()
            for event in events.split() * 60:
                run.step(event)
            run.hands.session.settle(is_finished=True)
            run.check_stored()


@pytest.mark.parametrize("where", ["in a pause", "in a password field"])
def test_what_must_not_be_stored_is_found(where, monkeypatch):
    with pytest.raises(AssertionError, match=where), running(0) as run:
        run.go_to(hands := run.floating)
        desktop = hands.desktop
        if where == "in a pause":
            desktop.kind, run.is_paused = Kind.TEXT, True
            monkeypatch.setattr(LearningPolicy, "is_on", lambda _: True)
            hands.view.preferences.change(learning=False)
        else:
            desktop.kind = Kind.PASSWORD
        desktop.read = lambda _: FieldView(Kind.TEXT, desktop.before, desktop.after)
        hands.click()
        run.wait(lambda: hands.field.is_told, "the field was not read")
        for character in f" we all {hands.hidden_letter}ere came home today ":
            hands.send_text(character)
        run.wait(lambda: hands._read == hands.field.serial, "the field was not read")
        run.let_run()
        hands.session.settle(is_finished=True)
        run.check_stored()


def test_a_leak_is_found():
    with pytest.raises(AssertionError, match="memory grows"), running(0) as run:
        run.window.floating.left.connect(lambda: [QObject(run.window) for _ in range(100)])
        check_levelling(run.go_measuring(10))


def test_a_damaged_store_is_found():
    with running(0) as run:
        run.go(300)
    content = learned_store().read_bytes()
    learned_store().write_bytes(content[:4096] + b"\xff" * 100 + content[4196:])
    with pytest.raises(AssertionError, match="damaged"):
        read_sound_store(learned_store())

"""The floating view with Qt's own events, over the plain desktop."""

import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.desktop.strokes import Chord, Modifier
from textnext_desktop.desktop.system import (
    Advice,
    FieldChanged,
    FocusMoved,
    Grabbed,
    Kind,
    Released,
)
from textnext_desktop.model.file import read_model
from textnext_desktop.personal.profile import Profile
from textnext_desktop.personal.snippets import Snippet
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.folders import learned_store, settings_folder
from textnext_desktop.storage.placement import Placement
from textnext_desktop.storage.settings import Settings, SettingsFile
from textnext_desktop.ui.floating.grabs import chord_of
from textnext_desktop.ui.floating.view import FloatingView
from textnext_desktop.ui.settings.preferences import Preferences

from .plain_desktop import PlainDesktop

CTRL, SHIFT, ALT = Modifier.CTRL, Modifier.SHIFT, Modifier.ALT
STEP, CHOOSE = Chord("F11", CTRL | SHIFT), Chord("F12", CTRL | SHIFT)


class User:
    def __init__(self, view, desktop, qtbot):
        self.view, self.panel, self.desktop, self.qtbot = view, view.panel, desktop, qtbot

    @property
    def labels(self):
        return [button.label for button in self.panel.bar.buttons]

    def buttons(self):
        shown = (b for b in self.panel.findChildren(QAbstractButton) if b.isVisible())
        return {button.accessibleName(): button for button in shown}

    def click(self, *names):
        for name in names:
            self.until(lambda name=name: name in self.buttons())
            QTest.mouseClick(self.buttons()[name], Qt.MouseButton.LeftButton)

    def until(self, condition):
        self.qtbot.waitUntil(condition, timeout=30_000)

    def sends(self, *strokes):
        self.until(lambda: len(self.desktop.strokes) >= len(strokes))
        assert self.desktop.strokes == list(strokes)

    def marked(self):
        self.until(lambda: bool(self.view.inputs.scanning.marked))
        return [target.widget.accessibleName() for target in self.view.inputs.scanning.marked]

    def scan_to(self, name, step, choose):
        for _ in range(60):
            names = self.marked()
            self.desktop.tell(Grabbed(choose if name in names else step))
            QApplication.processEvents()
            if names == [name]:
                return
        raise AssertionError(f"{name} was not reached")


@pytest.fixture
def start(qtbot, qapp, english_tables):
    qapp.setStyle("Fusion")
    views = []

    def started(desktop=None, **settings):
        desktop, file = desktop or PlainDesktop(), SettingsFile(settings_folder())
        file.change(**{"automatic_capitals": False} | settings)

        def assistant():
            def load(model, profile):
                is_english = model == BUILT_IN_MODEL
                return Predictor(english_tables if is_english else read_model(model), profile)

            return Assistant(Profile(learned_store()), file.peek(), load)

        worker = Worker(assistant, BUILT_IN_MODEL)
        view = FloatingView(worker, Preferences(file, file.peek()), desktop.courier, can_end=True)
        views.append(view)
        view.panel.show()
        user = User(view, desktop, qtbot)
        user.until(lambda: view.typist.field.sees_other_input)
        user.until(lambda: view.typist.field.view.kind is desktop.kind)
        return user

    yield started
    for view in views:
        view.close()
        view.session.worker.join()
        view.panel.deleteLater()
        view.deleteLater()


def test_the_language_key_goes_to_the_one_that_is_written_and_then_to_the_next(start):
    user = start()
    user.click(*["Space" if key == " " else key for key in "merci pour ta lettre et pour les "])
    user.until(lambda: "Français" in user.view.bubble.label.text())
    user.click("Keyboard menu")
    for code, name in (("fr", "Français"), ("de", "Deutsch")):
        user.click("Language")
        user.until(lambda name=name: user.buttons()["Language"].label.endswith(name))
        assert (user.view.session.language.code, user.view.preferences.file.peek().language) == (
            code,
            code,
        )


def test_a_modifier_lasts_one_key_or_is_locked(start):
    user = start()
    user.click("Ctrl", "l", "a", "Ctrl", "Shift", "T", "Alt", "Alt", "Left", "Left", "Alt", "Left")
    user.click("Super", "Space", "Shift", "Tab", "Escape")
    user.sends(
        *(Chord("l", CTRL), "a", Chord("t", CTRL | SHIFT), *[Chord("Left", ALT)] * 2),
        *(Chord("Left"), Chord(" ", Modifier.SUPER), Chord("Tab", SHIFT), Chord("Escape")),
    )


def test_the_shift_that_selected_does_not_change_the_next_command(start):
    user = start()
    user.click("Shift", "Left", "Left", "Delete", "Shift", "Right", "Ctrl", "C")
    left, right = Chord("Left", SHIFT), Chord("Right", SHIFT)
    user.sends(left, left, Chord("Delete"), right, Chord("c", CTRL))


def test_the_function_page(start):
    user = start()
    user.click("More keys", "F1", "F12", "Home", "Shift", "End", "Shift", "PgDn", "Alt", "F4", "👍")
    user.click("More keys", "Digits and symbols", "Ctrl", "+")
    named = (Chord("F1"), Chord("F12"), Chord("Home"), Chord("End", SHIFT), Chord("Page_Down"))
    user.sends(*named, Chord("F4", ALT), "👍", Chord("+", CTRL))


def test_shortcuts_are_latin_on_a_russian_keyboard(start):
    user = start(layout="russian")
    user.click("с", "Ctrl", "c", "с")
    user.sends("с", Chord("c", CTRL), "с")


@pytest.mark.parametrize(("kind", "first"), [(Kind.TEXT, "A"), (Kind.PASSWORD, "a")])
def test_automatic_capitals_leave_a_password_alone(start, kind, first):
    user = start(PlainDesktop(kind=kind), automatic_capitals=True)
    user.click(first, "b")
    user.sends(first, "b")


@pytest.mark.parametrize("kind", [Kind.UNKNOWN, Kind.TERMINAL, Kind.TEXT])
def test_no_automatic_capital_begins_a_command_or_a_form_field(start, kind):
    desktop = PlainDesktop(kind=kind)
    desktop.view = {"is_single_line": True}
    user = start(desktop, automatic_capitals=True)
    user.click("a", "b")
    user.sends("a", "b")


@pytest.mark.parametrize("kind", [Kind.TEXT, Kind.UNKNOWN])
def test_word_keys_full_stop_and_delete_word_in_another_application(start, kind):
    user = start(PlainDesktop(kind=kind))
    user.click("o", "k", "Word: this", "Word: is", "Delete word", "g", "o", "Full stop", "x")
    user.until(lambda: user.desktop.text == "ok this go. x|")


def test_details_reach_a_field_of_one_line_and_no_password_is_deleted_by_guess(start):
    desktop = PlainDesktop()
    desktop.view = {"is_single_line": True}
    user = start(desktop)
    user.click("My details", "Address")
    user.until(lambda: "press Me there" in user.view.bubble.label.text())
    address = Snippet("myaddress", "1 Test Street\nTest Town")
    user.view.session.worker.submit(lambda a: a.profile.replace_snippet("", address)).result()
    user.click("My details", "Address")
    user.until(lambda: desktop.text == "1 Test Street, Test Town|")
    desktop.kind, desktop.strokes = Kind.PASSWORD, []
    desktop.tell(FieldChanged())
    user.until(lambda: user.view.typist.field.view.kind is Kind.PASSWORD)
    user.click("Full stop", "Delete word")
    user.sends(".", Chord("BackSpace", CTRL))


def test_the_scanning_layout_floats_with_undo_and_the_modifiers(start):
    user = start(switches=2)
    keyboard = user.panel.keyboard_panel.keyboard
    keys = {key.accessibleName(): key for key in keyboard.findChildren(QAbstractButton)}
    assert keyboard.layout_name == "scanning:en"
    for name in ("h", "Undo", "Ctrl", "l", "More keys", "F5"):
        keys.get(name if len(name) > 2 else "", user.buttons()[name]).click()
    user.sends("h", Chord("BackSpace"), Chord("l", CTRL), Chord("F5"))


def test_a_held_switch_leaves_the_row_where_the_desktop_tells_its_release(start):
    user = start(switches=2)
    first, scanning = user.marked(), user.view.inputs.scanning
    for news in (Grabbed(Chord("Return")), Released(), Grabbed(Chord("Return"))):
        user.desktop.tell(news)
    user.until(scanning._hold.isActive)
    user.until(lambda: user.marked() == first)
    assert user.desktop.strokes == []


def test_a_move_that_the_pointer_cannot_follow_is_taken_back(start, monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-test")
    user = start(switches=2, mouse_switches="all")
    user.marked()
    area = user.panel.geometry()
    QTest.mouseClick(user.panel.windowHandle(), Qt.MouseButton.RightButton)
    user.view.inputs.mouse._patience.setInterval(50)
    user.view.placing.change(y=0)
    assert user.panel.geometry() != area
    user.until(lambda: user.panel.geometry() == area)


def test_an_automatic_capital_is_no_part_of_a_shortcut(start):
    user = start(automatic_capitals=True)
    user.until(lambda: "A" in user.buttons())
    user.click("Ctrl")
    user.desktop.tell(FieldChanged())
    user.click("v")
    user.sends(Chord("v", CTRL))


def test_a_password_field_shows_no_words(start):
    user = start()
    user.until(lambda: all(user.labels))
    user.desktop.kind = Kind.PASSWORD
    user.desktop.tell(FieldChanged())
    user.until(lambda: not any(user.labels))
    user.click("t", "h")
    user.sends("t", "h")
    assert not any(user.labels)


@pytest.mark.parametrize("kind", Kind)
def test_only_ordinary_text_is_spoken(start, monkeypatch, kind):
    said = []
    monkeypatch.setattr(
        "textnext_desktop.speech.speaker.Speaker.say", lambda _, text, *rest: said.append(text)
    )
    user = start(PlainDesktop(kind=kind), speak_suggestions=True)
    user.click("h", "i", "Keyboard menu", "Speak")
    user.panel.bar.pointed_at.emit("his")
    assert said == (["hi", "his"] if kind is Kind.TEXT else [])


def test_what_is_typed_is_learned_unless_that_is_paused(start):
    user = start()

    def write(word):
        user.click(*("Space" if c == " " else c for c in f"we met a {word} there"))
        user.until(lambda: user.view.typist.field.view.before.endswith(f"{word} there"))
        user.click("Enter")
        return set(user.view.session.worker.submit(lambda a: list(a.profile.words)).result())

    assert "zorbling" in write("zorbling")
    user.click("Keyboard menu", "Learning", "Keyboard menu")
    assert "quaxle" not in write("quaxle")


def test_places_docks_and_sizes_are_remembered(start):
    user = start()
    room = user.panel.screen().availableGeometry()
    user.click("Keyboard menu", "Narrower", "Narrower", "Larger keys", "Move to top right")
    assert user.panel.geometry().topRight() == room.topRight()
    assert user.buttons()["q"].height() == 52
    whole = user.panel.geometry()
    user.click("Fold")
    assert "q" not in user.buttons()
    assert user.panel.height() < whole.height() / 4
    again = start()
    assert again.panel.geometry() == user.panel.geometry()
    again.click("Unfold")
    assert again.panel.geometry() == whole


@pytest.mark.parametrize("edge", ["top", "bottom"])
def test_a_docked_keyboard_reserves_its_strip_until_it_is_hidden(start, edge):
    user = start()
    room = user.panel.screen().availableGeometry()
    user.click("Keyboard menu", f"Dock at {edge}")
    area = user.panel.geometry()
    assert (area.width(), getattr(area, edge)()) == (room.width(), getattr(room, edge)())
    user.until(lambda: user.desktop.strip is not None)
    assert (user.desktop.strip.y, user.desktop.strip.height) == (area.top(), area.height())
    user.click("Keyboard menu", "Hide")
    user.until(lambda: user.desktop.strip is None)
    assert list(user.buttons()) == ["Show the keyboard"]
    user.click("Show the keyboard")
    assert user.panel.geometry() == area


def test_it_never_leaves_the_screen(start):
    user = start()
    user.click("Keyboard menu", *["Wider", "Larger keys"] * 12)
    assert user.panel.screen().geometry().contains(user.panel.geometry())
    user.view.placing.drop(user.panel.geometry().translated(QPoint(-5000, 5000)))
    assert user.panel.screen().geometry().contains(user.panel.geometry())


def test_each_screen_has_its_own_place_and_nonsense_gives_the_default():
    left = Placement("top", "folded", "hidden", 0, 10, 640, 60)
    settings = Settings(float_places={"left": left.stored(), "right": "sideways 1"})
    assert Placement.on("left", settings) == left
    assert Placement.on("right", settings) == Placement.on("new", settings) == Placement()


@pytest.mark.parametrize(
    ("settings", "step", "choose"),
    [({"switches": 2}, Chord(" "), Chord("Return")), ({}, STEP, CHOOSE)],
)
def test_switches_and_the_two_hotkeys_reach_everything(start, settings, step, choose):
    user = start(**settings)
    user.until(lambda: {step, choose} <= user.desktop.grabbed)
    assert (Chord(" ") in user.desktop.grabbed) == bool(settings)
    user.desktop.tell(Grabbed(step))
    for name in ("k", "Keyboard menu", "Hide"):
        user.scan_to(name, step, choose)
    user.sends("k")
    user.until(lambda: "k" not in user.buttons() and user.marked() == ["Show the keyboard"])
    user.scan_to("Show the keyboard", step, choose)
    user.until(lambda: "k" in user.buttons())


def test_whoever_depends_on_it_is_asked_before_it_quits(start):
    user, ended = start(dwell=True), []
    user.view.end_wanted.connect(lambda: ended.append(True))
    user.click("Keyboard menu", "Quit")
    assert not ended
    user.click("Quit")
    assert ended


def test_problems_are_said_as_plain_text(start):
    user = start()
    user.desktop.refused = "x"
    user.click("x")
    user.until(lambda: "cannot type that" in user.view.bubble.label.text())
    user.desktop.tell(Advice("<b>Allow it</b>"))
    user.until(lambda: user.view.bubble.label.text() == "<b>Allow it</b>")
    assert user.view.bubble.label.textFormat() == Qt.TextFormat.PlainText
    user.desktop.tell(Advice(""))
    user.until(user.view.bubble.isHidden)


def test_it_follows_settings_that_a_window_has_changed(start):
    user = start()
    SettingsFile(settings_folder()).change(layout="qwertz")
    user.desktop.tell(FocusMoved("mail"))
    user.until(lambda: "ü" in user.buttons())


@pytest.mark.skipif(sys.platform != "linux", reason="a desktop entry")
def test_start_at_login(start, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "/opt/a $b/100%/python")
    user, entry = start(), tmp_path / "autostart" / "textnext-float.desktop"
    user.click("Keyboard menu", "Start at login")
    assert r'Exec="/opt/a \\$b/100%%/python" "-P"' in entry.read_text()
    assert entry.read_text().endswith('"--float"\n')
    user.click("Start at login")
    assert not entry.exists()


@pytest.mark.parametrize(
    ("text", "chord"),
    [
        ("Enter", Chord("KP_Enter")),
        ("1", Chord("1")),
        ("Ctrl+Alt+Shift++", Chord("+", CTRL | ALT | SHIFT)),
        ("Meta+PgDown", Chord("Page_Down", Modifier.SUPER)),
        ("Volume Up", None),
    ],
)
def test_a_hotkey_as_a_chord(text, chord):
    assert chord_of(QKeySequence(text)) == chord

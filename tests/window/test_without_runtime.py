"""The window where ONNX Runtime has no wheel, and while the hub is busy."""

import sys

from PySide6.QtWidgets import QAbstractButton, QLabel

from ..neural.hub import local_hub
from .test_settings import open_page


def test_it_suggests_and_says_why_it_offers_no_download(open_window, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    writer = open_window()
    writer.type("see you tomor")
    assert ("tomorrow" in writer.labels, writer.window.neural.isVisible()) == (True, False)
    dialog = open_page(writer, "Speech").window()
    buttons = dialog.findChildren(QAbstractButton)
    assert not [button for button in buttons if "Download" in button.text() and button.isEnabled()]
    notes = [label.text().partition(" needs ONNX")[0] for label in dialog.findChildren(QLabel)]
    assert {"The sentence model", "A natural voice"} <= set(notes)


def test_a_wait_for_the_hub_is_shown_and_can_be_cancelled(writer, tmp_path, monkeypatch):
    setup = writer.window.neural
    with local_hub(tmp_path, monkeypatch) as hub:
        hub.answers.append((429, {"Retry-After": "300"}))
        setup.install()
        writer.qtbot.waitUntil(lambda: setup.activity.startswith("Waiting"), timeout=60_000)
        writer.click("Cancel")
        writer.qtbot.waitUntil(lambda: setup.outcome.startswith("Stopped"))

import pytest
from PySide6.QtCore import QLocale

from tests.floating.test_view import start  # noqa: F401
from tests.window.conftest import no_unanswered_dialog, open_window, writer  # noqa: F401
from textnext_desktop.ui.translation import ENGLISH, use_language


@pytest.fixture
def menus_in(qapp):
    usual = QLocale()
    yield lambda code: use_language(qapp, code)
    use_language(qapp, ENGLISH)
    QLocale.setDefault(usual)

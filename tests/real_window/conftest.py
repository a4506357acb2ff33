import sys

import pytest

from .desktop import private_desktop


@pytest.fixture
def desktop():
    if sys.platform != "linux":
        pytest.skip("these drive an X display")
    with private_desktop() as desktop:
        yield desktop

import pytest


@pytest.fixture(autouse=True)
def fusion(qapp):
    qapp.setStyle("Fusion")

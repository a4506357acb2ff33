"""The pytest plug-in that leaves the slow tests out, unless --slow is given.

The tests on other systems are apart from both: --systems runs them, and nothing else.
"""

from pathlib import Path

import pytest

# These need a desktop, other applications, PyInstaller or a download.
SLOW_FOLDERS = {"release", "real_window"}
SLOW_FIXTURES = {"desktop", "rig", "published_model", "published_voices", "room"}
SYSTEMS = Path(__file__).with_name("systems")
LEFT_OUT = pytest.StashKey[int]()


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run the slow tests too")
    parser.addoption("--systems", action="store_true", help="run the tests on other systems")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: runs only with --slow")
    if config.getoption("systems") and config.args_source != config.ArgsSource.ARGS:
        config.args = [str(SYSTEMS)]


def pytest_ignore_collect(collection_path, config):
    return True if collection_path == SYSTEMS and not config.getoption("systems") else None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        folders = item.path.relative_to(Path(__file__).parent).parts
        if SLOW_FOLDERS.intersection(folders) or SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")
    if not config.getoption("slow") and not config.getoption("systems"):
        slow = [item for item in items if item.get_closest_marker("slow")]
        items[:] = [item for item in items if not item.get_closest_marker("slow")]
        config.hook.pytest_deselected(items=slow)
        config.stash[LEFT_OUT] = len(slow)


def pytest_terminal_summary(terminalreporter, config):
    if count := config.stash.get(LEFT_OUT, 0):
        terminalreporter.write_line(f"{count} slow tests were left out. --slow runs them too.")

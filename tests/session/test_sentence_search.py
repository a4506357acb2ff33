import json
import threading
import time
from queue import SimpleQueue

import pytest
from click.testing import CliRunner

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.cli.main import main
from textnext_desktop.neural.errors import OutdatedError
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.context import read_context
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.session import replier
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.messages import Answer, Question, RescorerState
from textnext_desktop.session.sentence_search import SentenceSearch
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.settings import Settings

from ..fake_rescorer import FakeRescorer


class SlowRescorer(FakeRescorer):
    """Its search lasts until it is let end, or is outdated."""

    def __init__(self, tables):
        super().__init__(tables, "Have a yummy tea.", "Hey asshole, you there?")
        self.begun, self.may_end = SimpleQueue(), threading.Event()

    def load(self, _, is_outdated):
        self._is_outdated = is_outdated
        return self

    def sentences(self, lattice, before):
        self.begun.put(before)
        while not self.may_end.is_set():
            if self._is_outdated():
                raise OutdatedError
            time.sleep(0.001)
        return super().sentences(lattice, before)


@pytest.fixture
def parts(english_tables, monkeypatch):
    monkeypatch.setattr(replier, "is_on", lambda _: True)
    rescorer, found = SlowRescorer(english_tables), SimpleQueue()

    def load(_, profile):
        return Predictor(english_tables, profile)

    worker = Worker(lambda: Assistant(Profile(), Settings(), load, rescorer.load), BUILT_IN_MODEL)
    reports = SimpleQueue()
    worker.report_to(reports.put)
    while reports.get(timeout=30) != RescorerState(True):
        pass
    yield SentenceSearch(worker, found.put), worker, rescorer, lambda: found.get(timeout=30)
    worker.stop()
    worker.join()


def test_the_backoff_models_come_first_and_a_key_only_delays_the_better_ones(parts, english):
    search, worker, rescorer, found = parts
    reports = SimpleQueue()
    worker.report_to(reports.put)
    serial = search.ask("hayt", "Hello.\n", 5)
    first = found()
    assert (first.serial, first.texts[0], first.is_rescored) == (
        serial,
        "How are you today?",
        False,
    )
    assert rescorer.begun.get(timeout=30) == "Hello.\n"
    worker.ask(Question(7, read_context("see you tomor", "", english.language), 1))
    while not isinstance(answer := reports.get(timeout=30), Answer):
        pass
    assert answer.words == ("tomorrow",)
    assert rescorer.begun.get(timeout=30) == "Hello.\n"
    rescorer.may_end.set()
    better = found()
    assert (better.serial, better.texts, better.is_rescored) == (
        serial,
        ("Have a yummy tea.",),
        True,
    )


def test_a_newer_request_ends_the_older(parts):
    search, worker, rescorer, found = parts
    search.ask("hayt", "", 5)
    found(), rescorer.begun.get(timeout=30)
    worker.submit(lambda a: a.profile.hear("See you at 5.", "", a.language, keep=True))
    serial = search.ask("see you at 5", "", 5)
    assert vars(found()) == {"serial": serial, "texts": ("See you at 5.",), "is_rescored": False}
    serial = search.ask("ty", "newest", 5)
    assert rescorer.begun.get(timeout=30) == "newest"
    rescorer.may_end.set()
    assert [found().serial, found().serial] == [serial, serial]


def test_proofreading_in_between_does_not_end_a_search(parts):
    search, worker, rescorer, found = parts
    search.ask("hayt", "", 5)
    found(), rescorer.begun.get(timeout=30)
    other = worker.submit_with_rescorer(lambda _, thread: thread.submit_spare(lambda _: 7)).result(
        30
    )
    rescorer.may_end.set()
    assert found().is_rescored and other.result(30) == 7


def test_the_protocol_answers_initials_and_names_what_is_wrong():
    good = [
        {"initials": "hayt"},
        {"initials": "hay today", "n": 1},
        {"initials": "ty", "n": 10**30},
    ]
    empty = [{"initials": ""}, {"initials": "hayt", "n": 0}]
    bad = [{"initials": text} for text in ("secret1", "secret" * 3, "secret " * 99, "\ud83d", 5)]
    bad.append({"initials": "secret", "n": True})
    lines = "\n".join(map(json.dumps, [*good, *empty, *bad]))
    output = CliRunner().invoke(main, ["serve"], input=lines).stdout
    five, one, many, *rest = map(json.loads, output.splitlines())
    assert (len(five["sentences"]), five["sentences"][0]) == (5, "How are you today?")
    assert (one["sentences"], many["sentences"][0]) == (["How are you today?"], "Thank you.")
    assert rest[:2] == [{"sentences": []}] * 2
    assert [list(reply) for reply in rest[2:]] == [["error"]] * len(bad)
    assert "12 words at most" in output and "secret" not in output

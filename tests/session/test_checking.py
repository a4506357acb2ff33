"""Proofreading on the worker, between its questions."""

import time
from queue import SimpleQueue

import pytest

from textnext_desktop.neural.errors import OutdatedError
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.context import read_context
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.session import replier
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.checking import Check
from textnext_desktop.session.messages import Answer, Question, RescorerState
from textnext_desktop.session.rescorer_thread import RescorerThread
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.settings import Settings

from ..fake_rescorer import FakeRescorer

TEXT = "We looked at the star. It was verry blue."


@pytest.fixture
def running(english_tables, monkeypatch):
    monkeypatch.setattr(replier, "is_on", lambda _: True)
    rescorer, reports = FakeRescorer(english_tables, "We looked at the stars."), SimpleQueue()
    parts = (lambda _, profile: Predictor(english_tables, profile), lambda *_: rescorer)
    worker = Worker(lambda: Assistant(Profile(), Settings(), *parts), None)
    worker.report_to(reports.put)
    while reports.get(timeout=60) != RescorerState(True):
        pass
    yield worker, rescorer, reports
    rescorer.may_answer.set()
    worker.stop()
    worker.join()


def begin(worker):
    sentences = SimpleQueue()
    worker.check(Check(TEXT, range(len(TEXT))), sentences.put)
    return iter(lambda: sentences.get(timeout=60), None)


def words(sentences):
    return [TEXT[flag.start : flag.end] for sentence in sentences for flag in sentence.flags]


def test_a_question_is_answered_while_a_check_waits_for_the_rescorer(running, english):
    worker, rescorer, reports = running
    rescorer.may_answer.clear()
    sentences = begin(worker)
    worker.ask(Question(1, read_context("tomor", "", english.language), 3))
    while not isinstance(answer := reports.get(timeout=60), Answer):
        pass
    assert "tomorrow" in answer.words
    rescorer.may_answer.set()
    assert words(sentences) == ["star", "verry"]


def test_an_interrupted_check_goes_on(running):
    worker, rescorer, _ = running
    score_texts, errors = rescorer.score_texts, [OutdatedError, OutdatedError]

    def interrupted(texts):
        if errors:
            raise errors.pop()
        return score_texts(texts)

    rescorer.score_texts = interrupted
    assert words(begin(worker)) == ["star", "verry"]


def test_if_the_rescorer_fails_the_backoff_model_finishes(running):
    worker, rescorer, _ = running
    rescorer.score_texts = lambda _: 1 / 0
    assert words(begin(worker)) == ["verry"]


def test_reading_ahead_gives_way_to_a_check():
    ready, tests = SimpleQueue(), []
    rescorer = FakeRescorer(None)
    thread = RescorerThread(
        lambda is_outdated: tests.append(is_outdated) or rescorer, lambda: ready.put(1), None, None
    )
    ready.get(timeout=60)

    def read_for_ever(_):
        while not tests[0]():
            time.sleep(0.001)
        raise OutdatedError

    thread.submit(read_for_ever, gives_way=True)
    try:
        assert thread.submit_spare(lambda _: "checked").result(60) == "checked"
    finally:
        thread.stop()

import gc
import threading
import weakref

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.settings import Settings


def test_the_earlier_model_is_freed_though_the_window_has_frozen_it(small_model):
    worker = Worker(lambda: Assistant(Profile(), Settings()), small_model)
    speller = worker.submit(lambda assistant: weakref.ref(assistant.predictor.speller)).result(60)
    gc.freeze()
    try:
        worker.load(BUILT_IN_MODEL)
        worker.stop()
        worker.join()
        assert (speller(), gc.get_freeze_count() > 0) == (None, True)
    finally:
        gc.unfreeze()


def test_it_is_freed_though_its_indexes_were_still_being_built(small_model, monkeypatch):
    begun, replaced = threading.Event(), threading.Event()
    monkeypatch.setattr(Predictor, "prepare", lambda _: (begun.set(), replaced.wait(60)))
    worker = Worker(lambda: Assistant(Profile(), Settings()), small_model)
    speller = worker.submit(lambda assistant: weakref.ref(assistant.predictor.speller)).result(60)
    assert begun.wait(60)
    worker.load(small_model)
    freed = worker.submit(lambda _: speller() is None)
    threading.Timer(0.5, replaced.set).start()
    assert freed.result(60)
    worker.stop()
    worker.join()

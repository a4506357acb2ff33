import gc
import weakref

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.personal.profile import Profile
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

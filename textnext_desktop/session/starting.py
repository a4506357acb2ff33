"""Starting the worker for a front end."""

import sys
from pathlib import Path

from textnext_desktop.personal.profile import Profile
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.model_choice import chosen_model
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.folders import learned_store
from textnext_desktop.storage.settings import Settings

# How long one thread may keep the interpreter from the other; Python's default is ten times this.
_SWITCH_SECONDS = 0.0005


def start_worker(settings: Settings, model: Path | None = None) -> Worker:
    sys.setswitchinterval(_SWITCH_SECONDS)
    return Worker(
        lambda: Assistant(Profile(learned_store()), settings), model or chosen_model(settings)
    )

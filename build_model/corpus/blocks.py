"""The whole text as blocks of numbered tokens on disk, tokenised on all cores."""

import multiprocessing
import os
import signal
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import count

import numpy as np

from build_model.arrays import Ints
from build_model.corpus.reading import BATCH_CHARACTERS, Batch
from build_model.corpus.tokenising import Block, Tokenised, tokenise_batch
from build_model.recipe import Text
from build_model.workspace import Spool, Workspace
from textnext_desktop.text.case_rules import CaseRules
from textnext_desktop.text.language import load_language
from textnext_desktop.text.tokens import UNKNOWN

UNKNOWN_FORM = 0
_MEMORY_PER_WORKER = 500_000_000


@dataclass(frozen=True)
class Corpus:
    """A form is a token as written; a word is all the forms that fold to one spelling."""

    blocks: Spool[Block]
    forms: list[str]
    words: list[str]
    word_of_form: Ints
    case: CaseRules


def gather_corpus(batches: Iterator[Batch], rules: Text, workspace: Workspace) -> Corpus:
    blocks = Spool[Block](workspace)
    form_numbers = defaultdict[str, int](count(1).__next__, {UNKNOWN: UNKNOWN_FORM})
    source = first_document = documents_so_far = 0
    for forms, part in _in_parallel(partial(tokenise_batch, rules=rules), batches, workspace):
        if part.source != source:
            source, first_document = part.source, documents_so_far
        if len(part.lengths):
            numbers = np.fromiter(map(form_numbers.__getitem__, forms), np.int32)
            documents = part.documents + first_document
            if rules.document == "sentence":
                documents = documents_so_far + np.arange(len(part.lengths))
            documents_so_far = int(documents[-1]) + 1
            blocks.append(Block(source, numbers[part.forms], part.lengths, documents))
    word_numbers = defaultdict[str, int](count().__next__)
    case = load_language(rules.language).case
    word_of_form = np.fromiter((word_numbers[case.fold(form)] for form in form_numbers), np.int32)
    return Corpus(blocks, list(form_numbers), list(word_numbers), word_of_form, case)


def _in_parallel(
    tokenise: Callable[[Batch], Tokenised], batches: Iterator[Batch], workspace: Workspace
) -> Iterator[Tokenised]:
    """The tokenised batches in order. It reads no further ahead than the workers need."""
    # A small text is done sooner than a process starts.
    size = 0
    for batch in batches:
        yield tokenise(batch)
        size += sum(map(len, batch.items))
        if size > BATCH_CHARACTERS // 4:
            break
    else:
        return
    workers = max(1, min(workspace.cores, workspace.memory_bytes // _MEMORY_PER_WORKER - 2))
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(workers, context, _serve_parent) as pool:
        pending = deque[Future[Tokenised]]()
        for batch in batches:
            pending.append(pool.submit(tokenise, batch))
            if len(pending) > workers + 1:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def _serve_parent() -> None:
    """Leave Ctrl+C to the parent, and end with it even if it is killed."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()

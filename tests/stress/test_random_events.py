"""benchmarks/random_events.py does the same with 1,000,000 events."""

import pytest

from .run import running
from .watch import check_levelling


def test_random_events_break_no_rule_in_any_view():
    with running(seed=1) as run:
        for event in ("words", "words", "speak"):
            run.step(event)
        for hands in (*run.editors, run.floating):
            run.go_to(hands)
            run.go(800)
    assert len(run.counts) > 20
    assert run.most_words


@pytest.mark.slow
def test_memory_levels_off():
    with running(seed=2) as run:
        check_levelling(run.go_measuring(10_000))

"""A chore runs its generator for one time slice at each call, by a clock that the test moves."""

import pytest

from fish_classroom.teaching.guidance import slices
from fish_classroom.teaching.guidance.slices import SLICE_SECONDS, Chore, Work


@pytest.fixture
def seconds(monkeypatch):
    """How long each step so far has taken."""
    taken = []
    monkeypatch.setattr(slices, "perf_counter", lambda: sum(taken))
    return taken


def steps(seconds, count, slices_each):
    for _ in range(count):
        seconds.append(slices_each * SLICE_SECONDS)
        yield


def test_a_slice_ends_with_the_step_that_passes_its_time(seconds):
    chore = Chore(steps(seconds, 7, 0.4))
    assert [(chore.work(), len(seconds), chore.is_done) for _ in range(4)] == [
        (Work.UNSEEN, 3, False),
        (Work.UNSEEN, 6, False),
        (Work.SHOWN, 7, True),
        (Work.NONE, 7, True),
    ]


def test_a_step_that_is_longer_than_a_slice_is_taken_alone(seconds):
    assert (Chore(steps(seconds, 2, 5)).work(), len(seconds)) == (Work.UNSEEN, 1)


def test_an_error_is_raised_once_and_ends_the_chore(seconds):
    def failing():
        yield
        raise OSError("full")

    chore = Chore(failing())
    with pytest.raises(OSError, match="full"):
        chore.work()
    assert (chore.is_done, chore.work()) == (True, Work.NONE)

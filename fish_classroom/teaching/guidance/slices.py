"""Runs slow work a little at a time, so that input never waits long."""

from enum import Enum, auto
from time import perf_counter

from fish_classroom.games.slices import Sliced

SLICE_SECONDS = 0.006


class Work(Enum):
    """What a slice of slow work has led to."""

    NONE = auto()
    """There was nothing to do."""
    UNSEEN = auto()
    """There may be more, and nothing to draw yet."""
    SHOWN = auto()
    """There is something new to draw."""


class Chore:
    """Runs a `Sliced` generator, one time slice for each call of `work`."""

    def __init__(self, steps: Sliced[object]) -> None:
        self.is_done = False
        """Whether the generator has returned or raised."""
        self._steps = steps

    def work(self) -> Work:
        """Takes one step, and more until the slice's time is up. Only the last slice is `SHOWN`."""
        if self.is_done:
            return Work.NONE
        deadline = perf_counter() + SLICE_SECONDS
        # An error ends the chore too, or the window would ask for more for ever.
        self.is_done = True
        for _ in self._steps:
            if perf_counter() > deadline:
                self.is_done = False
                return Work.UNSEEN
        return Work.SHOWN

"""Slow work, done a little at a time between two inputs."""

from collections import deque
from collections.abc import Iterator
from enum import Enum, auto
from time import perf_counter
from typing import TypeVar

SLICE_SECONDS = 0.006

Item = TypeVar("Item")


class Work(Enum):
    NONE = auto()
    UNSEEN = auto()
    """There may be more, and nothing to draw yet."""
    SHOWN = auto()


def one_slice(items: Iterator[Item]) -> Iterator[Item]:
    """At least one item, and more until the slice's time is up."""
    deadline = perf_counter() + SLICE_SECONDS
    for item in items:
        yield item
        if perf_counter() > deadline:
            return


class Chore:
    def __init__(self, pieces: Iterator[None]) -> None:
        self.is_done = False
        self._pieces = self._to_the_end(pieces)

    def _to_the_end(self, pieces: Iterator[None]) -> Iterator[None]:
        try:
            yield from pieces
        finally:
            # After an error too, or the window would ask for more for ever.
            self.is_done = True

    def work(self) -> Work:
        if self.is_done:
            return Work.NONE
        deque(one_slice(self._pieces), maxlen=0)
        return Work.SHOWN if self.is_done else Work.UNSEEN

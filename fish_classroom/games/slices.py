"""Work that pauses after each small amount, so that its caller can attend to something else."""

from collections.abc import Generator, Iterable, Iterator
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

Sliced = Generator[None, None, Result]
"""Yields at each pause, and returns its result. The window runs such work with a `Chore`."""


def finish(work: Sliced[Result]) -> Result:
    """Runs the work to its end with no pause, for a caller that can wait."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: Result = end.value
        return result


def portions(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    rest = iter(items)
    while portion := list(islice(rest, size)):
        yield portion

"""A count that can be run in slices or all at once, and its results for the latest views."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Generic

from fish_classroom.games.go_fish.view import View
from fish_classroom.games.slices import Result, Sliced, finish


class Remembered(Generic[Result]):
    def __init__(self, count: Callable[[View], Sliced[Result]], most: int) -> None:
        self._count = count
        self._latest = deque[tuple[View, Result]](maxlen=most)
        """Searched in turn: hashing a long history is slow, while comparing its shared events is quick."""

    def __call__(self, view: View) -> Result:
        known = self.recall(view)
        return finish(self.sliced(view)) if known is None else known

    def prepare(self, view: View) -> Iterator[None]:
        yield from self.sliced(view)

    def recall(self, view: View) -> Result | None:
        for place, (known, result) in enumerate(self._latest):
            if known is view or (len(known.history) == len(view.history) and known == view):
                del self._latest[place]
                self._latest.appendleft((view, result))
                return result
        return None

    def cache_clear(self) -> None:
        self._latest.clear()

    def sliced(self, view: View) -> Sliced[Result]:
        if (known := self.recall(view)) is not None:
            return known
        result = yield from self._count(view)
        if self.recall(view) is None:  # Another count of this view may have finished during a pause.
            self._latest.appendleft((view, result))
        return result

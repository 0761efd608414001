"""The time that a lesson plan has used. It is only shown, and never moves the plan on."""

from collections.abc import Callable

MINUTE = 60


class Stopwatch:
    """Counts on from `seconds`, once it is given a clock."""

    def __init__(self, seconds: float = 0) -> None:
        self._before = seconds
        self._clock: Callable[[], float] = lambda: 0
        self._started = 0.0

    def start(self, clock: Callable[[], float]) -> None:
        self._before, self._clock, self._started = self.seconds, clock, clock()

    def reset(self, seconds: float = 0) -> None:
        self._before, self._started = seconds, self._clock()

    @property
    def seconds(self) -> float:
        return self._before + self._clock() - self._started

    @property
    def minutes(self) -> int:
        return int(self.seconds // MINUTE)

    def seconds_to_next(self, period: int) -> float:
        return period - self.seconds % period

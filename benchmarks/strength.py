"""What the strength benchmarks of both games share: seats, intervals, timing and the printed lines."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from time import process_time
from typing import TypeVar

Z_95 = 1.96
SLOWEST_MS = 50

Item = TypeVar("Item")
PlayMatch = Callable[[int, int], Sequence[int]]
"""Plays the deal of this number with the measured player in this seat, and returns the winners."""


@dataclass(frozen=True)
class WinRate:
    wins: float
    """A shared win counts as its share."""
    matches: int

    @property
    def share(self) -> float:
        return self.wins / self.matches

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval."""
        pull = Z_95**2 / self.matches
        middle = self.share + pull / 2
        reach = Z_95 * sqrt((self.share * (1 - self.share) + pull / 4) / self.matches)
        return (middle - reach) / (1 + pull), (middle + reach) / (1 + pull)


def win_rate(play: PlayMatch, players: int, matches: int, first_seed: int = 0) -> WinRate:
    """Every match has a deal of its own, and the measured player takes each seat in turn."""
    wins = 0.0
    for number in range(matches):
        seat = number % players
        winners = play(first_seed + number, seat)
        wins += (seat in winners) / len(winners)
    return WinRate(wins, matches)


def report(title: str, rate: WinRate, at_least: float | None = None, at_most: float | None = None) -> bool:
    """Prints one line, and returns whether the measured share meets its goal."""
    low, high = rate.interval
    line = f"{title:<48} {rate.share:6.1%}  (95%: {low:.1%} to {high:.1%}, {rate.matches} matches)"
    met = (at_least is None or rate.share >= at_least) and (at_most is None or rate.share <= at_most)
    for words, goal in (("at least", at_least), ("at most", at_most)):
        if goal is not None:
            line += f"  {words} {goal:.0%}: {'met' if met else 'MISSED'}"
    print(line, flush=True)
    return met


def timings(work: Callable[[Item], object], items: Iterable[Item]) -> list[float]:
    """Milliseconds of processor time for each item."""
    spent = []
    for item in items:
        start = process_time()
        work(item)
        spent.append((process_time() - start) * 1000)
    return spent


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


def report_time(title: str, milliseconds: Sequence[float]) -> bool:
    """Prints one line, and returns whether the 95th percentile is quick enough."""
    slow = percentile(milliseconds, 95)
    met = slow <= SLOWEST_MS
    print(
        f"{title:<48} p95 {slow:.2f} ms  (slowest {max(milliseconds):.2f} ms, {len(milliseconds)} positions)"
        f"  at most {SLOWEST_MS} ms: {'met' if met else 'MISSED'}",
        flush=True,
    )
    return met

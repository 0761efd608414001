"""Real trials of an experiment. The lab and the lessons both run theirs here."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from random import Random
from typing import NamedTuple

from fish_classroom.games.protocol import SomeCard
from fish_classroom.games.slices import Sliced
from fish_classroom.language.message import Words
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.slices import Chore, Work
from fish_classroom.teaching.guidance.spots import Spot

_LATEST = 10
_CLEAR_LEAD = 2
"""In standard deviations."""


class Bar(NamedTuple):
    """Something that may happen in a trial."""

    label: Words
    chance: Chance | None
    """None where nobody can work it out."""
    cards_won: int = 0
    """By each hit, where that is what matters."""
    glyph: str | None = None
    card: SomeCard | None = None
    """The card that it counts, if there is just one."""
    faces: tuple[int, ...] = ()
    """The faces of the die that it counts, each as often as the die has it."""


class Trial(NamedTuple):
    """The bars that it adds to, and what came out."""

    hits: tuple[int, ...]
    card: SomeCard | None = None
    die: int | None = None
    hands: Sequence[Sequence[SomeCard]] = ()
    scores: Sequence[tuple[int, int]] = ()


def trial(is_hit: bool, card: SomeCard | None = None, die: int | None = None) -> Trial:
    """For an experiment with one bar."""
    return Trial((0,) if is_hit else (), card, die)


def drawn_from(trials: Sequence[Trial], luck: Random) -> Iterator[Trial]:
    """Each is as likely as the next, every time."""
    while True:
        yield luck.choice(trials)


class Experiment(NamedTuple):
    bars: tuple[Bar, ...]
    trials: Callable[[Random], Iterator[Trial | None]]
    """Endless. None is a pause inside a slow trial."""


@dataclass(frozen=True)
class RunSpot(Spot):
    """The button for so many more trials."""

    prefix = "run"
    times: int


class Run:
    def __init__(self, experiment: Experiment, luck: Random) -> None:
        self.bars = experiment.bars
        self._trials = experiment.trials(luck)
        self.hits = [0] * len(self.bars)
        self.together: Counter[tuple[int, ...]] = Counter()
        """How often just these bars were hit."""
        self.done = self.wanted = 0
        self.latest: deque[Trial] = deque(maxlen=_LATEST)
        self.latest_hits: deque[Trial] = deque(maxlen=_LATEST)
        self._running = Chore(self._make_trials())

    @property
    def is_running(self) -> bool:
        return self.done < self.wanted

    def go_to(self, wanted: int) -> None:
        """The first slice runs at once, so that a quick run shows whole."""
        self.wanted = wanted
        self._running = Chore(self._make_trials())
        self.work()

    def work(self) -> Work:
        """Every slice of trials is drawn, so that the bars grow while it runs."""
        if self._running.is_done or not self.is_running:
            return Work.NONE
        self._running.work()
        return Work.SHOWN

    def _make_trials(self) -> Sliced[None]:
        while self.is_running:
            if made := next(self._trials):
                self.done += 1
                self.latest.append(made)
                if made.hits:
                    self.latest_hits.append(made)
                self.together[made.hits] += 1
                for bar in made.hits:
                    self.hits[bar] += 1
            yield

    def share(self, bar: int) -> Fraction:
        return Fraction(self.hits[bar], self.done or 1)

    def cards_won(self, bar: int) -> int:
        return self.hits[bar] * self.bars[bar].cards_won

    def _worth(self, bar: int) -> int:
        return self.bars[bar].cards_won or 1

    @property
    def ranking(self) -> list[int]:
        """The bars, the best first."""
        return sorted(range(len(self.bars)), key=lambda bar: -self.hits[bar] * self._worth(bar))

    def steps(self, one: int, other: int) -> bool:
        """By a lead that luck alone would seldom give. The bars share their trials, so each is compared."""
        leads = [
            (self._worth(one) * (one in hits) - self._worth(other) * (other in hits), times)
            for hits, times in self.together.items()
        ]
        doubt = sqrt(sum(lead**2 * times for lead, times in leads))
        return sum(lead * times for lead, times in leads) > _CLEAR_LEAD * doubt

"""The groups' results of an experiment at the desks, pooled."""

from dataclasses import dataclass

from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.spots import Spot

MOST_GROUPS = 12


@dataclass(frozen=True)
class ResultSpot(Spot):
    prefix = "result"
    hits: int


@dataclass(frozen=True)
class GroupResults:
    chance: Chance
    tries_each: int
    results: tuple[int, ...] = ()
    """Each group's hits."""

    @property
    def tries(self) -> int:
        return self.tries_each * len(self.results)

    @property
    def hits(self) -> int:
        return sum(self.results)

    @property
    def likeliest_first(self) -> list[int]:
        """Every result that a group can have, the nearest to the chance first."""
        return sorted(
            range(self.tries_each + 1), key=lambda hits: abs(hits - self.chance.value * self.tries_each)
        )

    @property
    def expected(self) -> int:
        """The chance out of as many tries, so that both are on one scale."""
        return round(self.chance.value * self.tries)

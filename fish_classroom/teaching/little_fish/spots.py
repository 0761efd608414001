"""The places of a Little Fish table."""

from dataclasses import dataclass

from fish_classroom.teaching.guidance.spots import NamedSpot, Spot


@dataclass(frozen=True)
class CaughtSpot(Spot):
    """One species in a player's catch."""

    prefix = "caught"
    seat: int
    species: int


@dataclass(frozen=True)
class CallSpot(Spot):
    """The button that calls this number."""

    prefix = "call"
    count: int


@dataclass(frozen=True)
class RobSpot(Spot):
    """The button that names this player for a steal."""

    prefix = "rob"
    seat: int


@dataclass(frozen=True)
class CallChanceSpot(Spot):
    """The chance of one call."""

    target: int
    count: int

    @property
    def id(self) -> str:
        # The chances show one line for each number, whoever is named.
        return CallSpot(self.count).id


@dataclass(frozen=True)
class RiskySpot(Spot):
    """The risky cards of one species in the picture of the deck. Species 0 is the cuttlefish."""

    prefix = "risky"
    species: int


FLIP = NamedSpot("flip")
STOP = NamedSpot("stop")
PASS = NamedSpot("pass")
OTHER_TARGET = NamedSpot("other_target")
DIE = NamedSpot("die")
DISCARD = NamedSpot("discard")
ROW_FISH = NamedSpot("chances.fish")
ROW_POINTS = NamedSpot("chances.points")
RISKY = NamedSpot("chances.risky")
COULD_WIN = NamedSpot("chances.win")
COULD_LOSE = NamedSpot("chances.lose")
TOTALS = NamedSpot("chances.totals")
"""The pans' totals, which show only while this is lit."""
FATES = NamedSpot("fates")
"""While this is lit, each lit fish shows whether it is kept or lost."""

"""The choices and moves of Little Fish."""

from dataclasses import dataclass
from typing import Self

from fish_classroom.games.little_fish.cards import Cards

HIGHEST_CALL = 3


class _WithoutLuck:
    """A choice that is its own move."""

    @property
    def choice(self) -> Self:
        return self


@dataclass(frozen=True)
class Flip(_WithoutLuck):
    pass


@dataclass(frozen=True)
class Stop(_WithoutLuck):
    pass


@dataclass(frozen=True)
class Pass(_WithoutLuck):
    pass


@dataclass(frozen=True)
class Call:
    target: int
    count: int


@dataclass(frozen=True)
class Steal:
    """A call with its luck: the roll, and the cards picked blind."""

    call: Call
    die: int
    cards: Cards

    @property
    def choice(self) -> Call:
        return self.call


Choice = Flip | Stop | Pass | Call
Move = Flip | Stop | Pass | Steal


def choices(row: Cards, stealing: bool, catches: tuple[Cards, ...], seat: int) -> list[Choice]:
    if not stealing:
        return [Flip(), Stop()] if row else [Flip()]
    calls = [
        Call(target, count)
        for target, catch in enumerate(catches)
        if target != seat
        for count in range(1, min(HIGHEST_CALL, len(catch)) + 1)
    ]
    return [*calls, Pass()]

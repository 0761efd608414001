"""The asks that everybody has heard."""

from dataclasses import dataclass
from typing import NamedTuple

from fish_classroom.games.go_fish.events import Given
from fish_classroom.games.go_fish.rules import Ask, Position
from fish_classroom.games.match import Turn
from fish_classroom.teaching.guidance.steps import Aid


class HeardAsk(NamedTuple):
    """An ask of Go Fish and its answer. `drawn` is the child's own card from the pond."""

    asker: int
    target: int
    kind: int
    given: int
    drawn: int | None = None


@dataclass(frozen=True)
class HeardAsks(Aid):
    """In the order that they were made."""

    asks: tuple[HeardAsk, ...]


def heard_in(turn: Turn[Position, Ask]) -> HeardAsk:
    given = sum(step.event.count for step in turn.happenings if isinstance(step.event, Given))
    return HeardAsk(turn.before.turn, turn.move.choice.target, turn.move.choice.kind, given)

"""The asks that everybody has heard."""

from typing import NamedTuple

from fish_classroom.games.go_fish.events import Given
from fish_classroom.games.match import Turn


class Clue(NamedTuple):
    """An ask of Go Fish and its answer. `drawn` is the child's own card from the pond."""

    asker: int
    target: int
    kind: int
    given: int
    drawn: int | None = None


def clue_of(turn: Turn) -> Clue:
    given = sum(step.event.count for step in turn.happenings if isinstance(step.event, Given))
    return Clue(turn.before.turn, turn.move.target, turn.move.kind, given)

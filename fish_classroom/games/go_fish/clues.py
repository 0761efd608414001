"""The plain clues: what a child can remember without any counting."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from fish_classroom.games.go_fish.counting.remembered import Remembered
from fish_classroom.games.go_fish.events import Asked, Drew, Event, Given, Refused
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.slices import Sliced, portions

_EVENTS_PER_SLICE = 1000


@dataclass(frozen=True)
class Clue:
    """What the whole table has seen of one player and one animal."""

    at_least: int = 0
    emptied_by: Given | Refused | None = None
    """The last answer after which this player had none."""
    draws_since: int = 0
    """Secret cards drawn after that answer."""

    @property
    def has_none(self) -> bool:
        return self.emptied_by is not None and not self.draws_since


def _listen(view: View) -> Sliced[tuple[Mapping[int, Clue], ...]]:
    seats = [dict[int, Clue]() for _ in view.hand_sizes]
    for events in portions(view.history, _EVENTS_PER_SLICE):
        for event in events:
            _hear(seats, event)
        yield
    laid = {kind for sets in view.sets for kind in sets}
    return tuple({kind: clue for kind, clue in told.items() if kind not in laid} for told in seats)


def _hear(seats: list[dict[int, Clue]], event: Event) -> None:
    if isinstance(event, Drew) and event.rule not in ("drawn_asked_set", "drawn_other_set"):
        for kind, clue in seats[event.seat].items():
            if clue.emptied_by:
                seats[event.seat][kind] = replace(clue, draws_since=clue.draws_since + 1)
    elif isinstance(event, Asked | Given | Refused):
        held = max(seats[event.seat].get(event.kind, Clue()).at_least, 1)
        seats[event.seat][event.kind] = Clue(held + event.count if isinstance(event, Given) else held)
        if not isinstance(event, Asked):
            seats[event.target][event.kind] = Clue(emptied_by=event)


clues = Remembered(_listen, most=16)
"""`clues(view)`: for each seat, the clue about each animal that was named and is not yet laid."""


def clue_for(view: View, seat: int, kind: int) -> Clue:
    return clues(view)[seat].get(kind, Clue())


def clues_about(view: View, kind: int) -> list[Clue]:
    """One for each seat."""
    return [told.get(kind, Clue()) for told in clues(view)]

"""What one Go Fish player may know."""

from collections.abc import Sequence
from dataclasses import dataclass

from fish_classroom.games.go_fish.events import Event, as_seen
from fish_classroom.games.go_fish.rules import Ask, Position, askable_seats


@dataclass(frozen=True)
class View:
    seat: int
    kinds: int
    hand: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    pond_size: int
    sets: tuple[tuple[int, ...], ...]
    history: tuple[Event, ...]
    """Every event since the deal, as this seat saw it."""

    @property
    def legal(self) -> list[Ask]:
        targets = askable_seats(self.hand_sizes, self.seat)
        return [Ask(target, kind) for target in targets for kind in sorted(set(self.hand))]


def view_of(position: Position, events: Sequence[Event], seat: int) -> View:
    return View(
        seat=seat,
        kinds=position.kinds,
        hand=position.hands[seat],
        hand_sizes=tuple(map(len, position.hands)),
        pond_size=len(position.pond),
        sets=position.sets,
        history=tuple(as_seen(event, seat) for event in events),
    )

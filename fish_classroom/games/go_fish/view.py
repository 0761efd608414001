"""What one Go Fish player may know."""

from collections.abc import Sequence
from dataclasses import dataclass

from fish_classroom.games.go_fish.events import Event, as_seen
from fish_classroom.games.go_fish.rules import Ask, Position, asks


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
        return asks(self.hand, self.hand_sizes, self.seat)


def view_of(position: Position, events: Sequence[Event], seat: int) -> View:
    return View(
        seat=seat,
        kinds=position.kinds,
        hand=position.hands[seat],
        hand_sizes=position.hand_sizes,
        pond_size=len(position.pond),
        sets=position.sets,
        history=tuple(as_seen(event, seat) for event in events),
    )

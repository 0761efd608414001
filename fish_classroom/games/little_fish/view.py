"""What a Little Fish player may know: everything but the order of the deck."""

from dataclasses import dataclass

from fish_classroom.games.little_fish.box import STANDARD_BOX, Box
from fish_classroom.games.little_fish.cards import Cards
from fish_classroom.games.little_fish.moves import Choice, choices
from fish_classroom.games.little_fish.rules import Position


@dataclass(frozen=True)
class View:
    seat: int
    target: int
    scores: tuple[int, ...]
    unseen: Cards
    """The deck, sorted."""
    row: Cards
    catches: tuple[Cards, ...]
    """Each is sorted."""
    stealing: bool
    box: Box = STANDARD_BOX

    @property
    def catch(self) -> Cards:
        return self.catches[self.seat]

    @property
    def legal(self) -> list[Choice]:
        return choices(self.row, self.stealing, self.catches, self.seat)


def view_of(position: Position, seat: int) -> View:
    return View(
        seat=seat,
        target=position.target,
        scores=position.scores,
        unseen=tuple(sorted(position.deck)),
        row=position.row,
        catches=tuple(tuple(sorted(catch)) for catch in position.catches),
        stealing=position.stealing,
        box=position.box,
    )

"""What a screen needs from a game's board, and the parts that the two boards share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.teaching.guidance import spots
from fish_classroom.teaching.guidance.chance import Level
from fish_classroom.teaching.guidance.steps import Flight, Shown
from fish_classroom.ui.shell.scene import Scene, Trip
from fish_classroom.ui.widgets.buttons import light

Click = Callable[[str], object]


class Board(Protocol):
    def draw(self, scene: Scene, rect: Rect, shown: Shown, click: Click) -> None:
        """The cards. Each spot becomes a place, and a target with the spot's name as its id."""

    def draw_chances(
        self,
        scene: Scene,
        rect: Rect,
        view: Any,
        shown: Shown,
        level: Level,
        open_number: Callable[[Any], object],
    ) -> None:
        """The chances before a choice, inside a panel that is already drawn."""

    def draw_origin(self, scene: Scene, rect: Rect, view: Any, topic: Any) -> bool:
        """Draw where a number comes from, in place of the cards, or return False to leave them there."""

    def cast(self, size: int) -> Sequence[Any]:
        """One card of each animal or species in the game."""

    def draw_card(self, card: Any, sheet: Sheet, rect: Rect) -> None:
        """None is the back."""


def send_flying(scene: Scene, board: Board, flights: tuple[Flight, ...]) -> None:
    for flight in flights:
        scene.trips.append(
            Trip(partial(board.draw_card, flight.card), CARD_ASPECT, flight.source, flight.target)
        )


def seat_panel(scene: Scene, rect: Rect, shown: Shown, seat: int, click: Click) -> None:
    """The ground of a player's place. The one to move has a dark rim."""
    spot, acting = spots.seat(seat), seat == shown.actor
    if spot in shown.lit:
        light(scene, rect, 18)
    scene.box(
        rect,
        theme.PAPER if acting else theme.MIST,
        theme.INK if acting else theme.LINE,
        18,
        3 if acting else 1.5,
    )
    scene.places[spot] = rect
    scene.target(spot, rect, partial(click, spot))


def avatar(sheet: Sheet, rect: Rect, seat: int, is_computer: bool) -> None:
    disc = rect.fitted()
    sheet.mark("disc", disc, theme.SEATS[seat])
    if is_computer:
        sheet.picture("robot", disc)
    else:
        sheet.glyph("child", disc.inset(disc.w * 0.18))


def name_plate(scene: Scene, rect: Rect, shown: Shown, seat: int, size: float = 24) -> None:
    face, room = rect.cut_left(rect.h, 6)
    avatar(scene, face, seat, shown.computers[seat] is not None)
    scene.text(shown.names[seat], room, size, bold=True, align="left", smallest=11)


def pile_of_backs(sheet: Sheet, rect: Rect, back: str, count: int) -> None:
    """A thick pile looks thick, and an empty one leaves its outline."""
    if not count:
        sheet.box(rect, None, theme.LINE, rect.w / 10, 2.5)
    layers = min(count, 1 + count // 12, 4) if count > 2 else count
    for layer in reversed(range(layers)):
        sheet.picture(back, rect.moved(2 * layer, 2 * layer))

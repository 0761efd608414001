"""What a lesson draws that a table does not: spread cards, dice, trials and the pointing arrow."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, die_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance import spots
from fish_classroom.teaching.guidance.chance import Chance, Level
from fish_classroom.teaching.lessons.trials import HUNDRED, Tally
from fish_classroom.ui.boards.board import Board, Click
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import GAP, light, panel
from fish_classroom.ui.widgets.marks import TO_A_ROW, draw_marks, widest_step

_ARROW = 52
_SMALL_ARROW = 38
_UNDER_TOP_BAR = 74


def _places(
    scene: Scene, rect: Rect, caption: Message, count: int, aspect: float, lit: frozenset[str], click: Click
) -> list[Rect]:
    panel(scene, rect)
    heading, room = rect.inset(20, 12).cut_top(44, 10)
    scene.text(caption, heading, 30, bold=True)
    places = room.inset(0, 8).tiles(count, aspect, 16, 150)
    for number, place in enumerate(places):
        spot = spots.row(number)
        if spot in lit:
            light(scene, place, place.w / 10)
        scene.places[spot] = place
        scene.target(spot, place.inset(-5), partial(click, spot))
    return places


def draw_spread(
    scene: Scene,
    rect: Rect,
    board: Board,
    caption: Message,
    cards: Sequence[Any],
    lit: frozenset[str],
    click: Click,
) -> None:
    places = _places(scene, rect, caption, len(cards), CARD_ASPECT, lit, click)
    for card, place in zip(cards, places, strict=True):
        board.draw_card(card, scene, place)


def draw_dice(
    scene: Scene, rect: Rect, caption: Message, faces: Sequence[int], lit: frozenset[str], click: Click
) -> None:
    for face, place in zip(faces, _places(scene, rect, caption, len(faces), 1, lit, click), strict=True):
        scene.picture(die_picture(face), place.inset(4))


def draw_tallies(
    scene: Scene, rect: Rect, board: Board, tallies: Sequence[Tally], level: Level | None
) -> None:
    """With a level, each tally also tells the chance that counting gives."""
    for tally, column in zip(tallies, rect.columns(len(tallies), GAP), strict=True):
        panel(scene, column)
        heading, room = column.inset(12, 8).cut_top(min(64, column.h * 0.15), 2)
        scene.text(tally.label, heading, 26, bold=True, smallest=14)
        footer, room = room.cut_bottom(min(52, column.h * 0.13), 4)
        if level:
            scene.box(footer, theme.CREAM, radius=12)
            counted = Message("lesson.trials.chance", chance=tally.chance.told(level))
            scene.text(counted, footer.inset(6, 1), 24, bold=True, smallest=13)
        if tally.cards_won is not None:
            won, room = room.cut_bottom(28)
            scene.text(Message("lesson.trials.won", number=tally.cards_won), won, 22, smallest=13)
        score, room = room.cut_bottom(min(64, column.h * 0.14), 4)
        _draw_hundred(scene, room, tally)
        if tally.outcomes:
            _draw_score(scene, score, board, tally)


def _draw_hundred(scene: Scene, rect: Rect, tally: Tally) -> None:
    """Hits come first, so that they can be counted in tens."""
    step = min(widest_step(rect.w), rect.h / TO_A_ROW)
    grid = rect.centred(step / widest_step(1), step * TO_A_ROW)
    draw_marks(scene, grid, HUNDRED, "disc", theme.MIST, step)
    draw_marks(scene, grid, len(tally.outcomes), "ring", theme.MUTED, step)
    draw_marks(scene, grid, tally.hits, "disc", theme.LIT, step)


def _draw_score(scene: Scene, rect: Rect, board: Board, tally: Tally) -> None:
    latest, rect = tally.outcomes[-1], rect.centred(min(rect.w, 290), rect.h)
    is_running = len(tally.outcomes) < HUNDRED
    if is_running and latest.die is not None:
        picture, rect = rect.cut_left(min(rect.h, 48), 6)
        scene.picture(die_picture(latest.die), picture)
    elif is_running and latest.card is not None:
        picture, rect = rect.cut_left(rect.h * CARD_ASPECT, 6)
        board.draw_card(latest.card, scene, picture)
    scene.text(Chance.out_of(tally.hits, len(tally.outcomes)).count, rect, 32, bold=True, smallest=14)


def draw_arrow(scene: Scene, target: Rect) -> None:
    """A ring round the target, and an arrow that stands on its upper edge."""
    scene.box(target.inset(-7), None, theme.ACCENT_EDGE, 20, 5)
    # Over a button it must keep clear of the guide's words.
    side = _SMALL_ARROW if target.h < 80 else _ARROW
    badge = Rect(target.centre[0] - side / 2, target.y - side * 0.7, side, side)
    if badge.y < _UNDER_TOP_BAR:
        badge = Rect(target.right - side - 4, _UNDER_TOP_BAR, side, side)
    scene.mark("disc", badge, theme.ACCENT_EDGE)
    scene.mark("disc", badge.inset(3), theme.ACCENT)
    scene.glyph("down", badge.inset(side * 0.2))


def draw_tick(scene: Scene, badge: Rect) -> None:
    scene.mark("disc", badge, theme.PAPER)
    scene.mark("disc", badge.inset(badge.w * 0.07), theme.SAFE)
    scene.glyph("check", badge.inset(badge.w * 0.26), theme.PAPER)

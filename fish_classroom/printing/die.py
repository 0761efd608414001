"""The net of the Little Fish die, twice on a page."""

from collections.abc import Iterator

from fish_classroom.drawing.geometry import Rect
from fish_classroom.games.little_fish.box import Box
from fish_classroom.language.message import Message
from fish_classroom.printing.page import BLACK, MM, PaperPage, Point

Step = tuple[int, int]

LEFT, RIGHT, UP, DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)
NET = ((1, 1), (0, 1), (2, 1), (3, 1), (1, 0), (1, 2))
"""Each square's column and row."""
TABS = {(1, 0): (LEFT, UP, RIGHT), (1, 2): (LEFT, DOWN, RIGHT), (3, 1): (RIGHT,)}

DICE_TO_A_PAGE = 2

_SIDE = 32 * MM
_TAB = 8 * MM


def die_pages(box: Box, language: str) -> Iterator[PaperPage]:
    page = PaperPage(language)
    body = page.heading(Message("print.title.die"), Message("print.die.faces", faces=box.die), "die-3")
    body = page.paragraph(Message("print.die.how"), body, 21)
    for half in body.rows(DICE_TO_A_PAGE):
        for (column, row), square, face in zip(NET, _squares(half), box.die, strict=True):
            _draw_face(page, square, face)
            for step in (LEFT, RIGHT, UP, DOWN):
                start, end = _edge(square, step)
                if step in TABS.get((column, row), ()):
                    _draw_tab(page, start, end, step)
                elif (column + step[0], row + step[1]) not in NET:
                    page.line([start, end], thickness=2.4)
                elif step in (RIGHT, DOWN):
                    page.dashes(start, end)
    yield page


def _squares(room: Rect) -> list[Rect]:
    cells = room.centred(4 * _SIDE, 3 * _SIDE).grid(4, 3)
    return [cells[4 * row + column] for column, row in NET]


def _edge(square: Rect, step: Step) -> tuple[Point, Point]:
    (across, down), half = step, _SIDE / 2
    x, y = square.centre[0] + across * half, square.centre[1] + down * half
    return (x - down * half, y - across * half), (x + down * half, y + across * half)


def _draw_tab(page: PaperPage, start: Point, end: Point, step: Step) -> None:
    def outer(share: float) -> Point:
        x, y = (near + (far - near) * share for near, far in zip(start, end, strict=True))
        return x + step[0] * _TAB, y + step[1] * _TAB

    page.dashes(start, end)
    page.line([start, outer(0.27), outer(0.73), end], thickness=2.4)
    x, y = outer(0.5)
    middle = Rect(x - step[0] * _TAB / 2, y - step[1] * _TAB / 2, 0, 0)
    page.text(Message("print.die.glue"), middle.centred(_TAB - 3, 20), 14)


def _draw_face(page: PaperPage, square: Rect, face: int) -> None:
    dots, figure = square.inset(12).cut_bottom(22)
    page.text(face, figure, 92, bold=True)
    for dot in dots.centred(face * 30, dots.h).columns(face) if face > 0 else ():
        page.mark("disc", dot, BLACK)

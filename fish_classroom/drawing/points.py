"""Points, which look the same everywhere: one bead for each, or a bead beside their number."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.drawing.theme import THIN
from fish_classroom.drawing.typeset import text_width
from fish_classroom.language.message import Argument


def draw_bead(sheet: Sheet, rect: Rect, colour: str = theme.SAFE) -> None:
    sheet.mark("disc", rect, colour)


def points_width(figure: str, size: float) -> float:
    return size * 0.9 + text_width(figure, size, True) + THIN


def draw_points(sheet: Sheet, rect: Rect, figure: Argument, size: float, colour: str = theme.SAFE) -> None:
    """A bead and a number, in the middle of `rect`."""
    width = min(rect.w, points_width(sheet.say(figure), size))
    bead, room = rect.centred(width, rect.h).cut_left(size * 0.7, size * 0.2)
    draw_bead(sheet, bead, colour)
    sheet.text(figure, room, size, bold=True)

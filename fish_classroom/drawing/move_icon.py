"""The icon of a move, such as Flip or Stop, where it is no button: in a picture, or on paper."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.sheet import Sheet


def draw_move_icon(sheet: Sheet, rect: Rect, glyph: str) -> None:
    disc = rect.fitted()
    sheet.mark("disc", disc, theme.ACCENT_EDGE)
    sheet.mark("disc", disc.inset(disc.w / 28), theme.ACCENT)
    sheet.glyph(glyph, disc.inset(disc.w / 5))

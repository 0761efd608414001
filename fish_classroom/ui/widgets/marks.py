"""Chance as things to count."""

from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.looks import Shape
from fish_classroom.drawing.sheet import Sheet

TO_A_ROW = 10
_WIDTH_IN_STEPS = TO_A_ROW + 0.4
"""There is a gap after the fifth mark, as on an abacus."""


def widest_step(width: float) -> float:
    return width / _WIDTH_IN_STEPS


def _place(rect: Rect, number: int, step: float) -> Rect:
    row, column = divmod(number, TO_A_ROW)
    x = rect.x + (column + (0.4 if column >= TO_A_ROW / 2 else 0)) * step
    return Rect(x, rect.y + row * step, step, step).inset(step * 0.09)


def draw_marks(sheet: Sheet, rect: Rect, count: int, shape: Shape, colour: str, step: float) -> None:
    for number in range(count):
        sheet.mark(shape, _place(rect, number, step), colour)

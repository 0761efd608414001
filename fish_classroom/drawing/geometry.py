"""Rectangles, and ways to cut them up."""

from math import ceil
from typing import NamedTuple


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Rect":
        return Rect(self.x + across, self.y + down, self.w, self.h)

    def centred(self, w: float, h: float) -> "Rect":
        return Rect(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)

    def fitted(self, aspect: float = 1) -> "Rect":
        """The largest centred rectangle of this width-to-height ratio."""
        w = min(self.w, self.h * aspect)
        return self.centred(w, w / aspect)

    def part(self, x: float, y: float, w: float, h: float) -> "Rect":
        """A piece given in shares of this rectangle."""
        return Rect(self.x + x * self.w, self.y + y * self.h, w * self.w, h * self.h)

    def cut_top(self, h: float, gap: float = 0) -> "tuple[Rect, Rect]":
        """The piece cut off, and the rest."""
        return self._replace(h=h), Rect(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> "tuple[Rect, Rect]":
        return Rect(self.x, self.bottom - h, self.w, h), self._replace(h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> "tuple[Rect, Rect]":
        return self._replace(w=w), Rect(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> "tuple[Rect, Rect]":
        return Rect(self.right - w, self.y, w, self.h), self._replace(w=self.w - w - gap)

    def columns(self, count: int, gap: float = 0) -> "list[Rect]":
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [Rect(self.x + place * (w + gap), self.y, w, self.h) for place in range(count)]

    def rows(self, count: int, gap: float = 0) -> "list[Rect]":
        h = (self.h - gap * (count - 1)) / max(count, 1)
        return [Rect(self.x, self.y + place * (h + gap), self.w, h) for place in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> "list[Rect]":
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def tiles(self, count: int, aspect: float, gap: float, widest: float, left: bool = False) -> "list[Rect]":
        """So many equal tiles, as large as they can be, in reading order."""
        if not count:
            return []

        def width(rows: int) -> float:
            columns = ceil(count / rows)
            return min(
                widest, (self.w - gap * (columns - 1)) / columns, (self.h - gap * (rows - 1)) / rows * aspect
            )

        rows = max(range(1, min(count, 8) + 1), key=width)
        columns, w = ceil(count / rows), width(rows)
        block = self.centred(columns * (w + gap) - gap, rows * (w / aspect + gap) - gap)
        return (block._replace(x=self.x) if left else block).grid(columns, rows, gap)[:count]

"""An A4 sheet that spares ink. Five units make a millimetre."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import dist

from PIL import Image, ImageColor, ImageDraw

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.looks import Beads, Beam, Label, Look, Mark, Picture, RoundBox
from fish_classroom.drawing.sheet import Node, Sheet, paint
from fish_classroom.language.message import Argument, Message

MM = 5
A4 = 210 * MM, 297 * MM
DPI = 300
MARGIN = 12 * MM
BLACK = "#000000"
GREY = "#8c8c8c"

_PALE = 232
"""A fill lighter than this would print as specks, so it is left out."""
_DASH = 8

Point = tuple[float, float]


@dataclass(frozen=True)
class Stroke:
    start: tuple[int, int]
    end: tuple[int, int]
    thickness: int
    colour: str
    dash: float

    def paint(self, canvas: Image.Image, x: int, y: int, w: int, h: int) -> None:
        ends = [(x + across, y + down) for across, down in (self.start, self.end)]
        ImageDraw.Draw(canvas).line(ends, self.colour, self.thickness)


@dataclass(frozen=True)
class Pattern:
    """Marks that come again and again, and are stored once."""

    nodes: tuple[Node, ...]

    def paint(self, canvas: Image.Image, x: int, y: int, w: int, h: int) -> None:
        paint(self.nodes, canvas, -x, -y)


def _ink(colour: str) -> str:
    """A printer with only black would dither the screen's dark blue, and blur small letters."""
    return BLACK if colour in (theme.INK, theme.MUTED) else colour


def _for_paper(look: Look) -> Look:
    if isinstance(look, Label | Mark | Beads | Beam):
        return replace(look, colour=_ink(look.colour))
    if isinstance(look, Picture) and look.tint:
        return replace(look, tint=_ink(look.tint))
    if isinstance(look, RoundBox):
        is_pale = look.fill and min(ImageColor.getrgb(look.fill)[:3]) >= _PALE
        fill = theme.PAPER if is_pale else look.fill and _ink(look.fill)
        return replace(look, fill=fill, outline=look.outline and _ink(look.outline))
    return look


class PaperPage(Sheet):
    def __init__(self, language: str) -> None:
        super().__init__(*A4, DPI / 25.4 / MM, language)

    def inked(self) -> tuple[Node, ...]:
        return tuple(node._replace(look=_for_paper(node.look)) for node in self.nodes)

    def line(
        self, points: Sequence[Point], colour: str = BLACK, thickness: float = 1.3, dash: float = 0
    ) -> None:
        pad = self.pixels(thickness)
        for ends in pairwise(points):
            (x1, y1), (x2, y2) = ((round(x * self.scale), round(y * self.scale)) for x, y in ends)
            x, y = min(x1, x2) - pad, min(y1, y2) - pad
            look = Stroke((x1 - x, y1 - y), (x2 - x, y2 - y), pad, colour, dash * self.scale)
            self.nodes.append(Node(look, x, y, abs(x2 - x1) + 2 * pad + 1, abs(y2 - y1) + 2 * pad + 1))

    def dashes(self, start: Point, end: Point) -> None:
        """With a dash at each end."""
        length = dist(start, end)
        self.line([start, end], dash=length / (round(length / _DASH) | 1))

    def table(self, cells: Sequence[Rect]) -> None:
        for x, y, w, h in cells:
            self.line([(x, y), (x + w, y), (x + w, y + h), (x, y + h), (x, y)], thickness=1)

    def heading(self, title: Argument, subtitle: Argument, picture: str = "guide") -> Rect:
        """Returns the room under it."""
        top, body = self.rect.inset(MARGIN).cut_top(84, 14)
        badge, top = top.cut_left(84, 16)
        self.picture(picture, badge)
        brand, top = top.cut_right(150, 8)
        self.text(Message("ui.title"), brand, 16, align="right", top=True)
        first, second = top.cut_top(52)
        self.text(title, first, 42, bold=True, align="left")
        self.text(subtitle, second, 21, align="left")
        return body

    def paragraph(self, words: Argument, room: Rect, size: float, bold: bool = False, gap: float = 0) -> Rect:
        """Sets words at the top of the room and returns the rest. What has no room is marked as clipped."""
        place, rest = room.cut_top(max(0, min(room.h, self.text_height(words, room.w, size, bold))), gap)
        self.text(words, place, size, bold=bold, align="left", top=True, smallest=size)
        return rest

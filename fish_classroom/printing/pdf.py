"""Hands a page's looks to ReportLab: shapes as vectors, words as text, and each picture once in a file."""

from collections.abc import Iterator, Sequence
from functools import cache
from io import BytesIO
from itertools import product

from PIL import Image, ImageColor
from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from fish_classroom.drawing import typeset
from fish_classroom.drawing.looks import Beads, Beam, Label, Look, Mark, Picture, RoundBox, overhang
from fish_classroom.drawing.sheet import Node
from fish_classroom.printing.page import DPI, PaperPage, Pattern, Stroke

_SIDES = (64, 128, 256, 384)
"""A picture's pixels. The larger two need no resampling, and the largest is about 290 dpi on a card."""
_COARSEST = 240 / DPI

# Pure ASCII would make each picture a quarter larger, and is slow.
rl_config.useA85 = 0


@cache
def _font(bold: bool) -> str:
    path = typeset.font_path(bold)
    registerFont(TTFont(path.stem, BytesIO(path.read_bytes())))
    return path.stem


def _rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return red / 255, green / 255, blue / 255


class Pdf:
    """It draws in a page's pixels, from the top left. The same pages always give the same bytes."""

    def __init__(self, title: str, language: str) -> None:
        self._file = BytesIO()
        self._canvas = Canvas(
            self._file,
            A4,
            pageCompression=1,
            invariant=1,
            initialFontName=_font(False),  # type: ignore[arg-type]  # The stubs take it for a number.
            lang=language,
        )
        self._canvas.setTitle(title)
        self._canvas.setCreator("Fish Classroom")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        # A viewer would shrink the cards to fit the printer's margins.
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._forms: dict[Look, str] = {}

    def draw(self, pages: Sequence[PaperPage]) -> Iterator[float]:
        """Yields the share that is done, between short pieces of work."""
        canvas, inked, sizes = self._canvas, [], dict[Picture, tuple[int, int]]()
        for page in pages:
            inked.append(page.inked())
            for look, _, _, w, h in inked[-1]:
                if isinstance(look, Picture):
                    sizes[look] = max(sizes.get(look, (w, h)), (w, h))
            yield 0
        _font(True)
        for done, (picture, size) in enumerate(sizes.items()):
            yield done / (len(sizes) + len(pages))
            self._embed(picture, *size)
        for done, nodes in enumerate(inked, len(sizes)):
            canvas.transform(72 / DPI, 0, 0, -72 / DPI, 0, A4[1])
            for node in nodes:
                self._draw(node)
                yield done / (len(sizes) + len(pages))
            canvas.showPage()

    def content(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _begin_form(self, look: Look, w: int = 1, h: int = 1) -> None:
        """A form is stored once and placed many times. That of a picture or a mark is a unit square."""
        self._forms[look] = str(len(self._forms))
        self._canvas.beginForm(self._forms[look], -w, -h, 2 * w, 2 * h)

    def _embed(self, picture: Picture, w: int, h: int) -> None:
        zoom = next((side for side in _SIDES if side >= _COARSEST * max(w, h)), _SIDES[-1]) / max(w, h)
        image = picture.scaled(round(w * zoom), round(h * zoom))
        if picture.tint:
            shape, image = image, Image.new("RGB", image.size, picture.tint)
            image.putalpha(shape)
        self._begin_form(picture)
        self._canvas.transform(1, 0, 0, -1, 0, 1)
        self._canvas.drawImage(ImageReader(image), 0, 0, 1, 1, mask="auto")
        self._canvas.endForm()

    def _draw(self, node: Node) -> None:
        canvas, (look, x, y, w, h) = self._canvas, node
        match look:
            case Picture():
                self._place(look, x, y, w, h)
            case Mark():
                if look not in self._forms:
                    self._begin_form(look)
                    self._mark(look)
                    canvas.endForm()
                self._place(look, x, y, w, h)
            case Pattern(nodes):
                if look not in self._forms:
                    self._begin_form(look, w, h)
                    for part in nodes:
                        self._draw(part)
                    canvas.endForm()
                self._place(look, x, y, 1, 1)
            case RoundBox():
                self._box(look, x, y, w, h)
            case Beads(colour, columns, rows):
                across, down, radius = look.bead(w, h)
                for column, row in product(range(columns), range(rows)):
                    left, top = x + (column + 0.5) * w / columns - across / 2, y + row * h / rows
                    self._box(RoundBox(colour, int(radius)), left, top, across, down)
            case Beam(colour, thickness, rises):
                near, far = (
                    (y + h - thickness / 2, y + thickness / 2)
                    if rises
                    else (y + thickness / 2, y + h - thickness / 2)
                )
                self._pen(colour, thickness)
                canvas.line(x + thickness / 2, near, x + w - thickness / 2, far)
            case Label():
                self._label(look, x, y)
            case Stroke((x1, y1), (x2, y2), thickness, colour, dash):
                self._pen(colour, thickness)
                if dash:
                    canvas.setDash(dash, dash)
                canvas.line(x + x1, y + y1, x + x2, y + y2)
                if dash:
                    canvas.setDash()
            case _:
                raise TypeError(f"{look} cannot be printed")

    def _place(self, look: Look, x: int, y: int, across: int, down: int) -> None:
        self._canvas.saveState()
        self._canvas.transform(across, 0, 0, down, x, y)
        self._canvas.doForm(self._forms[look])
        self._canvas.restoreState()

    def _pen(self, colour: str, thickness: float) -> None:
        self._canvas.setStrokeColorRGB(*_rgb(colour))
        self._canvas.setLineWidth(thickness)

    def _box(self, box: RoundBox, x: float, y: float, w: float, h: float) -> None:
        # The outline lies inside the box, and a pen draws on both sides of its path.
        rim = box.thickness / 2 if box.outline else 0
        if box.fill:
            self._canvas.setFillColorRGB(*_rgb(box.fill))
        if box.outline:
            self._pen(box.outline, box.thickness)
        radius = max(0, min(box.radius, w / 2, h / 2) - rim)
        self._canvas.roundRect(
            x + rim, y + rim, w - 2 * rim, h - 2 * rim, radius, int(bool(box.outline)), int(bool(box.fill))
        )

    def _mark(self, mark: Mark) -> None:
        canvas = self._canvas
        canvas.setFillColorRGB(*_rgb(mark.colour))
        if mark.shape == "disc":
            canvas.circle(0.5, 0.5, 0.5, stroke=0, fill=1)
        elif mark.shape == "ring":
            self._pen(mark.colour, 1 / 8)
            canvas.circle(0.5, 0.5, 7 / 16)
        elif mark.shape == "triangle":
            path = canvas.beginPath()
            path.moveTo(0.5, 0)
            path.lineTo(1, 0.95)
            path.lineTo(0, 0.95)
            canvas.drawPath(path, stroke=0, fill=1)
        else:
            self._pen(mark.colour, 0.3)
            canvas.lines([(0.12, 0.12, 0.88, 0.88), (0.12, 0.88, 0.88, 0.12)])

    def _label(self, label: Label, x: float, y: float) -> None:
        size, text = label.block.size, self._canvas.beginText()
        text.setFont(_font(label.bold), size)
        text.setFillColorRGB(*_rgb(label.colour))
        for number, line in enumerate(label.block.lines):
            spare = label.block.width - typeset.text_width(line, size, label.bold)
            across = {"left": 0, "centre": spare / 2, "right": spare}[label.align]
            down = (typeset.BASELINE + number * typeset.LINE_HEIGHT) * size
            text.setTextTransform(1, 0, 0, -1, x + overhang(size) + across, y + overhang(size) + down)
            text.textOut(line)
        self._canvas.drawText(text)

"""The water behind every screen."""

from math import sin

from PIL import Image, ImageColor, ImageDraw

from fish_classroom.drawing import theme
from fish_classroom.drawing.cache import CACHE
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.sheet import Node
from fish_classroom.ui.shell.scene import Scene

_SAND_HEIGHT = 60
_TOP, _BOTTOM = ImageColor.getrgb(theme.WATER_TOP), ImageColor.getrgb(theme.WATER_BOTTOM)
_SHADES = [tuple(a + (b - a) * band // 35 for a, b in zip(_TOP, _BOTTOM, strict=True)) for band in range(36)]
_BUBBLES = (
    (0.03, 0.3, 14),
    (0.045, 0.24, 9),
    (0.5, 0.13, 12),
    (0.52, 0.09, 7),
    (0.965, 0.55, 16),
    (0.98, 0.49, 9),
)


class _Water:
    def paint(self, canvas: Image.Image, x: int, y: int, w: int, h: int) -> None:
        for band, colour in enumerate(_SHADES):
            top, bottom = y + h * band // len(_SHADES), y + h * (band + 1) // len(_SHADES)
            if bottom > 0 and top < canvas.height:
                canvas.paste(colour, (0, top, canvas.width, bottom))


class _Sand:
    def paint(self, canvas: Image.Image, x: int, y: int, w: int, h: int) -> None:
        canvas.paste(theme.SAND, (x, y), CACHE.get(("sand", w, h), lambda: self._mask(w, h)))

    @staticmethod
    def _mask(w: int, h: int) -> Image.Image:
        fine, wave = 3, 1.5 * h
        shore = [(x, h * fine * (0.22 + 0.16 * sin(x / wave))) for x in range(0, w + 8, 8)]
        mask = Image.new("L", (w, h * fine))
        ImageDraw.Draw(mask).polygon([*shore, (w + 8, h * fine), (0, h * fine)], 255)
        return mask.reduce((1, fine))


def backdrop(pixels: tuple[int, int]) -> list[Node]:
    """As shapes: a finished picture would hold 8 MB at 1920×1080."""
    width, height = pixels
    scene = Scene(pixels, "en")
    depth = scene.pixels(_SAND_HEIGHT)
    scene.nodes += Node(_Water(), 0, 0, width, height), Node(_Sand(), 0, height - depth, width, depth)
    page = scene.rect
    for across, down, side in _BUBBLES:
        scene.mark("ring", Rect(page.w * across, page.h * down, side, side), theme.PAPER)
    scene.picture("seaweed-1", Rect(-40, page.h - 170, 170, 170))
    scene.picture("seaweed-2", Rect(page.w - 130, page.h - 160, 160, 160))
    return scene.nodes

"""The water behind every screen."""

from math import sin

from PIL import Image, ImageColor, ImageDraw

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.sheet import paint
from fish_classroom.ui.scene import Scene

_SAND_HEIGHT = 60
_BUBBLES = (
    (0.03, 0.3, 14),
    (0.045, 0.24, 9),
    (0.5, 0.13, 12),
    (0.52, 0.09, 7),
    (0.965, 0.55, 16),
    (0.98, 0.49, 9),
)


def backdrop(pixels: tuple[int, int]) -> Image.Image:
    width, height = pixels
    scene = Scene(pixels, "en")
    water = Image.new("RGB", pixels, None)
    top, bottom = ImageColor.getrgb(theme.WATER_TOP), ImageColor.getrgb(theme.WATER_BOTTOM)
    bands = 36
    for band in range(bands):
        colour = tuple(round(a + (b - a) * band / (bands - 1)) for a, b in zip(top, bottom, strict=True))
        water.paste(colour, (0, height * band // bands, width, height * (band + 1) // bands))

    depth, fine = scene.pixels(_SAND_HEIGHT), 3
    shore = [(x, depth * fine * (0.22 + 0.16 * sin(x / scene.scale / 90))) for x in range(0, width + 8, 8)]
    sand = Image.new("L", (width, depth * fine))
    ImageDraw.Draw(sand).polygon([*shore, (width + 8, depth * fine), (0, depth * fine)], 255)
    water.paste(theme.SAND, (0, height - depth), sand.reduce((1, fine)))

    page = scene.rect
    for across, down, side in _BUBBLES:
        scene.mark("ring", Rect(page.w * across, page.h * down, side, side), theme.PAPER)
    scene.picture("seaweed-1", Rect(-40, page.h - 170, 170, 170))
    scene.picture("seaweed-2", Rect(page.w - 130, page.h - 160, 160, 160))
    paint(scene.nodes, water)
    return water

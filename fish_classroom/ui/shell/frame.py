"""The picture in the window. Only what has changed is painted again and handed on."""

from collections.abc import Callable, Iterable, Sequence

from PIL import Image, ImageChops

from fish_classroom.drawing.cache import CACHE, SMALLEST_LIMIT
from fish_classroom.drawing.sheet import Node, paint
from fish_classroom.ui.shell.backdrop import backdrop

Area = tuple[int, int, int, int]
Send = Callable[[Image.Image, int, int], None]

_BAND = 128
"""Areas go to the screen in bands this high, so the first change shows early and copies stay small."""
_NEAR = 16


class Frame:
    def __init__(self, pixels: tuple[int, int], send: Send) -> None:
        self.pixels = pixels
        self._send = send
        self._backdrop = backdrop(pixels)
        self.image = Image.new("RGB", pixels, None)
        self._shown: set[Node] | None = None
        CACHE.limit = max(SMALLEST_LIMIT, 4 * pixels[0] * pixels[1])

    def show(self, nodes: Sequence[Node]) -> None:
        wanted, layers = set(nodes), [*self._backdrop, *nodes]
        if self._shown is None:
            areas = [(0, 0, *self.pixels)]
        else:
            areas = [(x, y, x + w, y + h) for _, x, y, w, h in wanted ^ self._shown]
        for area in self._bands(areas):
            patch = Image.new("RGB", (area[2] - area[0], area[3] - area[1]), None)
            paint(layers, patch, area[0], area[1])
            changed: Area | None = 0, 0, *patch.size
            if self._shown is not None:
                # Tk takes pixels far more slowly than we compare them.
                changed = ImageChops.difference(patch, self.image.crop(area)).getbbox()
            if changed:
                self.image.paste(patch, area[:2])
                part = patch if changed == (0, 0, *patch.size) else patch.crop(changed)
                self._send(part, area[0] + changed[0], area[1] + changed[1])
        self._shown = wanted

    def _bands(self, areas: Iterable[Area]) -> list[Area]:
        width, height = self.pixels
        pieces: dict[int, list[Area]] = {}
        for left, top, right, bottom in areas:
            left, top, right, bottom = max(left, 0), max(top, 0), min(right, width), min(bottom, height)
            if left < right and top < bottom:
                for band in range(top // _BAND, (bottom - 1) // _BAND + 1):
                    piece = left, max(top, band * _BAND), right, min(bottom, (band + 1) * _BAND)
                    pieces.setdefault(band, []).append(piece)
        return [area for band in sorted(pieces) for area in _joined(pieces[band])]


def _joined(pieces: list[Area]) -> list[Area]:
    joined: list[Area] = []
    for left, top, right, bottom in sorted(pieces):
        if joined and left <= joined[-1][2] + _NEAR:
            last = joined[-1]
            joined[-1] = last[0], min(top, last[1]), max(right, last[2]), max(bottom, last[3])
        else:
            joined.append((left, top, right, bottom))
    return joined

"""Cards on their way. The game has already changed; this only shows it."""

from typing import NamedTuple

from PIL import Image

from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.sheet import Node, Sheet
from fish_classroom.ui.shell.scene import Scene

TRIP_SECONDS = 0.25
_STAGGER_SECONDS = 0.05
_WIDEST = 130


class _Sprite:
    def __init__(self, image: Image.Image) -> None:
        self.image = image

    def paint(self, canvas: Image.Image, x: int, y: int, w: int, h: int) -> None:
        image = self.image.resize((w, h), Image.Resampling.NEAREST)
        canvas.paste(image, (x, y), image)


class _Traveller(NamedTuple):
    sprite: _Sprite
    source: Rect
    target: Rect
    delay: float
    hides: range


class Animation:
    def __init__(self, before: Scene, scene: Scene) -> None:
        self._scene = scene
        self._travellers: list[_Traveller] = []
        for trip in scene.trips:
            source = before.places.get(trip.source) or scene.places.get(trip.source)
            target = scene.places.get(trip.target) or before.places.get(trip.target)
            if not source or not target:
                continue
            source, target = _card_at(source, trip.aspect), _card_at(target, trip.aspect)
            size = max(source, target, key=lambda rect: rect.w)
            sheet = Sheet(size.w, size.h, scene.scale, scene.language)
            trip.draw(sheet, sheet.rect)
            hides = range(0) if trip.target in before.places else scene.nodes_at.get(trip.target, range(0))
            delay = len(self._travellers) * _STAGGER_SECONDS
            self._travellers.append(_Traveller(_Sprite(sheet.render(None)), source, target, delay, hides))
        self.seconds = self._travellers[-1].delay + TRIP_SECONDS if self._travellers else 0

    def nodes_at(self, elapsed: float) -> list[Node]:
        hidden: set[int] = set()
        flying = []
        for traveller in self._travellers:
            share = max(0, elapsed - traveller.delay) / TRIP_SECONDS
            if share < 1:
                eased = share * share * (3 - 2 * share)
                rect = Rect(
                    *(a + (b - a) * eased for a, b in zip(traveller.source, traveller.target, strict=True))
                )
                flying.append(self._scene.node(traveller.sprite, rect))
                hidden.update(traveller.hides)
        return [
            *(node for place, node in enumerate(self._scene.nodes) if place not in hidden),
            *reversed(flying),
        ]


def _card_at(place: Rect, aspect: float) -> Rect:
    card = place.fitted(aspect)
    return card if card.w <= _WIDEST else card.centred(_WIDEST, _WIDEST / aspect)

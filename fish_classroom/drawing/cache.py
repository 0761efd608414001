"""The one owner of every rendered picture, bounded by memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from PIL.Image import Image

_BYTES_PER_PIXEL = {"L": 1}
_OVERHEAD = 600


class ImageCache:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.used = 0
        self._images: OrderedDict[Hashable, Image] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Image]) -> Image:
        image = self._images.get(key)
        if image is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = make()
        self.used += _weight(image)
        while self.used > self.limit and len(self._images) > 1:
            self.used -= _weight(self._images.popitem(last=False)[1])
        return image


def _weight(image: Image) -> int:
    return image.width * image.height * _BYTES_PER_PIXEL.get(image.mode, 4) + _OVERHEAD


SMALLEST_LIMIT = 8 * 2**20
CACHE = ImageCache(SMALLEST_LIMIT)

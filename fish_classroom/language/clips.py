"""A language's clips: one pack of Ogg Vorbis pages that share a header, and its index."""

import json
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

PACK, INDEX = "voice.pack", "voice.json"
SAMPLE_RATE = 16_000


class Sound(StrEnum):
    """Every pack has these too."""

    FLIP = "♪ flip"
    SET = "♪ set"
    DIE = "♪ die"
    WIN = "♪ win"


class Clip(NamedTuple):
    start: int
    size: int
    milliseconds: int
    source: str
    """A digest of what the synthesiser was given, or "person"."""


class Clips:
    """A missing or damaged index has no clips."""

    def __init__(self, folder: Path) -> None:
        self._pack = folder / PACK
        try:
            stored = json.loads((folder / INDEX).read_bytes())
            self.header_size = int(stored["header"])
            self.index = {text: Clip(*clip) for text, clip in stored["clips"].items()}
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            self.header_size, self.index = 0, {}

    def ogg(self, text: str) -> bytes:
        """A whole file. Raises `OSError` if the pack has gone."""
        clip = self.index[text]
        with self._pack.open("rb") as pack:
            header = pack.read(self.header_size)
            pack.seek(clip.start)
            return header + pack.read(clip.size)

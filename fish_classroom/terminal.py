"""Prints without ever failing, whatever the stream is or can encode."""

import contextlib
from typing import TextIO

CANNOT_RUN = 1
BAD_INPUT = 2
"""The exit statuses."""

_PLAINER = {"’": "'", "−": "-", "—": "-", "–": "-", "«": '"', "»": '"', "“": '"', "”": '"', "…": "..."}
_PLAINER |= {"і": "i", "І": "I", "ґ": "г", "Ґ": "Г", "·": "-", "×": "x"}


def print_safely(text: str, stream: TextIO | None) -> None:
    if stream is None:  # As under pythonw.
        return
    encoding = getattr(stream, "encoding", None) or "utf-8"
    for fancy, plain in _PLAINER.items():
        if not fancy.encode(encoding, "ignore"):
            text = text.replace(fancy, plain)
    with contextlib.suppress(OSError):
        print(text.encode(encoding, "replace").decode(encoding), file=stream, flush=True)

"""Breaks text into lines of our own font, at the largest size that fits."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont

from fish_classroom.resources import IMAGES

LINE_HEIGHT = 1.22
BASELINE = 0.94
X_HEIGHT = 0.5
"""All three are shares of the font's size."""

# A line breaks at a space or after a hyphen, but never before a dash or between a number and its noun.
# Nor does it break before a particle that leans on the word before: a «б» that begins a line reads as 6.
_WORD = re.compile(r"(?:\d (?=[^\W\d])| (?=(?:б|би|бы|ж|же|ли)\b)|[^ -])*(?:-|(?: —)? +|$)")


class Block(NamedTuple):
    lines: tuple[str, ...]
    size: int
    width: int
    height: int
    clipped: bool


def font_path(bold: bool) -> Path:
    return IMAGES / "fonts" / ("Andika-Bold.ttf" if bold else "Andika-Regular.ttf")


@lru_cache(maxsize=16)
def font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    # The basic engine is in every build of Pillow, so lines break alike on every machine.
    return ImageFont.FreeTypeFont(str(font_path(bold)), size, layout_engine=ImageFont.Layout.BASIC)


_REFERENCE_SIZE = 1024


@lru_cache(maxsize=2048)
def _advance(letter: str, bold: bool) -> float:
    return font(_REFERENCE_SIZE, bold).getlength(letter) / _REFERENCE_SIZE


def text_width(text: str, size: float, bold: bool = False) -> float:
    return size * sum(_advance(letter, bold) for letter in text)


def letter_offsets(line: str, size: int, bold: bool) -> list[tuple[str, int]]:
    """Letters are set by their unhinted widths, so text scales smoothly and is measured without a font."""
    offsets, x = [], 0.0
    for letter in line:
        offsets.append((letter, round(x)))
        x += size * _advance(letter, bold)
    return offsets


def wrap(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for word in _WORD.findall(paragraph):
            if line and word and used + text_width(word.rstrip(), size, bold) > width:
                lines.append(line.rstrip())
                line, used = "", 0.0
            line, used = line + word, used + text_width(word, size, bold)
        lines.append(line.rstrip())
    return lines


def block_height(lines: int, size: float) -> int:
    return round(lines * LINE_HEIGHT * size)


@lru_cache(maxsize=1024)
def fit(text: str, width: int, height: int, largest: int, smallest: int, bold: bool) -> Block:
    """Text that does not fit at the smallest size is cut short with an ellipsis."""
    size = max(largest, 1)
    while True:
        lines = wrap(text, width, size, bold)
        widest = max(text_width(line, size, bold) for line in lines)
        if widest <= width and block_height(len(lines), size) <= height:
            return Block(tuple(lines), size, round(widest), block_height(len(lines), size), False)
        if size <= max(smallest, 1):
            break
        size = max(smallest, _next_smaller(size))
    room = max(1, int(height / (LINE_HEIGHT * size)))
    lines = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
    lines = [_shortened(line, width, size, bold) for line in lines]
    widest = max(text_width(line, size, bold) for line in lines)
    return Block(tuple(lines), size, round(widest), block_height(len(lines), size), True)


def _next_smaller(size: int) -> int:
    """All text shrinks through the same few sizes, whose letters are then already drawn."""
    step = 1 if size <= 20 else 2 if size <= 40 else 4
    return (size - 1) // step * step


def _shortened(line: str, width: int, size: int, bold: bool) -> str:
    if text_width(line, size, bold) <= width:
        return line
    room = width - text_width("…", size, bold)
    kept = sum(offset <= room for _, offset in letter_offsets(line, size, bold)) - 1
    return line[: max(kept, 0)] + "…"

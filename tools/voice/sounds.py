"""The four soft sounds, made from sine waves and noise."""

from array import array
from collections.abc import Iterator
from math import exp, pi, sin
from random import Random

from fish_classroom.language.clips import SAMPLE_RATE, Sound

_LOUDNESS = 4500
_NOTES: dict[Sound, tuple[tuple[float, float, float], ...]] = {
    Sound.FLIP: ((0, 0, 0.12),),
    Sound.DIE: ((0, 420, 0.05), (0.08, 360, 0.05), (0.14, 470, 0.05), (0.23, 390, 0.07)),
    Sound.SET: ((0, 659, 0.3), (0.11, 880, 0.4)),
    Sound.WIN: ((0, 523, 0.3), (0.13, 659, 0.3), (0.26, 784, 0.3), (0.39, 1047, 0.6)),
}
"""Each note's start, pitch and length. One with no pitch is a rustle."""


def recipe(sound: Sound) -> str:
    return f"{_LOUDNESS} {_NOTES[sound]}"


def samples_of(sound: Sound) -> "array[int]":
    mix = [0.0] * (round(max(start + length for start, _, length in _NOTES[sound]) * SAMPLE_RATE) + 1)
    for start, pitch, length in _NOTES[sound]:
        for place, value in enumerate(_note(pitch, length), round(start * SAMPLE_RATE)):
            mix[place] += value
    return array("h", (round(_LOUDNESS * value) for value in mix))


def _note(pitch: float, length: float) -> Iterator[float]:
    noise, rustle, count = Random(1), 0.0, int(length * SAMPLE_RATE)
    for place in range(count):
        if pitch:
            swell = min(1, place / 60) * exp(-5 * place / count)
            yield swell * sin(2 * pi * pitch * place / SAMPLE_RATE)
        else:
            rustle = 0.6 * rustle + 0.4 * noise.uniform(-1, 1)
            yield rustle * sin(pi * place / count) ** 2

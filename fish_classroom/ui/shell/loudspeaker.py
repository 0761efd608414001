"""The sound device. A thread of its own opens, feeds and closes it, so a bad one cannot stall the window.

That thread, and the device's own, see only clips and samples: never a scene or a Tk object.
"""

import threading
import time
from array import array
from collections.abc import Generator, Sequence
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, NamedTuple, Protocol

from fish_classroom.language.clips import SAMPLE_RATE, Clips

if TYPE_CHECKING:
    from miniaudio import PlaybackDevice

IDLE_SECONDS = 2.0
_RETRY_SECONDS = 5.0
_BUFFER_MS = 30
_NOT_FOR_US = ("NULL", "CUSTOM", "JACK")
"""Two play nowhere, and one is a studio's."""
_LOUDEST = 32_767


class Cue(NamedTuple):
    """A clip, and when it begins."""

    seconds: float
    clips: Clips
    key: str


class Output(Protocol):
    is_working: bool

    def play(self, cues: Sequence[Cue], after_the_rest: bool = False) -> None:
        """Returns at once. With no cues, it only cuts off what is playing."""


class NoOutput:
    """Makes no sound, and takes as long over it as a loudspeaker would."""

    def __init__(self) -> None:
        self.is_working = True
        self.playing: list[str] = []

    def play(self, cues: Sequence[Cue], after_the_rest: bool = False) -> None:
        self.playing = self.playing * after_the_rest + [cue.key for cue in cues]


class Loudspeaker:
    def __init__(self) -> None:
        self.is_working = True
        self._orders: SimpleQueue[tuple[Sequence[Cue], bool] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="loudspeaker", daemon=True)
        self._device: PlaybackDevice | None = None
        self._next_try = 0.0
        self._lock = threading.Lock()
        self._waiting = bytearray()

    @property
    def is_open(self) -> bool:
        return self._device is not None

    def play(self, cues: Sequence[Cue], after_the_rest: bool = False) -> None:
        if cues and self._thread.ident is None:
            self._thread.start()
        if self._thread.is_alive():
            self._orders.put((cues, after_the_rest))

    def close(self) -> None:
        """A device that still calls back would crash Python's exit."""
        if self._thread.is_alive():
            self._orders.put(None)
            self._thread.join(1)

    def _serve(self) -> None:
        while True:
            left = len(self._waiting)
            try:
                order = self._orders.get(timeout=IDLE_SECONDS if self._device else None)
            except Empty:
                # It has had nothing to play, or has stopped taking it.
                if len(self._waiting) == left:
                    self._shut()
                continue
            if order is None:
                self._shut()
                return
            self._obey(*order)

    def _obey(self, cues: Sequence[Cue], after_the_rest: bool) -> None:
        if not after_the_rest:
            with self._lock:
                self._waiting.clear()
        if not cues or time.monotonic() < self._next_try:
            return
        try:
            samples = mixed(cues).tobytes()
            if self._device and not self._device.running:
                self._shut()
            with self._lock:
                self._waiting += samples
            self._device = self._device or self._opened()
            self.is_working = True
        except Exception:
            # Whatever is wrong with the library or the device, the answer is silence.
            self._shut()
            self.is_working, self._next_try = False, time.monotonic() + _RETRY_SECONDS

    def _opened(self) -> "PlaybackDevice":
        import miniaudio

        for backend in sorted(miniaudio.get_enabled_backends(), key=lambda backend: backend.value):
            if backend.name in _NOT_FOR_US:
                continue
            if backend.name == "ALSA":
                _hush_alsa()
            with suppress(miniaudio.MiniaudioError):
                device = miniaudio.PlaybackDevice(
                    nchannels=1,
                    sample_rate=SAMPLE_RATE,
                    buffersize_msec=_BUFFER_MS,
                    backends=[backend],
                    app_name="Fish Classroom",
                )
                feed = self._feed()
                next(feed)
                device.start(feed)
                return device
        raise OSError("no sound device")

    def _feed(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            with self._lock:
                taken = bytes(self._waiting[: 2 * frames])
                del self._waiting[: 2 * frames]
            frames = yield taken.ljust(2 * frames, b"\0")

    def _shut(self) -> None:
        if self._device:
            with suppress(Exception):
                self._device.close()
        self._device = None
        with self._lock:
            self._waiting.clear()


@cache
def _hush_alsa() -> object:
    """With no sound card it fills the terminal at every try. The cache keeps the handler alive."""
    import ctypes

    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler


def mixed(cues: Sequence[Cue]) -> "array[int]":
    """A clip that cannot be read is left out."""
    import miniaudio

    mix = array("h")
    for seconds, clips, key in cues:
        try:
            samples = miniaudio.decode(clips.ogg(key), nchannels=1, sample_rate=SAMPLE_RATE).samples
        except (OSError, miniaudio.DecodeError):
            continue
        start = round(seconds * SAMPLE_RATE)
        mix.frombytes(bytes(2 * max(0, start - len(mix))))
        shared = min(len(mix) - start, len(samples))
        for place in range(shared):
            mix[start + place] = max(-_LOUDEST, min(_LOUDEST, mix[start + place] + samples[place]))
        mix += samples[shared:]
    return mix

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
LEAD_IN_SECONDS = 0.3
"""The silence played after the device is opened. A Bluetooth speaker loses what comes while it wakes."""
_RETRY_SECONDS = 5.0
_BUFFER_MS = 30
_NOT_FOR_US = ("NULL", "CUSTOM", "JACK")
"""Backends that are never tried: the first two play nowhere, and JACK is for studios."""
_LOUDEST = 32_767
_BYTES_A_SAMPLE = 2


class Cue(NamedTuple):
    """A clip, and when it begins."""

    seconds: float
    clips: Clips
    key: str


class Output(Protocol):
    is_working: bool

    @property
    def lead_in_left(self) -> float:
        """The seconds of silence that would come before a cue that was played now."""

    def play(self, cues: Sequence[Cue], after_the_rest: bool = False) -> None:
        """Returns at once. With no cues, it only cuts off what is playing."""


class NoOutput:
    """Makes no sound, and takes as long over it as a loudspeaker would."""

    def __init__(self) -> None:
        self.is_working = True
        self.lead_in_left = 0.0
        self.playing: list[str] = []

    def play(self, cues: Sequence[Cue], after_the_rest: bool = False) -> None:
        keys = [cue.key for cue in cues]
        self.playing = self.playing + keys if after_the_rest else keys


class Loudspeaker:
    def __init__(self) -> None:
        self.is_working = True
        self._orders: SimpleQueue[tuple[Sequence[Cue], bool] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="loudspeaker", daemon=True)
        self._device: PlaybackDevice | None = None
        self._next_try = 0.0
        self._lock = threading.Lock()
        self._waiting = bytearray()
        self._lead_in = _lead_in_bytes()
        """The bytes of silence still to play. They are apart from `_waiting`, which a new sentence clears."""

    @property
    def is_open(self) -> bool:
        return self._device is not None

    @property
    def lead_in_left(self) -> float:
        return self._lead_in / _BYTES_A_SAMPLE / SAMPLE_RATE

    @property
    def _bytes_to_play(self) -> int:
        return self._lead_in + len(self._waiting)

    def play(self, cues: Sequence[Cue], after_the_rest: bool = False) -> None:
        if cues and self._thread.ident is None:
            self._thread.start()
        if self._thread.is_alive():
            self._orders.put((cues, after_the_rest))

    def close(self) -> None:
        """Closes the device and ends the thread. A device that still calls back would crash Python's exit."""
        if self._thread.is_alive():
            self._orders.put(None)
            self._thread.join(1)

    def _serve(self) -> None:
        while True:
            left = self._bytes_to_play
            try:
                order = self._orders.get(timeout=IDLE_SECONDS if self._device else None)
            except Empty:
                # The device has had nothing to play, or has stopped taking it.
                if self._bytes_to_play == left:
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
            if backend.name == "PULSEAUDIO" and not _pulseaudio_has_an_output():
                continue
            # The device is made in two steps, so that one that fails half way can still be closed.
            device = miniaudio.PlaybackDevice.__new__(miniaudio.PlaybackDevice)
            try:
                miniaudio.PlaybackDevice.__init__(
                    device,
                    nchannels=1,
                    sample_rate=SAMPLE_RATE,
                    buffersize_msec=_BUFFER_MS,
                    backends=[backend],
                    app_name="Fish Classroom",
                )
                feed = self._feed()
                next(feed)
                device.start(feed)
            except miniaudio.MiniaudioError:
                _close_device(device)
            else:
                return device
        raise OSError("no sound device")

    def _feed(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            wanted = _BYTES_A_SAMPLE * frames
            with self._lock:
                silence = min(self._lead_in, wanted)
                self._lead_in -= silence
                taken = bytes(silence) + self._waiting[: wanted - silence]
                del self._waiting[: wanted - silence]
            frames = yield taken.ljust(wanted, b"\0")

    def _shut(self) -> None:
        if self._device:
            _close_device(self._device)
        with self._lock:
            self._waiting.clear()
            self._lead_in = _lead_in_bytes()
        self._device = None


def _lead_in_bytes() -> int:
    return _BYTES_A_SAMPLE * round(LEAD_IN_SECONDS * SAMPLE_RATE)


def _pulseaudio_has_an_output() -> bool:
    """Before 1.73, miniaudio loses a connection for good each time it tries a PulseAudio with no output."""
    import miniaudio

    try:
        return bool(miniaudio.Devices([miniaudio.Backend.PULSEAUDIO]).get_playbacks())
    except miniaudio.MiniaudioError:
        return False
    except UnicodeError:
        # There is an output, and only its name cannot be read.
        return True


def _close_device(device: "PlaybackDevice") -> None:
    """Closes a device and its connection to the sound server.

    Before 1.73, miniaudio leaves that connection (its "context") open, and PulseAudio allows only 64.
    The Linux stick ships 1.70, since later wheels need a newer C library than the stick asks for.
    """
    import miniaudio

    with suppress(Exception):
        device.close()
        context = getattr(device, "_context", None)
        if context is not None:
            device._context = None
            miniaudio.lib.ma_context_uninit(context)


@cache
def _hush_alsa() -> object:
    """Silences ALSA, which with no sound card fills the terminal. The cache keeps the handler alive."""
    import ctypes

    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler


def mixed(cues: Sequence[Cue]) -> "array[int]":
    """The cues as one run of samples. A clip that cannot be read is left out."""
    import miniaudio

    mix = array("h")
    for seconds, clips, key in cues:
        try:
            samples = miniaudio.decode(clips.ogg(key), nchannels=1, sample_rate=SAMPLE_RATE).samples
        except (OSError, miniaudio.DecodeError):
            continue
        start = round(seconds * SAMPLE_RATE)
        mix.frombytes(bytes(_BYTES_A_SAMPLE * max(0, start - len(mix))))
        shared = min(len(mix) - start, len(samples))
        for place in range(shared):
            mix[start + place] = max(-_LOUDEST, min(_LOUDEST, mix[start + place] + samples[place]))
        mix += samples[shared:]
    return mix

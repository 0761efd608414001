"""A private PulseAudio server that records what is played, for the tests and the benchmark."""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from array import array
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Self
from unittest.mock import patch

import miniaudio

from fish_classroom.language.clips import SAMPLE_RATE

_PATIENCE_SECONDS = 30


def is_installed() -> bool:
    return bool(shutil.which("pulseaudio") and shutil.which("parec"))


def wait_until(is_so: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not is_so():
        if time.monotonic() > deadline:
            raise TimeoutError("the sound never got there")
        time.sleep(0.002)


class NullSink:
    """Inside its block, this process can play nowhere else."""

    def __enter__(self) -> Self:
        self._recorded = bytearray()
        self.last_silence = self.first_sound = 0.0
        """By `time.perf_counter`: when the latest sound began, after the latest silence."""
        with ExitStack() as stack:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            socket = Path(folder, "socket")
            own = {"PULSE_SERVER": f"unix:{socket}", "PULSE_COOKIE": f"{folder}/cookie"}
            own |= {"PULSE_RUNTIME_PATH": folder, "PULSE_STATE_PATH": folder}
            stack.enter_context(patch.dict(os.environ, own))
            stack.enter_context(
                patch("miniaudio.get_enabled_backends", lambda: {miniaudio.Backend.PULSEAUDIO})
            )
            self._server = _started(
                stack,
                *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"),
                f"--load=module-null-sink rate={SAMPLE_RATE} channels=1 norewinds=1",
                f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
            )
            wait_until(socket.exists)
            recorder = _started(
                stack,
                "parec",
                "-d",
                "null.monitor",
                f"--rate={SAMPLE_RATE}",
                "--channels=1",
                "--latency-msec=10",
            )
            threading.Thread(target=self._record, args=(recorder,), daemon=True).start()
            wait_until(lambda: self._recorded)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    @property
    def heard(self) -> "array[int]":
        recorded = bytes(self._recorded)
        return array("h", recorded[: len(recorded) // 2 * 2])

    def unplug(self) -> None:
        self._server.kill()
        self._server.wait()

    def _record(self, recorder: "subprocess.Popen[bytes]") -> None:
        assert recorder.stdout
        with recorder.stdout as stream:
            while chunk := stream.read(SAMPLE_RATE // 50):
                self._recorded += chunk
                if not any(chunk):
                    self.last_silence = time.perf_counter()
                elif self.first_sound < self.last_silence:
                    self.first_sound = time.perf_counter()


def _started(stack: ExitStack, *command: str) -> "subprocess.Popen[bytes]":
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    stack.callback(process.wait)
    stack.callback(process.kill)
    return process

"""A stand-in for a teacher's laptop: a screen of its own, an empty home, no Python, perhaps Wine."""

import contextlib
import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from PIL import Image, ImageGrab

from tools.portable import old_wine
from tools.portable.targets import LINUX, WINDOWS

SCREEN = (1366, 768)
APP_NAMES = {"uk": "Рибчина школа", "ru": "Рыбкина школа", "en": "Fish Classroom"}
_PATIENCE_SECONDS = 90
_DIALOG_SECONDS = 2
_SHELL_TOOLS = ("sh", "dirname", "readlink", "mkdir", "mktemp", "cp", "chmod", "mv", "rm")

T = TypeVar("T")


class CheckError(Exception):
    pass


def wait_for(what: str, find: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (found := find()):
        if time.monotonic() > deadline:
            raise CheckError(f"never saw {what}")
        time.sleep(0.05)
    return found


@contextlib.contextmanager
def own_screen(display: str) -> Iterator[None]:
    quiet = subprocess.DEVNULL
    command = ["Xvfb", display, "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*SCREEN), "-noreset"]
    with contextlib.ExitStack() as stack:
        server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=quiet))
        stack.callback(server.terminate)
        if not (server.stdout and server.stdout.readline()):
            raise CheckError(f"Xvfb cannot use display {display}; name another with --display")
        environment = {"DISPLAY": display, "PATH": os.environ["PATH"]}
        manager = stack.enter_context(
            subprocess.Popen("openbox", env=environment, stdout=quiet, stderr=quiet)
        )
        stack.callback(manager.terminate)
        yield


class Laptop:
    """Make it inside a `NullSink`, which is its loudspeaker."""

    def __init__(self, home: Path, display: str, wine: bool) -> None:
        self.home = home
        self.wine = wine
        self._display = display
        self._environment = {"HOME": str(home), "DISPLAY": display}
        self._environment |= {name: os.environ[name] for name in ("PULSE_SERVER", "PULSE_COOKIE")}
        home.mkdir()
        if wine:
            # Wine needs a UTF-8 locale for Cyrillic file names, and none of its optional downloads.
            self._environment |= {"PATH": "/usr/bin:/bin", "LC_CTYPE": "C.UTF-8", "WINEDEBUG": "-all"}
            self._environment |= {"WINEPREFIX": str(home / "wine"), "WINEDLLOVERRIDES": "mscoree,mshtml="}
            self._start(["wineboot", "--init"]).wait()
            old_wine.complete(home / "wine")
        else:
            self._environment["PATH"] = str(home / "bin")
            (home / "bin").mkdir()
            for name in _SHELL_TOOLS:
                (home / "bin" / name).symlink_to(shutil.which(name) or name)

    def path(self, path: Path) -> str:
        """As the app spells it."""
        return "Z:" + str(path).replace("/", "\\") if self.wine else str(path)

    def command(self, stick: Path, *words: str) -> subprocess.CompletedProcess[bytes]:
        program = stick / ("program/fish-classroom.exe" if self.wine else "fish-classroom.sh")
        command = ["wine" if self.wine else "sh", str(program), *words]
        return subprocess.run(command, env=self._environment, cwd=self.home, input=b"", capture_output=True)

    def start_in_wine(self, *words: str) -> subprocess.Popen[bytes]:
        return self._start(["wine", *words])

    def start_python(self, stick: Path, *words: str) -> subprocess.Popen[bytes]:
        python = str(stick / "program" / (WINDOWS if self.wine else LINUX).interpreters[0])
        return self._start(["wine", python, *words] if self.wine else [python, *words])

    @contextlib.contextmanager
    def running(self, place: Path, **variables: str) -> Iterator[None]:
        """Starts the app as a double click does, in its folder or on a shortcut, and ends it by a kill."""
        if self.wine:
            program = place if place.is_file() else place / "Fish Classroom.exe"
            process = self._start(["wine", "start", "/unix", str(program)], **variables)
        else:
            process = self._start(["sh", str(place / "fish-classroom.sh")], **variables)
        try:
            self._xdotool("windowactivate", "--sync", wait_for("the window", self._find_window))
            yield
        finally:
            process.kill()
            process.wait()
            self.switch_off()
            wait_for("the window go", lambda: not self._find_window())

    def switch_off(self) -> None:
        if self.wine:
            self._start(["wineserver", "--kill"]).wait()
            self._start(["wineserver", "--wait"]).wait()

    def area(self) -> tuple[int, int, int, int]:
        """Left, top, width and height."""
        return wait_for("the window", self._find_area)

    def _find_area(self) -> tuple[int, int, int, int] | None:
        # Looked up afresh, since Tk on Windows makes a new window for the full screen.
        window = self._find_window()
        lines = self._ask("xwininfo", "-id", window).splitlines() if window else []
        facts = dict(line.strip().partition(":")[::2] for line in lines)
        if "Width" not in facts:
            return None
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        left, top, width, height = (int(facts[name]) for name in names)
        return left, top, width, height

    def picture(self) -> Image.Image:
        left, top, width, height = self.area()
        return ImageGrab.grab((left, top, left + width, top + height), xdisplay=self._display)

    def click(self, x: int, y: int) -> None:
        left, top, _, _ = self.area()
        aim, away = ("mousemove", str(left + x), str(top + y)), ("mousemove", str(left + 2), str(top + 2))
        self._xdotool(*aim, "click", "1", *away)

    def press(self, key: str) -> None:
        self._xdotool("key", key)

    @contextlib.contextmanager
    def choosing(self, path: Path) -> Iterator[None]:
        """Types the path into the file dialog that the block opens."""
        window = self._xdotool("getactivewindow")
        yield
        wait_for("a file dialog", lambda: self._xdotool("getactivewindow") not in ("", window))
        time.sleep(_DIALOG_SECONDS)
        self._xdotool("key", "Home", "shift+End", "BackSpace")
        self._xdotool("type", self.path(path))
        self.press("Return")

    def title(self) -> str:
        """Of the window that has the keyboard."""
        return self._xdotool("getactivewindow", "getwindowname").strip()

    def whole_screen(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self._display)

    def _find_window(self) -> str:
        # The search reads only the legacy title, in which Tk with no locale cannot write Cyrillic.
        windows = self._xdotool("search", "--onlyvisible", "--name", ".").split()
        titles = {window: self._xdotool("getwindowname", window).strip() for window in windows}
        return next((window for window, title in titles.items() if title in APP_NAMES.values()), "")

    def _xdotool(self, *words: str) -> str:
        return self._ask("xdotool", *words)

    def _ask(self, *command: str) -> str:
        environment = {**os.environ, "DISPLAY": self._display, "LC_ALL": "C.UTF-8"}
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout

    def _start(self, command: list[str], **variables: str) -> subprocess.Popen[bytes]:
        quiet, environment = subprocess.DEVNULL, self._environment | variables
        return subprocess.Popen(command, env=environment, cwd="/", stdin=quiet, stdout=quiet, stderr=quiet)

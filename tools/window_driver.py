"""Drives the real Tk window with mouse and key events."""

import time
from collections.abc import Callable
from pathlib import Path

from fish_classroom.storage.session import Session
from fish_classroom.ui.launch import new_root
from fish_classroom.ui.routes import route
from fish_classroom.ui.shell.controls import SLOW_TAP_SECONDS
from fish_classroom.ui.shell.loudspeaker import NoOutput, Output
from fish_classroom.ui.shell.scene import Action
from fish_classroom.ui.shell.window import Window
from fish_classroom.ui.warm_up import warm_up
from tools.driver import BaseDriver, point_on

_PATIENCE_SECONDS = 60


class WindowDriver(BaseDriver):
    def __init__(
        self, folder: Path, language: str, pixels: tuple[int, int], output: Output | None = None
    ) -> None:
        self.errors: list[BaseException] = []
        self.root = new_root()
        self.root.report_callback_exception = lambda _kind, error, _trace: self.errors.append(error)
        self.session = Session(folder, language)
        self.skipped = 0.0
        """Seconds by which the window's clock is ahead."""
        self.window = Window(
            self.root, self.session, route, warm_up(language), output or NoOutput(), self._now
        )
        self.opened: list[Path] = []
        """What a viewer would have shown."""
        self.window.documents = folder / "documents"
        self.window.open_file = lambda path, failed: self.opened.append(path)  # type: ignore[method-assign]
        self.navigator = self.window.navigator
        self.resize(pixels)
        assert self.window.loop
        self.loop = self.window.loop

    def _now(self) -> float:
        return time.perf_counter() + self.skipped

    def wait_until(self, is_so: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        self.root.update()
        while not is_so():
            if time.monotonic() > deadline:
                raise TimeoutError("the window never got there")
            time.sleep(0.001)
            self.root.update()

    def let_it_tick(self) -> None:
        """Each input puts off the window's next tick by 1 ms, so inputs with no gap would stop its work."""
        time.sleep(0.002)
        self.root.update()

    def settle(self) -> None:
        self.wait_until(lambda: self.window.is_idle)

    def do(self, action: Action | None = None) -> None:
        self.window.perform(action)
        self.settle()

    def resize(self, pixels: tuple[int, int]) -> None:
        self.root.geometry("{}x{}+0+0".format(*pixels))
        self.wait_until(lambda: self.window.loop and self.window.loop.frame.pixels == pixels)

    def click(self, *ids: str) -> None:
        """Does not wait for the cards to land: children do not."""
        for id in ids:
            self.click_at(*point_on(self.scene, id))

    def click_at(self, x: int, y: int, times: int = 1) -> None:
        """The clock skips ahead first, so that this is never the end of an earlier double click."""
        self.skipped += SLOW_TAP_SECONDS
        for event in ("<Motion>", *("<ButtonPress-1>", "<ButtonRelease-1>") * times):
            self.window.canvas.event_generate(event, x=x, y=y)
        self.root.update()

    def take_focus(self) -> None:
        canvas = self.window.canvas
        if self.root.focus_get() is not canvas:
            canvas.focus_force()
            self.wait_until(lambda: self.root.focus_get() is canvas)

    def press(self, *keys: str, repeats: int = 0) -> None:
        self.take_focus()
        for key in keys:
            *modifiers, name = key.split("-")
            for kind in (*["KeyPress"] * (1 + repeats), "KeyRelease"):
                self.window.canvas.event_generate(f"<{'-'.join([*modifiers, kind, name])}>")
            self.root.update()

    def close(self) -> None:
        self.window.close()

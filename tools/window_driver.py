"""Drives the real Tk window with mouse and key events."""

import time
from collections.abc import Callable
from pathlib import Path

from fish_classroom.storage.settings import SettingsStore
from fish_classroom.ui.launch import new_root
from fish_classroom.ui.shell.loop import Stage
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.window import Window
from tools.driver import point_on

_PATIENCE_SECONDS = 60


class WindowDriver:
    def __init__(self, folder: Path, language: str, pixels: tuple[int, int]) -> None:
        self.errors: list[BaseException] = []
        self.root = new_root()
        self.root.report_callback_exception = lambda _kind, error, _trace: self.errors.append(error)
        self.window = Window(self.root, folder, SettingsStore(folder), language)
        self.app = self.window.app
        self._closed = False
        self.resize(pixels)

    @property
    def stage(self) -> Stage:
        assert self.window.stage
        return self.window.stage

    @property
    def scene(self) -> Scene:
        return self.stage.scene

    @property
    def texts(self) -> list[str]:
        return [writing.text for writing in self.scene.writings]

    def has(self, id: str) -> bool:
        return id in self.scene.targets

    def wait_until(self, is_so: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        self.root.update()
        while not is_so():
            if time.monotonic() > deadline:
                raise TimeoutError("the window never got there")
            time.sleep(0.001)
            self.root.update()

    def settle(self) -> None:
        self.wait_until(lambda: self.window.is_idle)

    def resize(self, pixels: tuple[int, int]) -> None:
        self.root.geometry("{}x{}+0+0".format(*pixels))
        self.wait_until(lambda: self.window.stage and self.stage.frame.pixels == pixels)

    def click(self, *ids: str) -> None:
        """Does not wait for the cards to land: children do not."""
        for id in ids:
            self.click_at(*point_on(self.scene, id))

    def click_at(self, x: int, y: int) -> None:
        for event in ("<Motion>", "<ButtonPress-1>", "<ButtonRelease-1>"):
            self.window.canvas.event_generate(event, x=x, y=y)
        self.root.update()

    def press(self, *keys: str) -> None:
        canvas = self.window.canvas
        if self.root.focus_get() is not canvas:
            canvas.focus_force()
            self.wait_until(lambda: self.root.focus_get() is canvas)
        for key in keys:
            *modifiers, name = key.split("-")
            for kind in ("KeyPress", "KeyRelease"):
                canvas.event_generate(f"<{'-'.join([*modifiers, kind, name])}>")
            self.root.update()

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self.window.close()

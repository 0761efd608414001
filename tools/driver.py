"""Drives the app with no window, for screenshots and for checks of the layout."""

from collections.abc import Sequence
from itertools import count, product
from pathlib import Path

from PIL import Image

from fish_classroom.drawing.sheet import Node, paint
from fish_classroom.storage.settings import SettingsStore
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.backdrop import backdrop
from fish_classroom.ui.shell.loop import Stage
from fish_classroom.ui.shell.scene import Key, Scene
from fish_classroom.ui.shell.screen import Screen


class StandInHost:
    """Answers for the window: `pasted` is the clipboard, and `chosen` is what any file dialog returns."""

    def __init__(self) -> None:
        self.fullscreen = False
        self.pasted = ""
        self.chosen: Path | None = None

    def clipboard(self) -> str:
        return self.pasted

    def ask_file(self, title: str, patterns: str) -> Path | None:
        return self.chosen

    def ask_new_file(self, title: str, name: str) -> Path | None:
        return self.chosen

    def ask_folder(self, title: str) -> Path | None:
        return self.chosen


class Driver:
    """The real app and stage. Pixels are painted only when `picture` asks for them."""

    def __init__(self, folder: Path, language: str = "en", pixels: tuple[int, int] = (1024, 768)) -> None:
        self.host = StandInHost()
        self.app = App(self.host, folder, SettingsStore(folder), language)
        seconds = count()
        self.stage = Stage(self.app, pixels, _LazyFrame, lambda: float(next(seconds)))
        self.settle()

    @property
    def scene(self) -> Scene:
        return self.stage.scene

    @property
    def texts(self) -> list[str]:
        return [writing.text for writing in self.scene.writings]

    def has(self, id: str) -> bool:
        return id in self.scene.targets

    def settle(self) -> None:
        while self.stage.is_busy:
            self.stage.tick()

    def redraw(self) -> None:
        self.stage.redraw()
        self.settle()

    def open(self, screen: Screen) -> None:
        self.app.perform(lambda: self.app.open(screen))
        self.redraw()

    def click(self, *ids: str) -> None:
        for id in ids:
            self.stage.click(*point_on(self.scene, id))
            self.stage.point(None)
            self.settle()

    def press(self, *names: str) -> None:
        for name in names:
            self.stage.key(Key(name.removeprefix("Control-"), control=name.startswith("Control-")))
            self.settle()

    def type(self, text: str) -> None:
        for char in text:
            self.stage.key(Key(char, char))
        self.settle()

    def picture(self) -> Image.Image:
        frame = self.stage.frame
        assert isinstance(frame, _LazyFrame)
        return whole_picture(frame.pixels, frame.nodes)


def whole_picture(pixels: tuple[int, int], nodes: Sequence[Node]) -> Image.Image:
    image = Image.new("RGB", pixels)
    paint([*backdrop(pixels), *nodes], image)
    return image


class _LazyFrame:
    def __init__(self, pixels: tuple[int, int]) -> None:
        self.pixels = pixels
        self.nodes: Sequence[Node] = ()

    def show(self, nodes: Sequence[Node]) -> None:
        self.nodes = nodes


def point_on(scene: Scene, id: str) -> tuple[int, int]:
    """A pixel of this target that no other covers."""
    rect = scene.targets[id].rect
    for across, down in product((0.5, 0.1, 0.9), repeat=2):
        x, y = rect.x + rect.w * across, rect.y + rect.h * down
        top = next(target for target in reversed(scene.targets.values()) if target.rect.contains(x, y))
        if top.id == id:
            return round(x * scene.scale), round(y * scene.scale)
    raise LookupError(f"{id} is covered by other targets")

"""The four experiments of the chance lab, each with its presets."""

from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.language.message import Message
from fish_classroom.teaching.lab.experiment import Kind
from fish_classroom.teaching.lab.presets import PRESETS
from fish_classroom.ui.screens.lab.experiment import open_preset
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import GAP, TARGET, Style, button, panel
from fish_classroom.ui.widgets.clicker import choose_by_clicker
from fish_classroom.ui.widgets.guide import Guide
from fish_classroom.ui.widgets.top_bar import top_bar

_COVERS = {
    Kind.FLIP: (theme.SAFE_FILL, ("fish-1", "back-little-fish", "cuttlefish")),
    Kind.DIE: (theme.SAND, ("die-1", "die-2", "die-3")),
    Kind.ASK: (theme.WRONG_FILL, ("animal-1", "back-go-fish", "animal-6")),
    Kind.RACE: (theme.LIT_FILL, ("fish-5", "trophy", "robot")),
}


class LabMenuScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.guide = Guide(app)

    def draw(self, scene: Scene) -> None:
        page = top_bar(self.app, scene, Message("lab.title"))
        room = self.guide.draw(scene, page, (Message("lab.pick"),))
        for kind, cell in zip(Kind, room.grid(2, 2, GAP), strict=True):
            self._draw_kind(scene, cell, kind)
        choose_by_clicker(self.app, scene, self.guide, [f"preset.{name}" for name in PRESETS])

    def _draw_kind(self, scene: Scene, rect: Rect, kind: Kind) -> None:
        panel(scene, rect)
        buttons, cover = rect.inset(GAP).cut_bottom(TARGET, 8)
        ground, pictures = _COVERS[kind]
        scene.box(cover, ground, radius=14)
        scene.target(f"kind.{kind}", cover, partial(open_preset, self.app, kind.value))
        title, art = cover.inset(GAP, 4).cut_top(44)
        scene.text(kind.heading, title, 32, bold=True)
        for picture, place in zip(pictures, art.inset(20, 4).columns(len(pictures), GAP), strict=True):
            scene.picture(picture, place)
        presets = {name: preset for name, preset in PRESETS.items() if preset.kind is kind}
        for (name, preset), cell in zip(presets.items(), buttons.columns(len(presets), 6), strict=True):
            style: Style = "accent" if name == Kind.FLIP else "plain"
            button(
                scene, f"preset.{name}", cell, preset.label, partial(open_preset, self.app, name), style=style
            )

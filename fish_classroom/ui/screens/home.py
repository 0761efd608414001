"""The first screen: the two games as big pictures."""

from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.language.message import Message
from fish_classroom.ui import routes
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import GAP, TARGET, Style, button
from fish_classroom.ui.widgets.top_bar import language_buttons

_POSTERS = {
    "little_fish": ("#d5f0f6", ("fish-4", "fish-3", "fish-1")),
    "go_fish": ("#fdeedb", ("animal-1", "animal-5", "animal-10")),
}
"""By the game's name, so that this screen shows before any rules are loaded."""


class HomeScreen(Screen):
    def draw(self, scene: Scene) -> None:
        app = self.app
        page = scene.rect.centred(min(scene.rect.w, 1300), min(scene.rect.h, 860)).inset(24, 16)
        bar, page = page.cut_top(TARGET, 12)
        languages, title = bar.cut_right(450, GAP)
        icon, title = title.cut_left(TARGET, 14)
        scene.picture("icon", icon)
        scene.text(Message("ui.title"), title, 42, bold=True, align="left")
        language_buttons(app, scene, languages, short=False)

        children, page = page.cut_top(TARGET, 14)
        self._draw_children(scene, children)

        can_continue = app.saves.exist()
        footer, games = page.cut_bottom(76, 16)
        for number, (name, card) in enumerate(zip(_POSTERS, games.columns(len(_POSTERS), 24), strict=True)):
            self._draw_game(scene, card, name, is_default=not number and not can_continue)
        entries = [
            ("continue", "play", Message("ui.continue"), routes.resume),
            ("lab", "lab", Message("ui.lab"), routes.open_lab_menu),
            ("teacher", "teacher", Message("ui.teacher"), routes.open_teacher_menu),
        ][not can_continue :]
        for (id, glyph, label, route), cell in zip(entries, footer.columns(len(entries), 24), strict=True):
            style: Style = "accent" if id == "continue" else "plain"
            button(scene, id, cell, label, partial(route, app), glyph=glyph, style=style, size=26)

    def _draw_children(self, scene: Scene, row: Rect) -> None:
        app = self.app
        settings, row = row.cut_right(250, GAP)
        label = Message("ui.settings")
        button(
            scene, "settings", settings, label, partial(routes.open_settings, app), glyph="settings", size=22
        )
        who, following = row._replace(w=min(row.w, 760)).columns(2, GAP)
        names = dict(app.named_children())
        name = names.get(app.child_id, Message("ui.who.guest"))
        button(scene, "who", who, name, partial(routes.open_who, app), glyph="child", size=24)
        ids = list(names)
        next_id = ids[(ids.index(app.child_id) + 1) % len(ids) if app.child else 0] if ids else app.child_id
        if next_id != app.child_id:
            label = Message("ui.who.next", name=names[next_id])
            button(
                scene, "next_child", following, label, partial(app.pass_to, next_id), glyph="next", size=22
            )

    def _draw_game(self, scene: Scene, card: Rect, name: str, is_default: bool) -> None:
        ground, (left, right, middle) = _POSTERS[name]
        scene.box(card, theme.SHADOW, radius=30)
        scene.box(card._replace(h=card.h - 5), theme.PAPER, theme.LINE, 30, 1.5)
        buttons, rest = card.inset(18).cut_bottom(96, 12)
        tagline, rest = rest.cut_bottom(34)
        title, poster = rest.cut_bottom(60, 4)
        scene.box(poster, ground, radius=20)
        stage = poster.inset(12).fitted(1.55)
        scene.picture(left, stage.part(0, 0.02, 0.33, 0.52))
        scene.picture(right, stage.part(0.67, 0.02, 0.33, 0.52))
        scene.picture(middle, stage.part(0.27, 0.3, 0.46, 0.7))
        scene.text(Message(f"ui.game.{name}"), title, 44, bold=True)
        scene.text(Message(f"ui.tagline.{name}"), tagline, 23, colour=theme.MUTED)
        play = partial(routes.open_setup, self.app, name)
        scene.target(f"poster.{name}", poster, play, quiet=True)
        learn, middle_cell, puzzles = buttons.columns(3, GAP)
        open_path = partial(routes.open_path, self.app, name)
        button(scene, f"learn.{name}", learn, Message("ui.learn"), open_path, glyph="learn")
        button(
            scene,
            f"play.{name}",
            middle_cell,
            Message("ui.play"),
            play,
            glyph="play",
            style="accent",
            default=is_default,
        )
        open_puzzles = partial(routes.open_puzzles, self.app, name)
        button(scene, f"puzzles.{name}", puzzles, Message("ui.puzzles"), open_puzzles, glyph="puzzle")

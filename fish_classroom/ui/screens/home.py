"""The first screen: the two games as big pictures."""

from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, TARGET, THIN, WIDE
from fish_classroom.language.message import Message
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import Style, button
from fish_classroom.ui.widgets.top_bar import language_buttons

_POSTERS = {
    "little_fish": ("#d5f0f6", ("fish-4", "fish-3", "fish-1")),
    "go_fish": ("#fdeedb", ("animal-1", "animal-5", "animal-10")),
}
"""By the game's name, so that this screen shows before any rules are loaded."""


class HomeScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator

    def returned(self) -> None:
        self.navigator.session.look_again()

    def refresh(self) -> None:
        self._can_continue = self.navigator.session.learner.saves.exist()

    def draw(self, scene: Scene) -> None:
        navigator = self.navigator
        page = scene.rect.centred(min(scene.rect.w, 1300), min(scene.rect.h, 860)).inset(24, 16)
        bar, page = page.cut_top(TARGET, GAP)
        languages, title = bar.cut_right(450, GAP)
        icon, title = title.cut_left(TARGET, WIDE)
        scene.picture("icon", icon)
        scene.text(Message("ui.title"), title, theme.TITLE, bold=True, align="left")
        language_buttons(navigator, scene, languages)

        children, page = page.cut_top(TARGET, WIDE)
        self._draw_children(scene, children)

        can_continue = self._can_continue
        footer, games = page.cut_bottom(76, WIDE)
        for number, (name, card) in enumerate(zip(_POSTERS, games.columns(len(_POSTERS), WIDE), strict=True)):
            self._draw_game(scene, card, name, is_default=not number and not can_continue)
        entries = [
            ("continue", "play", Message("ui.continue"), to.Page.CONTINUE),
            ("lab", "lab", Message("ui.lab"), to.Page.LAB),
            ("teacher", "teacher", Message("ui.teacher"), to.Page.TEACHER),
        ][not can_continue :]
        for (id, glyph, label, route), cell in zip(entries, footer.columns(len(entries), WIDE), strict=True):
            style: Style = "accent" if id == "continue" else "plain"
            button(scene, id, cell, label, navigator.link(route), glyph=glyph, style=style, size=theme.BODY)

    def _draw_children(self, scene: Scene, row: Rect) -> None:
        navigator = self.navigator
        settings, row = row.cut_right(250, GAP)
        label = Message("ui.settings")
        button(
            scene,
            "settings",
            settings,
            label,
            navigator.link(to.Page.SETTINGS),
            glyph="settings",
            size=theme.LABEL,
        )
        who, following = row._replace(w=min(row.w, 760)).columns(2, GAP)
        names = dict(navigator.session.named_children())
        name = names.get(navigator.session.learner.id, Message("ui.who.guest"))
        button(scene, "who", who, name, navigator.link(to.Page.WHO), glyph="child", size=theme.LABEL)
        ids = list(names)
        next_id = (
            ids[
                (ids.index(navigator.session.learner.id) + 1) % len(ids)
                if navigator.session.learner.id
                else 0
            ]
            if ids
            else navigator.session.learner.id
        )
        if next_id != navigator.session.learner.id:
            label = Message("ui.who.next", name=names[next_id])
            button(
                scene,
                "next_child",
                following,
                label,
                partial(navigator.session.pass_to, next_id),
                glyph="next",
                size=theme.LABEL,
            )

    def _draw_game(self, scene: Scene, card: Rect, name: str, is_default: bool) -> None:
        ground, (left, right, middle) = _POSTERS[name]
        scene.box(card, theme.SHADOW, radius=30)
        scene.box(card._replace(h=card.h - 5), theme.PAPER, theme.LINE, 30, 1.5)
        buttons, rest = card.inset(18).cut_bottom(96, GAP)
        tagline, rest = rest.cut_bottom(34)
        title, poster = rest.cut_bottom(60, THIN)
        scene.box(poster, ground, radius=20)
        stage = poster.inset(12).fitted(1.55)
        scene.picture(left, stage.part(0, 0.02, 0.33, 0.52))
        scene.picture(right, stage.part(0.67, 0.02, 0.33, 0.52))
        scene.picture(middle, stage.part(0.27, 0.3, 0.46, 0.7))
        scene.text(Message(f"ui.game.{name}"), title, theme.TITLE, bold=True)
        scene.text(Message(f"ui.tagline.{name}"), tagline, theme.LABEL, colour=theme.MUTED)
        play = self.navigator.link(to.Play(name))
        scene.target(f"poster.{name}", poster, play, quiet=True)
        learn, middle_cell, puzzles = buttons.columns(3, GAP)
        open_path = self.navigator.link(to.LessonPath(name))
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
        open_puzzles = self.navigator.link(to.PuzzleMenu(name))
        button(scene, f"puzzles.{name}", puzzles, Message("ui.puzzles"), open_puzzles, glyph="puzzle")

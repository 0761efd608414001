"""How the app tells and shows things."""

from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, TARGET, WIDE
from fish_classroom.language.catalog import LANGUAGES
from fish_classroom.language.message import Message, Words
from fish_classroom.teaching.guidance.activity import level_of
from fish_classroom.teaching.table.levels import LEVELS_AS_OFFERED, choose_level
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import button, choice_row, panel, switch
from fish_classroom.ui.widgets.top_bar import language_name, top_bar


class SettingsScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator

    def draw(self, scene: Scene) -> None:
        navigator, settings = self.navigator, self.navigator.session.settings
        page = top_bar(navigator, scene, Message("ui.settings"))
        footer, page = page.centred(min(page.w, 1200), page.h).cut_bottom(72, WIDE)
        play, classroom = page.columns(2, WIDE)

        rows = self._section(scene, play, Message("ui.settings.play"))
        for name, row in zip(("motion", "every_step", "warnings"), rows, strict=False):
            self._switch(scene, row, name)
        scene.text(Message("ui.settings.level"), rows[3].cut_bottom(36)[0], theme.LABEL, align="left")
        learner = navigator.session.learner
        levels = [(level, Message(f"ui.level.{level}")) for level in LEVELS_AS_OFFERED]
        choice_row(
            scene, "level", rows[4], levels, level_of(learner), partial(choose_level, learner), theme.NOTE
        )

        rows = self._section(scene, classroom, Message("ui.settings.classroom"))
        switch(
            scene,
            "projector",
            rows[0],
            Message("ui.setting.projector"),
            settings.projector,
            navigator.project,
        )
        fill = partial(setattr, navigator.host, "fullscreen")
        switch(
            scene, "fullscreen", rows[1], Message("ui.settings.fullscreen"), navigator.host.fullscreen, fill
        )
        self._switch(scene, rows[2], "cover_chances")
        scene.text(
            Message("ui.settings.second_language"), rows[3].cut_bottom(36)[0], theme.LABEL, align="left"
        )
        seconds: list[tuple[str, Words]] = [("", Message("ui.settings.none"))]
        seconds += [(language, language_name(language, short=True)) for language in LANGUAGES]
        choice_row(
            scene,
            "second",
            rows[4],
            seconds,
            settings.second_language,
            lambda to: navigator.session.change(second_language=to),
            theme.NOTE,
        )

        button(
            scene,
            "done",
            footer.centred(300, footer.h),
            Message("ui.done"),
            navigator.back,
            glyph="check",
            style="accent",
        )

    def _section(self, scene: Scene, rect: Rect, title: Message) -> list[Rect]:
        rect = rect.centred(rect.w, min(rect.h, 520))
        panel(scene, rect)
        heading, room = rect.inset(18).cut_top(48, GAP)
        scene.text(title, heading, theme.HEADING, bold=True, align="left")
        return [row._replace(h=max(TARGET, row.h)) for row in room.rows(5, GAP)]

    def _switch(self, scene: Scene, rect: Rect, name: str) -> None:
        on = getattr(self.navigator.session.settings, name)
        switch(
            scene,
            name,
            rect,
            Message(f"ui.setting.{name}"),
            on,
            lambda on: self.navigator.session.change(**{name: on}),
        )

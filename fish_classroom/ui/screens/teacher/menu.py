"""All that a teacher needs, one click from here."""

from collections.abc import Callable
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.language.message import Message
from fish_classroom.ui import routes
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import button_face, switch
from fish_classroom.ui.widgets.top_bar import top_bar

_ENTRIES: tuple[tuple[str, str, Callable[[App], None]], ...] = (
    ("plans", "teacher", routes.open_plans),
    ("print", "print", routes.open_printing),
    ("real_cards", "cards", routes.open_real_cards),
    ("class", "people", routes.open_class_list),
    ("saved", "folder", routes.open_saved_games),
    ("settings", "settings", routes.open_settings),
)


class TeacherMenuScreen(Screen):
    def draw(self, scene: Scene) -> None:
        app = self.app
        page = top_bar(app, scene, Message("ui.teacher"))
        footer, tiles = page.centred(min(page.w, 1240), min(page.h, 760)).cut_bottom(76, 16)
        for number, ((name, glyph, route), cell) in enumerate(
            zip(_ENTRIES, tiles.grid(3, 2, 16), strict=True)
        ):
            face, _ = button_face(scene, cell)
            picture, words = face.inset(14, 16).cut_top(face.h * 0.38, 8)
            scene.mark("disc", picture, theme.SEATS[number] if number else theme.ACCENT)
            scene.glyph(glyph, picture.inset(0, picture.h * 0.21))
            title, about = words.cut_top(46, 2)
            scene.text(Message(f"ui.menu.{name}.title"), title, 31, bold=True)
            scene.text(Message(f"ui.menu.{name}.about"), about, 22, colour=theme.MUTED, top=True)
            scene.target(name, cell, partial(route, app), default=not number)
        projector, cover = footer.columns(2, 16)
        switch(
            scene,
            "projector",
            projector,
            Message("ui.setting.projector"),
            app.settings.projector,
            app.project,
        )
        label, covered = Message("ui.setting.cover_chances"), app.settings.cover_chances
        switch(scene, "cover_chances", cover, label, covered, lambda on: app.change(cover_chances=on))

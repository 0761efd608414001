"""Who is at the laptop?"""

from functools import partial

from fish_classroom.drawing.theme import GAP, WIDE
from fish_classroom.language.message import Message, Words
from fish_classroom.language.names import LONGEST_NAME
from fish_classroom.language.typed import tidy
from fish_classroom.storage.roster import GUEST, MOST_CHILDREN
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.notices import Notice
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import Style, button
from fish_classroom.ui.widgets.pager import Pager
from fish_classroom.ui.widgets.text_field import text_field
from fish_classroom.ui.widgets.top_bar import top_bar

_COLUMNS, _ROWS = 4, 7


class WhoScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        navigator.session.look_again()
        self.pager = Pager()
        self.typed = ""

    def draw(self, scene: Scene) -> None:
        navigator = self.navigator
        page = top_bar(navigator, scene, Message("ui.who.title"))
        footer, names = page.cut_bottom(72, WIDE)
        pages, footer = footer.cut_right(270, WIDE)
        add, field = footer.cut_right(220, GAP)
        everybody: list[tuple[str, Words]] = [
            (GUEST, Message("ui.who.guest")),
            *navigator.session.named_children(),
        ]
        shown = self.pager.draw(scene, pages, everybody, _COLUMNS * _ROWS)
        cells = names.grid(_COLUMNS, _ROWS, GAP) if len(everybody) > 12 else names.grid(3, 5, WIDE)
        for (id, name), cell in zip(shown, cells, strict=False):
            is_current = id == navigator.session.learner.id
            style: Style = "chosen" if is_current else "plain"
            pick = partial(self._pick, id)
            button(
                scene,
                f"child.{id or 'guest'}",
                cell,
                name,
                pick,
                style=style,
                default=is_current and not self.typed,
            )
        type_name = partial(setattr, self, "typed")
        prompt = Message("ui.who.new")
        text_field(
            navigator, scene, "name", field, self.typed, type_name, placeholder=prompt, longest=LONGEST_NAME
        )
        style = "accent" if tidy(self.typed) else "dim"
        button(scene, "add", add, Message("ui.who.add"), self._add, glyph="plus", style=style)

    def _pick(self, id: str) -> None:
        self.navigator.session.pass_to(id)
        self.navigator.back()

    def _add(self) -> None:
        name = tidy(self.typed)
        if not name:
            self.navigator.focus = "name"
        elif len(self.navigator.session.roster.children) >= MOST_CHILDREN:
            self.navigator.notify(
                Notice(Message("ui.who.full.title"), (Message("ui.who.full.why", limit=MOST_CHILDREN),))
            )
        else:
            self.navigator.attempt(lambda: self._pick(self.navigator.session.roster.add([name])[0].id))

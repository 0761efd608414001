"""A long list, a page at a time. There is no scrolling or dragging."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import THIN
from fish_classroom.language.message import Message
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import button

Item = TypeVar("Item")


class Pager:
    def __init__(self) -> None:
        self.page = 0

    def shown(self, items: Sequence[Item], to_a_page: int) -> Sequence[Item]:
        page = min(self.page, max(len(items) - 1, 0) // to_a_page)
        return items[page * to_a_page : (page + 1) * to_a_page]

    def draw(self, scene: Scene, rect: Rect, items: Sequence[Item], to_a_page: int) -> Sequence[Item]:
        """Draws the page buttons, if there is more than one page, and returns the items that show."""
        pages = max(1, ceil(len(items) / to_a_page))
        page = min(self.page, pages - 1)

        def turn(by: int) -> None:
            self.page = (page + by) % pages

        if pages > 1:
            earlier, rest = rect.cut_left(72, THIN)
            later, middle = rest.cut_right(72, THIN)
            button(scene, "page.earlier", earlier, "", lambda: turn(-1), glyph="back", state=page)
            scene.text(Message("ui.page", page=page + 1, pages=pages), middle, theme.LABEL, bold=True)
            button(scene, "page.later", later, "", lambda: turn(1), glyph="next", state=page)
            scene.forward, scene.backward = partial(turn, 1), partial(turn, -1)
        return self.shown(items, to_a_page)

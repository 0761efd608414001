"""A long list, a page at a time. There is no scrolling or dragging."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from fish_classroom.drawing.geometry import Rect
from fish_classroom.language.message import Message
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import button

Item = TypeVar("Item")


class Pager:
    def __init__(self) -> None:
        self.page = 0

    def draw(self, scene: Scene, rect: Rect, items: Sequence[Item], to_a_page: int) -> Sequence[Item]:
        """Draws the page buttons, if there is more than one page, and returns the items that show."""
        pages = max(1, ceil(len(items) / to_a_page))
        self.page = min(self.page, pages - 1)

        def turn(by: int) -> None:
            self.page = (self.page + by) % pages

        if pages > 1:
            earlier, rest = rect.cut_left(72, 4)
            later, middle = rest.cut_right(72, 4)
            button(scene, "page.earlier", earlier, "", lambda: turn(-1), glyph="back", keys=("Prior",))
            scene.text(Message("ui.page", page=self.page + 1, pages=pages), middle, 24, bold=True)
            button(scene, "page.later", later, "", lambda: turn(1), glyph="next", keys=("Next",))
        return items[self.page * to_a_page :][:to_a_page]

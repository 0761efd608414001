"""What is drawn around an activity's prompt, and where it can lead."""

from collections.abc import Mapping
from typing import ClassVar

from fish_classroom.drawing.geometry import Rect
from fish_classroom.games.protocol import Position
from fish_classroom.storage.saves import Save
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.ui.boards.board import Touch
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.options import DrawCard
from fish_classroom.ui.widgets.top_bar import Tool, ways_out


class Scenery:
    """One for each sort of activity. It holds no state of its own."""

    keys: ClassVar[Mapping[str, Spot]] = {}
    draw_card: DrawCard | None = None

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator

    @property
    def has_side(self) -> bool:
        return True

    @property
    def narrowest_cards(self) -> float:
        """With any, the options get the whole width of the page."""
        return 0

    def draw_cards(self, scene: Scene, rect: Rect, touch: Touch, is_covered: bool) -> None:
        raise NotImplementedError

    def draw_side(self, scene: Scene, rect: Rect, touch: Touch) -> None:
        """Inside a panel that is already drawn."""

    @property
    def position(self) -> Position | None:
        """What lies on the table, for "what if"."""
        return None

    def room_for_options(self, row: Rect) -> Rect:
        return row

    def ways_out(self) -> list[Tool]:
        return ways_out(self.navigator)

    def tools(self, act: Touch) -> list[Tool]:
        return []

    def opened(self, save: Save | None) -> None:
        """Its screen is now on top."""

    def follow(self, spot: Spot, save: Save | None) -> None:
        """The activity has taken this act. Some acts also lead to another screen."""

"""What is drawn around an activity's prompt, and where it can lead."""

from collections.abc import Mapping

from fish_classroom.drawing.geometry import Rect
from fish_classroom.games.protocol import Position
from fish_classroom.storage.saves import Save, SaveKeeper
from fish_classroom.teaching.guidance.advice import Advice
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.ui.boards.board import OnTouch
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.options import DrawCard
from fish_classroom.ui.widgets.top_bar import Tool, ways_out


class Scenery:
    """Each sort of activity has a scenery, which holds no state of its own."""

    draw_card: DrawCard | None = None
    leads_others = False
    """Whether it opens screens one after another, as a lesson plan does."""

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator

    @property
    def keys(self) -> Mapping[str, Spot]:
        return {}

    @property
    def options_height(self) -> float:
        return 72

    @property
    def projected_lines(self) -> int:
        """The lines that the guide keeps room for on the projector, so that the table stands still."""
        return 2

    def has_side(self, advice: Advice) -> bool:
        return True

    @property
    def narrowest_cards(self) -> float:
        """With any, the options get the whole width of the page."""
        return 0

    def draw_cards(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        raise NotImplementedError

    def draw_side(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        """What lies on the water beside the cards."""

    @property
    def position(self) -> Position | None:
        """What lies on the table, for "what if"."""
        return None

    def room_for_options(self, row: Rect) -> Rect:
        return row

    def ways_out(self) -> list[Tool]:
        return ways_out(self.navigator)

    def tools(self, act: OnTouch) -> list[Tool]:
        return []

    def opened(self, keeper: SaveKeeper) -> None:
        """The activity's screen is now on top."""

    def follow(self, spot: Spot, keeper: SaveKeeper) -> None:
        """The activity has taken this act. Some acts also lead to another screen."""

    def finished(self, save: Save) -> None:
        """The activity has been left with nothing to continue, and its save is discarded."""


class SceneryWrapper(Scenery):
    """The scenery of a `Wrapper`. Whatever it does not override goes to the scenery inside."""

    def __init__(self, inner: Scenery) -> None:
        super().__init__(inner.navigator)
        self.inner = inner
        self.draw_card = inner.draw_card
        self.leads_others = inner.leads_others

    @property
    def keys(self) -> Mapping[str, Spot]:
        return self.inner.keys

    @property
    def options_height(self) -> float:
        return self.inner.options_height

    @property
    def projected_lines(self) -> int:
        return self.inner.projected_lines

    def has_side(self, advice: Advice) -> bool:
        return self.inner.has_side(advice)

    @property
    def narrowest_cards(self) -> float:
        return self.inner.narrowest_cards

    def draw_cards(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        self.inner.draw_cards(scene, rect, touch, advice)

    def draw_side(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        self.inner.draw_side(scene, rect, touch, advice)

    def room_for_options(self, row: Rect) -> Rect:
        return self.inner.room_for_options(row)

    def ways_out(self) -> list[Tool]:
        return self.inner.ways_out()

    def tools(self, act: OnTouch) -> list[Tool]:
        return self.inner.tools(act)

    def opened(self, keeper: SaveKeeper) -> None:
        self.inner.opened(keeper)

    def follow(self, spot: Spot, keeper: SaveKeeper) -> None:
        self.inner.follow(spot, keeper)

    def finished(self, save: Save) -> None:
        self.inner.finished(save)

"""The scenery of a look back: the table at one moment, with the picture that the choice was made from."""

from collections.abc import Hashable

from fish_classroom.drawing.geometry import Rect
from fish_classroom.games.protocol import Position
from fish_classroom.storage.saves import SaveKeeper
from fish_classroom.teaching.guidance.advice import Advice
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.teaching.table.look_back import REPLAY, LookBack
from fish_classroom.ui.boards.board import OnTouch
from fish_classroom.ui.boards.registry import board_of
from fish_classroom.ui.screens.scenery import Scenery
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Scene


class LookBackScenery(Scenery):
    def __init__(self, navigator: Navigator, look: LookBack[Position, Hashable, Hashable]) -> None:
        super().__init__(navigator)
        self.look = look
        self.board = board_of(look.table.match.game)
        self.draw_card = self.board.draw_card

    def has_side(self, advice: Advice) -> bool:
        return bool(self.look.moments) and self.board.has_side(self.look.shown)

    def draw_cards(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        if self.look.moments:
            shown = self.look.shown
            with scene.only_shown():
                self.board.draw(scene, rect, shown, touch, advice.odds)

    def draw_side(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        with scene.only_shown():
            if advice.odds:
                self.board.draw_chances(scene, rect, advice.odds, self.look.shown, touch)

    def follow(self, spot: Spot, keeper: SaveKeeper) -> None:
        if spot == REPLAY:
            self.navigator.replace(to.Guided(self.look.replayed()))

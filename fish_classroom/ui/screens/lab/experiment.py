"""The scenery of the lab: the bars, and what the latest trials showed."""

from fish_classroom.drawing.geometry import Rect
from fish_classroom.teaching.guidance.advice import Advice
from fish_classroom.teaching.lab.visit import LabVisit
from fish_classroom.ui.boards.board import OnTouch
from fish_classroom.ui.boards.registry import BOARDS
from fish_classroom.ui.screens.lab.bars import draw_bars
from fish_classroom.ui.screens.scenery import Scenery
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Scene


class LabScenery(Scenery):
    def __init__(self, navigator: Navigator, visit: LabVisit) -> None:
        super().__init__(navigator)
        self.visit = visit

    def draw_cards(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        draw_bars(scene, rect, self.visit)

    def draw_side(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        inquiry = self.visit.inquiry
        BOARDS[inquiry.game].draw_trials(scene, rect, inquiry.setting, self.visit.run)

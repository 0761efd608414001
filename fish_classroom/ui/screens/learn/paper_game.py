"""The scenery of “Now with real cards”: one large picture for each page."""

from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.rule_pictures import PICTURE_ASPECT, draw_rule_picture
from fish_classroom.drawing.theme import WIDE
from fish_classroom.teaching.guidance.advice import Advice
from fish_classroom.teaching.paper_game import PaperGame
from fish_classroom.ui.boards.board import OnTouch
from fish_classroom.ui.screens.scenery import Scenery
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import panel

_WIDEST_PICTURE = 720


class PaperGameScenery(Scenery):
    def __init__(self, navigator: Navigator, paper: PaperGame) -> None:
        super().__init__(navigator)
        self.paper = paper

    @property
    def options_height(self) -> float:
        return 0

    @property
    def projected_lines(self) -> int:
        return 3

    def has_side(self, advice: Advice) -> bool:
        return False

    def draw_cards(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        room = rect.inset(WIDE)
        picture = room.centred(min(room.w, _WIDEST_PICTURE), room.h).fitted(PICTURE_ASPECT)
        panel(scene, picture.inset(-WIDE))
        draw_rule_picture(scene, picture, self.paper.game.name, self.paper.page.picture)

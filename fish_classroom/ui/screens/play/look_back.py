"""The scenery of a look back: the table at one moment, and the moments to choose from."""

from collections.abc import Hashable
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import SNUG
from fish_classroom.games.protocol import Position
from fish_classroom.language.message import Message
from fish_classroom.storage.saves import Save
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.teaching.table.look_back import REPLAY, LookBack, MomentSpot
from fish_classroom.teaching.table.review import MOMENTS_SHOWN
from fish_classroom.ui.boards.board import Touch
from fish_classroom.ui.boards.registry import board_of
from fish_classroom.ui.screens.scenery import Scenery
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import button_face


class LookBackScenery(Scenery):
    def __init__(self, navigator: Navigator, look: LookBack[Position, Hashable, Hashable]) -> None:
        super().__init__(navigator)
        self.look = look

    def draw_cards(self, scene: Scene, rect: Rect, touch: Touch) -> None:
        if self.look.moments:
            with scene.only_shown():
                board_of(self.look.table.match.game).draw(scene, rect, self.look.shown, touch)

    def draw_side(self, scene: Scene, rect: Rect, touch: Touch) -> None:
        for place, (moment, cell) in enumerate(
            zip(self.look.moments, rect.rows(MOMENTS_SHOWN, SNUG), strict=False)
        ):
            face, ink = button_face(scene, cell, "chosen" if place == self.look.place else "plain")
            who, rest = face.inset(10, 5).cut_top(face.h * 0.22)
            judged, label = rest.cut_bottom(face.h * 0.24)
            scene.text(self.look.table.steps.names[moment.seat], who, theme.NOTE, colour=ink)
            scene.text(moment.label, label, theme.BODY, bold=True, colour=ink)
            tags = (
                Message(f"review.quality.{moment.judgement.quality}"),
                Message(f"review.luck.{moment.luck}"),
            )
            for tag, room in zip(tags, judged.columns(2, SNUG), strict=True):
                scene.box(room, theme.CREAM, radius=10)
                scene.text(tag, room.inset(4, 0), theme.NOTE)
            scene.target(MomentSpot(place).id, cell, partial(touch, MomentSpot(place)))

    def follow(self, spot: Spot, save: Save | None) -> None:
        if spot == REPLAY:
            self.navigator.replace(to.Guided(self.look.replayed()))

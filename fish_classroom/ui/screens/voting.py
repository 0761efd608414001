"""The scenery of a vote: the count of hands, and the cover over the chances."""

from collections.abc import Mapping
from contextlib import nullcontext

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import WIDE
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.advice import Advice
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.teaching.guidance.vote import ONE_FEWER, ONE_MORE, VOTE
from fish_classroom.teaching.guidance.voting import Voting
from fish_classroom.ui.boards.board import OnTouch, icon_id, move_icon
from fish_classroom.ui.screens.scenery import Scenery, SceneryWrapper
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.vote_panel import draw_count

_COUNTING_KEYS = {
    **dict.fromkeys(("plus", "equal", "KP_Add"), ONE_MORE),
    **dict.fromkeys(("minus", "KP_Subtract"), ONE_FEWER),
}


class VotingScenery(SceneryWrapper):
    def __init__(self, inner: Scenery, voting: Voting) -> None:
        super().__init__(inner)
        self.voting = voting

    @property
    def keys(self) -> Mapping[str, Spot]:
        return {**self.inner.keys, "v": VOTE, **(_COUNTING_KEYS if self.voting.is_counting else {})}

    def has_side(self, advice: Advice) -> bool:
        return self.voting.is_counting or self.inner.has_side(advice)

    def draw_cards(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        # In a vote, digits count hands, and no card may take them as its own key.
        is_held = advice.is_covered and advice.odds is not None
        with scene.only_shown() if self.voting.vote or is_held else nullcontext():
            self.inner.draw_cards(scene, rect, touch, advice)

    def draw_side(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        if self.voting.vote and self.voting.is_counting:
            draw_count(scene, rect, self.voting.vote, touch, self.draw_card)
        elif advice.is_covered and not advice.odds:
            scene.text(Message("ui.table.guess"), rect.inset(WIDE), theme.HEADING, bold=True)
        else:
            # A touch on the held picture would tell its totals. Its icons only give a finger answer.
            with scene.only_shown() if self.voting.vote or advice.is_covered else nullcontext():
                self.inner.draw_side(scene, rect, touch, advice)
            actions = self.voting.prompt.actions
            for spot in (each.spot for each in actions.choices if actions.is_by_fingers):
                if icon := scene.places.get(icon_id(spot.id)):
                    move_icon(scene, icon, spot, touch)

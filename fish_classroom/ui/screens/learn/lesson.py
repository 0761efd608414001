"""The scenery of a lesson."""

from collections.abc import Hashable
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.heaps import draw_heaps
from fish_classroom.drawing.theme import GAP, SNUG
from fish_classroom.games.protocol import Position
from fish_classroom.language.message import Argument, Message
from fish_classroom.teaching.guidance.advice import Advice
from fish_classroom.teaching.guidance.audience import Audience
from fish_classroom.teaching.guidance.spots import DECK
from fish_classroom.teaching.lessons.facts import Dice, Heaps, Spread, read
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.teaching.rewards import lessons_rewarded
from fish_classroom.ui.boards.board import OnTouch
from fish_classroom.ui.boards.figures import draw_dice, draw_runs, draw_spread
from fish_classroom.ui.boards.registry import board_of
from fish_classroom.ui.screens.scenery import Scenery
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.creatures import CREATURES, draw_bowl, draw_bubble
from fish_classroom.ui.widgets.pointers import draw_tick
from fish_classroom.ui.widgets.top_bar import Tool

_WIDEST_HEAPS = 1100
_TRAIL = (
    (0.545, 0.3, 0.05),
    (0.62, 0.2, 0.042),
    (0.69, 0.165, 0.035),
    (0.755, 0.19, 0.028),
    (0.805, 0.265, 0.022),
)
"""Each bubble's corner and width, as shares of the last picture."""


class LessonScenery(Scenery):
    def __init__(self, navigator: Navigator, tutor: Tutor[Position, Hashable, Hashable]) -> None:
        super().__init__(navigator)
        self.tutor = tutor
        self.board = board_of(tutor.lesson.game)
        self.draw_card = self.board.draw_card

    def ways_out(self) -> list[Tool]:
        return [Tool("leave", "close", Message("lesson.leave"), self.navigator.back, ("Home",))]

    def has_side(self, advice: Advice) -> bool:
        tutor = self.tutor
        return bool((tutor.runs and tutor.guess) or (advice.odds and self.board.has_side(tutor.shown)))

    def draw_cards(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        tutor, step = self.tutor, self.tutor.step
        shown, figure = tutor.shown, tutor.figure
        if tutor.is_over:
            self._draw_finish(scene, rect)
        elif tutor.runs:
            draw_runs(scene, rect, self.board, tutor.runs, not step.trials)
        elif isinstance(figure, Spread):
            draw_spread(
                scene, rect, self.board, figure.caption, read(figure.cards, step.match), shown.lit, touch
            )
        elif isinstance(figure, Dice):
            draw_dice(scene, rect, figure.caption, read(figure.faces, step.match), shown.lit, touch)
        elif isinstance(figure, Heaps):
            room = rect.centred(min(rect.w, _WIDEST_HEAPS), rect.h)
            draw_heaps(scene, room, figure.heaps, figure.lit)
            # Heaps are only looked at, so a touch is told where to answer.
            scene.target(DECK.id, room, partial(touch, DECK), quiet=True)
        else:
            self.board.draw(scene, rect, shown, touch, advice.odds)
        for spot in tutor.answering.found if step.question and not step.question.buttons else ():
            place = scene.places[spot.id]
            with scene.badge():
                draw_tick(scene, Rect(place.right - 24, place.y - 16, 38, 38))

    def draw_side(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        if advice.odds:
            self.board.draw_chances(scene, rect, advice.odds, self.tutor.shown, touch)
        elif self.tutor.guess:
            self._draw_guess(scene, rect.inset(8), *self.tutor.guess)

    def _draw_finish(self, scene: Scene, rect: Rect) -> None:
        """The lesson's creature, and a trail of bubbles to the bowl that it has joined."""
        id = self.tutor.lesson.id
        heading, room = rect.cut_top(76, GAP)
        scene.text(Message("lesson.finished"), heading, theme.HUGE, bold=True)
        stage = room.fitted(2.2)
        halo, bowl = stage.part(0.04, 0, 0.5, 1).fitted(), stage.part(0.7, 0.34, 0.28, 0.62).fitted()
        scene.mark("disc", halo, theme.PAPER)
        scene.picture(CREATURES[id], halo.inset(halo.w * 0.12))
        for x, y, side in _TRAIL:
            draw_bubble(scene, stage.part(x, y, side, side * 2.2))
        # On the projector the bowl stands for anybody's aquarium.
        session = self.navigator.session
        others = (
            [] if Audience.of(session.settings).is_projected else lessons_rewarded(session.learner.progress)
        )
        draw_bowl(scene, bowl, [id, *(each for each in others if each != id)])

    def _draw_guess(
        self, scene: Scene, rect: Rect, question: Message, guess: Argument, answer: Argument
    ) -> None:
        below, above = rect.cut_bottom(min(270, rect.h * 0.6), SNUG)
        scene.text(question, above, theme.BODY)
        own, true = below.rows(2, GAP)
        is_told = not self.tutor.step.trials
        _draw_reply(scene, own, Message("lesson.your_guess"), guess, is_told and guess == answer)
        _draw_reply(scene, true, Message("lesson_chance.answer"), answer if is_told else "?", is_told)


def _draw_reply(scene: Scene, rect: Rect, caption: Message, reply: Argument, is_right: bool) -> None:
    scene.box(rect, *((theme.SAFE_FILL, theme.SAFE) if is_right else (theme.MIST, theme.LINE)))
    above, room = rect.inset(8, 6).cut_top(30)
    scene.text(caption, above, theme.LABEL, colour=theme.MUTED)
    scene.text(reply, room, theme.HEADING, bold=True)
    if is_right:
        draw_tick(scene, Rect(rect.right - 28, rect.y - 6, 34, 34))

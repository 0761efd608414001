"""The scenery of a lesson."""

from collections.abc import Hashable

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, SNUG, THIN
from fish_classroom.games.protocol import Position
from fish_classroom.language.message import Argument, Message
from fish_classroom.teaching.guidance.advice import Advice
from fish_classroom.teaching.lessons.facts import Dice, Spread, read
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.ui.boards.board import OnTouch
from fish_classroom.ui.boards.figures import draw_dice, draw_runs, draw_spread
from fish_classroom.ui.boards.registry import board_of
from fish_classroom.ui.screens.scenery import Scenery
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import panel
from fish_classroom.ui.widgets.pointers import draw_tick
from fish_classroom.ui.widgets.top_bar import Tool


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
        shown, figure = tutor.shown, step.figure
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
        else:
            self.board.draw(scene, rect, shown, touch, advice.odds)
        for spot in tutor.answering.found if step.question and not step.question.buttons else ():
            place = scene.places[spot.id]
            draw_tick(scene, Rect(place.right - 24, place.y - 16, 38, 38))

    def draw_side(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        if advice.odds:
            self.board.draw_chances(scene, rect, advice.odds, self.tutor.shown, touch)
        elif self.tutor.guess:
            self._draw_guess(scene, rect.inset(8), *self.tutor.guess)

    def _draw_finish(self, scene: Scene, rect: Rect) -> None:
        panel(scene, rect, theme.CREAM)
        words, stage = rect.inset(24, 16).cut_bottom(76, THIN)
        stage = stage.fitted(2)
        scene.picture("trophy", stage.part(0.27, 0.04, 0.46, 0.92))
        for x, y, side in ((0.06, 0.5, 0.14), (0.16, 0.1, 0.1), (0.74, 0.06, 0.1), (0.8, 0.44, 0.14)):
            scene.glyph("star", stage.part(x, y, side, 2 * side), theme.ACCENT_EDGE)
        scene.text(Message("lesson.finished"), words, theme.HUGE, bold=True)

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

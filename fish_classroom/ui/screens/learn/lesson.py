"""The scenery of a lesson."""

from collections.abc import Hashable

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import HAIR, SNUG, THIN
from fish_classroom.games.protocol import Level, Position
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.activity import level_of
from fish_classroom.teaching.lessons.script import (
    CHILD,
    Chances,
    Choose,
    Dice,
    Do,
    Find,
    Guess,
    Spread,
    Trials,
    read,
)
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.ui.boards.board import Touch, avatar
from fish_classroom.ui.boards.figures import draw_dice, draw_runs, draw_spread
from fish_classroom.ui.boards.registry import board_of
from fish_classroom.ui.boards.side_panel import draw_rule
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

    @property
    def _level(self) -> Level:
        """The lessons speak in counts, so the pictures beside them never fall back to words alone."""
        level = level_of(self.tutor.pupil)
        return Level.COUNTS if level is Level.WORDS else level

    def draw_cards(self, scene: Scene, rect: Rect, touch: Touch) -> None:
        tutor, beat = self.tutor, self.tutor.beat
        shown, figure = tutor.answering.shown, beat.task and beat.task.show
        if tutor.is_over:
            self._draw_finish(scene, rect)
        elif tutor.runs:
            draw_runs(
                scene, rect, self.board, tutor.runs, None if isinstance(beat.task, Trials) else self._level
            )
        elif isinstance(figure, Spread):
            draw_spread(
                scene, rect, self.board, figure.caption, read(figure.cards, beat.match), shown.lit, touch
            )
        elif isinstance(figure, Dice):
            draw_dice(scene, rect, figure.caption, read(figure.faces, beat.match), shown.lit, touch)
        else:
            self.board.draw(scene, rect, shown, touch)
        for spot in tutor.answering.found if isinstance(beat.task, Find) else ():
            place = scene.places[spot.id]
            draw_tick(scene, Rect(place.right - 24, place.y - 16, 38, 38))

    def draw_side(self, scene: Scene, rect: Rect, touch: Touch) -> None:
        tutor, task = self.tutor, self.tutor.beat.task
        if task and isinstance(task.show, Chances):
            view = tutor.beat.match.view_from(CHILD)
            self.board.draw_chances(scene, rect, view, tutor.answering.shown, self._level, touch)
            return
        track, room = rect.cut_bottom(34, HAIR)
        self._draw_track(scene, track)
        if tutor.runs and tutor.guess:
            self._draw_guess(scene, room.inset(8), *tutor.guess)
        elif not task and not tutor.lesson.is_about_chance:
            draw_rule(
                scene,
                room,
                tutor.lesson.game,
                tutor.answering.rule,
                title_only=tutor.pupil.settings.projector,
            )
        else:
            # The rule would give a question's answer away.
            self._draw_mood(scene, room.inset(10))

    def _draw_finish(self, scene: Scene, rect: Rect) -> None:
        panel(scene, rect, theme.CREAM)
        words, stage = rect.inset(24, 16).cut_bottom(76, THIN)
        stage = stage.fitted(2)
        scene.picture("trophy", stage.part(0.27, 0.04, 0.46, 0.92))
        for x, y, side in ((0.06, 0.5, 0.14), (0.16, 0.1, 0.1), (0.74, 0.06, 0.1), (0.8, 0.44, 0.14)):
            scene.glyph("star", stage.part(x, y, side, 2 * side), theme.ACCENT_EDGE)
        scene.text(Message("lesson.finished"), words, theme.HUGE, bold=True)

    def _draw_track(self, scene: Scene, rect: Rect) -> None:
        """How far along the lesson is."""
        bar = rect.centred(rect.w - 24, 14)
        share = self.tutor.effort.step / (len(self.tutor.beats) - 1)
        scene.box(bar, theme.MIST, theme.LINE, 7, 1.5)
        scene.box(bar._replace(w=14 + (bar.w - 14) * share), theme.SAFE, radius=7)

    def _draw_guess(self, scene: Scene, rect: Rect, question: Message, guess: Message) -> None:
        below, above = rect.cut_bottom(min(130, rect.h * 0.42), SNUG)
        scene.text(question, above, theme.BODY)
        scene.box(below, theme.LIT_FILL, theme.LIT)
        caption, room = below.inset(8, 6).cut_top(30)
        scene.text(Message("lesson.your_guess"), caption, theme.LABEL, colour=theme.MUTED)
        scene.text(guess, room, theme.HEADING, bold=True)

    def _draw_mood(self, scene: Scene, rect: Rect) -> None:
        tutor, task = self.tutor, self.tutor.beat.task
        words, above = rect.centred(rect.w, min(rect.h, 320)).cut_bottom(92, THIN)
        badge = above.centred(above.w, min(above.h, 190)).fitted()
        if tutor.answering.is_solved:
            draw_tick(scene, badge.inset(badge.w * 0.08))
            label = Message("lesson.right")
        elif tutor.answering.is_mistaken:
            scene.mark("disc", badge.inset(badge.w * 0.08), theme.WRONG_FILL)
            scene.glyph("again", badge.inset(badge.w * 0.28))
            label = Message("lesson.try_again")
        elif isinstance(task, Find | Choose | Guess):
            scene.mark("disc", badge.inset(badge.w * 0.08), theme.LIT_FILL)
            scene.glyph("question", badge.inset(badge.w * 0.28), theme.LIT)
            label = Message("lesson.find" if isinstance(task, Find) else "lesson.choose")
        elif isinstance(task, Do):
            # The lesson's picture could be taken for the card to click.
            avatar(scene, badge.inset(badge.w * 0.08), CHILD, is_computer=False)
            label = Message("lesson.your_move")
        else:
            scene.picture(tutor.lesson.picture, badge)
            label = tutor.lesson.title
        scene.text(label, words, theme.HEADING, bold=True)

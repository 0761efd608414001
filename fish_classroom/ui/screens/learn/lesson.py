"""A lesson at the table."""

import secrets
from dataclasses import replace
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.language.message import Message
from fish_classroom.storage.progress import Progress
from fish_classroom.storage.saves import Save
from fish_classroom.teaching.guidance.chance import Level
from fish_classroom.teaching.lessons.saved import read_lesson, write_lesson
from fish_classroom.teaching.lessons.script import (
    CHILD,
    Chances,
    Choose,
    Dice,
    Do,
    Find,
    Guess,
    Lesson,
    Spread,
    Trials,
    read,
)
from fish_classroom.teaching.lessons.trials import HUNDRED
from fish_classroom.teaching.lessons.tutor import Tutor, Work
from fish_classroom.ui.boards import figures
from fish_classroom.ui.boards.board import avatar, send_flying
from fish_classroom.ui.boards.layout import Places, lay_out
from fish_classroom.ui.boards.registry import BOARDS
from fish_classroom.ui.boards.side_panel import draw_rule
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Action, Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import Style, button, button_row, panel
from fish_classroom.ui.widgets.clicker import answer_by_clicker
from fish_classroom.ui.widgets.guide import Guide
from fish_classroom.ui.widgets.top_bar import Tool, top_bar

_RUNS = (1, 10, HUNDRED)


class LessonScreen(Screen):
    def __init__(self, app: App, lesson: Lesson, save: Save | None = None) -> None:
        super().__init__(app)
        name = app.child.name if app.child else ""
        self.lesson = lesson
        self.tutor = read_lesson(save.data, name) if save else Tutor(lesson, Work(secrets.randbits(32)), name)
        self.board = BOARDS[lesson.game.name]
        self.guide = Guide(app)
        self._save = save or app.saves.new()
        self._kept = None if save else write_lesson(self.tutor)
        """A lesson that is only opened leaves nothing to continue."""
        self._flown = self.tutor.work.step if save else -1
        self._is_counted = self.tutor.is_over

    def keep(self) -> None:
        tutor, lesson_id = self.tutor, self.lesson.id
        while tutor.first_tries:
            topic, was_right = tutor.first_tries.pop(0)
            self.app.record(partial(Progress.note, topic=topic, was_right=was_right))
        if tutor.is_over and not self._is_counted:
            self._is_counted = True
            self.app.record(lambda progress: progress.lessons.update([lesson_id]))
        data = write_lesson(tutor)
        if data != self._kept:
            self._save.keep(data)
            self._kept = data

    def left(self) -> None:
        if self._is_counted:
            self._save.discard()

    def draw(self, scene: Scene) -> None:
        tutor, step = self.tutor, self.tutor.work.step
        subtitle = Message("lesson.real_trials" if tutor.tallies else "lesson.staged")
        page = top_bar(self.app, scene, self.lesson.title, subtitle, self._tools())
        places = lay_out(
            scene, page, self.guide, tutor.sentences, moment=(step, *tutor.found, *tutor.mistakes)
        )
        self._draw_actions(scene, places)
        self._draw_cards(scene, places.cards)
        self._draw_side(scene, places.side)
        self._draw_pointers(scene)
        scene.shortcuts["Prior"] = self.guide.back_then(tutor.step_back)
        answer_by_clicker(self.app, scene, self.guide, "answer.", [*tutor.mistakes, *tutor.found])
        if step > self._flown:
            send_flying(scene, self.board, tutor.beat.flights)
        self._flown = step

    def _tools(self) -> list[Tool]:
        style: Style = "plain" if self.tutor.work.step else "dim"
        return [
            Tool("leave", "close", Message("lesson.leave"), self.app.back, ("Home",)),
            Tool("rules", "book", Message("ui.rules"), self._open_rules, ("F1",)),
            Tool("undo", "undo", Message("ui.back"), self.tutor.step_back, ("BackSpace", "Control-z"), style),
        ]

    def _open_rules(self) -> None:
        from fish_classroom.ui.screens.play.rule_book import RuleBookScreen

        self.app.open(RuleBookScreen(self.app, self.lesson.game, self.tutor.rule))

    def _click(self, spot: object) -> None:
        step = self.tutor.work.step
        self.tutor.click(str(spot))
        if self.tutor.can_advance or self.tutor.work.step != step:
            self.app.focus = None

    def _advance(self) -> None:
        self.tutor.advance()
        self.app.focus = None

    @property
    def _level(self) -> Level:
        """The lessons speak in counts, so the pictures beside them never fall back to words alone."""
        return Level.COUNTS if self.app.level is Level.WORDS else self.app.level

    def _draw_cards(self, scene: Scene, rect: Rect) -> None:
        tutor, beat = self.tutor, self.tutor.beat
        shown, figure = tutor.shown, beat.task and beat.task.show
        if tutor.is_over:
            self._draw_finish(scene, rect)
        elif tutor.tallies:
            level = None if isinstance(beat.task, Trials) else self._level
            figures.draw_tallies(scene, rect, self.board, tutor.tallies, level)
        elif isinstance(figure, Spread):
            cards = read(figure.cards, beat.match)
            figures.draw_spread(scene, rect, self.board, figure.caption, cards, shown.lit, self._click)
        elif isinstance(figure, Dice):
            figures.draw_dice(
                scene, rect, figure.caption, read(figure.faces, beat.match), shown.lit, self._click
            )
        else:
            self.board.draw(scene, rect, shown, self._click)

    def _draw_finish(self, scene: Scene, rect: Rect) -> None:
        panel(scene, rect, theme.CREAM)
        words, stage = rect.inset(24, 16).cut_bottom(76, 4)
        stage = stage.fitted(2)
        scene.picture("trophy", stage.part(0.27, 0.04, 0.46, 0.92))
        for x, y, side in ((0.06, 0.5, 0.14), (0.16, 0.1, 0.1), (0.74, 0.06, 0.1), (0.8, 0.44, 0.14)):
            scene.glyph("star", stage.part(x, y, side, 2 * side), theme.ACCENT_EDGE)
        scene.text(Message("lesson.finished"), words, 50, bold=True)

    def _draw_side(self, scene: Scene, rect: Rect) -> None:
        tutor, beat, task = self.tutor, self.tutor.beat, self.tutor.beat.task
        panel(scene, rect)
        if task and isinstance(task.show, Chances):
            view = beat.match.view_from(CHILD)
            self.board.draw_chances(scene, rect.inset(8), view, tutor.shown, self._level, self._click)
            return
        track, room = rect.inset(8).cut_bottom(34, 2)
        self._draw_track(scene, track)
        if tutor.tallies and tutor.guess:
            self._draw_guess(scene, room.inset(8), *tutor.guess)
        elif not task and not self.lesson.is_about_chance:
            draw_rule(scene, room, self.lesson.game, tutor.rule, title_only=self.app.settings.projector)
        else:
            # The rule would give a question's answer away.
            self._draw_mood(scene, room.inset(10))

    def _draw_track(self, scene: Scene, rect: Rect) -> None:
        """How far along the lesson is."""
        bar = rect.centred(rect.w - 24, 14)
        share = self.tutor.work.step / (len(self.tutor.beats) - 1)
        scene.box(bar, theme.MIST, theme.LINE, 7, 1.5)
        scene.box(bar._replace(w=14 + (bar.w - 14) * share), theme.SAFE, radius=7)

    def _draw_guess(self, scene: Scene, rect: Rect, question: Message, guess: Message) -> None:
        below, above = rect.cut_bottom(min(130, rect.h * 0.42), 8)
        scene.text(question, above, 27, smallest=16)
        scene.box(below, theme.LIT_FILL, theme.LIT)
        caption, room = below.inset(8, 6).cut_top(30)
        scene.text(Message("lesson.your_guess"), caption, 21, colour=theme.MUTED)
        scene.text(guess, room, 32, bold=True, smallest=16)

    def _draw_mood(self, scene: Scene, rect: Rect) -> None:
        tutor, task = self.tutor, self.tutor.beat.task
        words, above = rect.centred(rect.w, min(rect.h, 320)).cut_bottom(92, 4)
        badge = above.centred(above.w, min(above.h, 190)).fitted()
        if tutor.is_solved:
            figures.draw_tick(scene, badge.inset(badge.w * 0.08))
            label = Message("lesson.right")
        elif tutor.is_mistaken:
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
            scene.picture(self.lesson.picture, badge)
            label = self.lesson.title
        scene.text(label, words, 32, bold=True, smallest=18)

    def _draw_pointers(self, scene: Scene) -> None:
        tutor = self.tutor
        if isinstance(tutor.beat.task, Find):
            for spot in tutor.found:
                place = scene.places[spot]
                figures.draw_tick(scene, Rect(place.right - 24, place.y - 16, 38, 38))
        if tutor.arrow and not self.guide.has_more:
            figures.draw_arrow(scene, scene.places[tutor.arrow])
            # Enter and a clicker follow the arrow.
            pointed = scene.targets[tutor.arrow]
            scene.targets[tutor.arrow] = replace(pointed, default=True, keys=(*pointed.keys, "Next"))

    def _draw_actions(self, scene: Scene, places: Places) -> None:
        tutor = self.tutor
        if isinstance(tutor.beat.task, Trials):
            self._draw_runs(scene, places.choices)
        self._draw_options(scene, places.choices)
        if tutor.is_over:
            self._next_button(scene, places.tools, Message("ui.done"), self.app.back)
        elif tutor.can_advance or self.guide.has_more:
            self._next_button(scene, places.tools, Message("ui.next"), self._advance)
        elif tutor.right_spots and not tutor.lead:
            # Off the middle of Next, so that a hurried second click gives no answer away.
            place, label = places.tools.cut_left(104)[0], Message("ui.hint")
            button(scene, "hint", place, label, tutor.hint, glyph="hint", keys=("h", "Next"), default=True)

    def _next_button(self, scene: Scene, rect: Rect, label: Message, action: Action) -> None:
        button(
            scene, "next", rect, label, self.guide.then(action), glyph="next", style="accent", keys=("Next",)
        )

    def _draw_runs(self, scene: Scene, rect: Rect) -> None:
        tutor = self.tutor
        lead = _RUNS[0] if not tutor.trials_done else HUNDRED
        for number, (times, cell) in enumerate(zip(_RUNS, button_row(rect, len(_RUNS), 220), strict=True), 1):
            leads = times == lead and not tutor.can_advance and not self.guide.has_more
            button(
                scene,
                f"run.{times}",
                cell,
                Message("lesson.trials.run", count=times),
                partial(tutor.run, times),
                glyph="play",
                style="accent" if leads else "plain",
                keys=(str(number), "Next") if leads else (str(number),),
            )

    def _draw_options(self, scene: Scene, rect: Rect) -> None:
        tutor, options = self.tutor, self.tutor.options
        is_move = isinstance(tutor.beat.task, Do)
        for number, (option, cell) in enumerate(
            zip(options, button_row(rect, len(options), 220 if is_move else 330), strict=True), 1
        ):
            style: Style = "plain"
            if option.spot == tutor.lead:
                style = "accent"
            elif option.spot in tutor.found:
                style = "chosen"
            elif not tutor.is_allowed(option.spot) if is_move else option.spot in tutor.mistakes:
                style = "dim"
            digit = (str(number),) if tutor.teacher.numbers_its_options else ()
            leads = style == "accent" and not self.guide.has_more
            button(
                scene,
                option.spot,
                cell,
                option.label,
                partial(self._click, option.spot),
                glyph=option.glyph,
                style=style,
                keys=(*digit, "Next") if leads else digit,
                size=19 if options[4:] else 26,
                default=leads
                or (isinstance(tutor.beat.task, Guess) and number == 1 and not self.guide.has_more),
            )

"""A game at the table, as an activity: what a touch leads to."""

from collections.abc import Hashable
from functools import partial
from typing import Generic

from fish_classroom.games.fields import Json
from fish_classroom.games.match import Match
from fish_classroom.games.protocol import C, Level, P, Position, V
from fish_classroom.language.message import Message
from fish_classroom.storage.progress import Did
from fish_classroom.storage.saves import SaveKind
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.guidance.activity import Activity, Pupil, level_of
from fish_classroom.teaching.guidance.advice import Help
from fish_classroom.teaching.guidance.audience import Audience, Players
from fish_classroom.teaching.guidance.comment import Comment
from fish_classroom.teaching.guidance.presenter import Presenter
from fish_classroom.teaching.guidance.prompt import CLOSE, GUIDE, HINT, NEXT, PAUSE, REDO, TICK, UNDO, Prompt
from fish_classroom.teaching.guidance.remark import Remark
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.guidance.spots import FaceSpot, NumberSpot, Spot
from fish_classroom.teaching.table.analysis import Analysis
from fish_classroom.teaching.table.choosing import Choosing
from fish_classroom.teaching.table.habits import answer_to_a_touch
from fish_classroom.teaching.table.history import History
from fish_classroom.teaching.table.introducing import introduction
from fish_classroom.teaching.table.noting import note_beginning, note_end, note_first_press, note_slip
from fish_classroom.teaching.table.review import weigh
from fish_classroom.teaching.table.saved import read_history, write_table
from fish_classroom.teaching.table.seating import first_game_id
from fish_classroom.teaching.table.step_queue import Phase, StepQueue
from fish_classroom.teaching.table.telling import JUDGE, MY_CARDS, SKIP, WHO_GOES_FIRST, Telling


class Table(Activity, Generic[P, C, V]):
    save_kind = SaveKind.GAME

    def __init__(self, presenter: Presenter[P, C, V], history: History[P, C, V], pupil: Pupil) -> None:
        self.presenter = presenter
        self.history = history
        self.pupil = pupil
        self.steps = StepQueue(presenter, history)
        self._analysis = Analysis(presenter, history, self.steps.names, pupil)
        self.choosing = Choosing(presenter, history.match, self.steps.names)
        self._is_skipped = False
        self._deferred: Spot | None = None
        """An act that waits for the count."""

    @property
    def match(self) -> Match[P, C, V]:
        return self.history.match

    @property
    def telling(self) -> Telling[P, C, V]:
        return Telling(self.presenter, self.history, self.steps, self.choosing, self._analysis, self.pupil)

    @property
    def prompt(self) -> Prompt:
        return self.telling.prompt

    def audience(self, settings: Settings) -> Audience:
        return Audience.of(settings, self.history.seating.players)

    @property
    def saved(self) -> Json:
        is_begun = self.match.turns or self.history.undone
        return write_table(self.history, self.steps.cursor) if is_begun else {}

    @property
    def is_finished(self) -> bool:
        return self._is_skipped or self.steps.phase is Phase.OVER

    def work(self) -> Work:
        work = self._analysis.work()
        if work is Work.SHOWN and self._deferred:
            self.act(self._deferred)
        return work

    def act(self, spot: Spot) -> None:
        told, before = self.telling.fading, (len(self.match.turns), self.steps.cursor)
        was_over = self.is_finished
        self._act(spot)
        if (len(self.match.turns), self.steps.cursor) != before and spot not in (UNDO, REDO):
            for sentence in told:
                self.pupil.record(Did.HEARD, sentence.id)
        if self.history.seating.is_first_game and (spot == SKIP or (self.is_finished and not was_over)):
            self.pupil.record(Did.FINISHED, first_game_id(self.match.game.name))
        elif self.is_finished and not was_over:
            note_end(self.telling)
        if spot == SKIP:
            self._is_skipped = True

    def _act(self, spot: Spot) -> None:
        self._deferred, comment = None, self.choosing.comment
        if comment and comment.is_introduction and spot not in (UNDO, REDO, SKIP):
            # Any touch turns the page, so that a hurried child is never stuck and never moves by mistake.
            self.choosing.comment = comment if spot == GUIDE else comment.next(self.telling.level)
        elif spot in (TICK, GUIDE):
            self._speak_up(is_asked=spot == GUIDE)
        elif self.steps.release and spot not in (UNDO, REDO):
            self._show(0)
        elif spot == WHO_GOES_FIRST:
            self._change_who_goes_first()
        elif not self._analysis.has_odds and (spot in (HINT, JUDGE) or isinstance(spot, NumberSpot)):
            self._deferred = spot
        elif spot == NEXT and comment and comment.about:
            self.choosing.comment = comment.next(self.telling.level)
        elif spot in (NEXT, MY_CARDS):
            self._advance()
        elif spot == UNDO:
            if moves := self.history.childrens_moves():
                self.go_back_to(moves[-1])
        elif spot == REDO:
            if self.history.undone:
                self.history.redo()
                self._show(self.steps.end)
        elif spot == PAUSE:
            self.steps.is_paused = True
        elif isinstance(spot, FaceSpot):
            self.choosing.comment = answer_to_a_touch(self.history, spot.seat)
        elif spot == CLOSE:
            self.choosing.comment = None
        elif spot == JUDGE:
            self.choosing.comment = self._verdict()
        elif isinstance(spot, NumberSpot):
            note_first_press(self.telling, HINT)
            self.choosing.open_number(spot.about)
        else:
            self._touch(spot)

    def _change_who_goes_first(self) -> None:
        """Either way she sees the suggestion for the choice in hand, which is therefore helped."""
        chose_first = self.telling.chooses_first
        note_first_press(self.telling, HINT)
        self.pupil.record(Did.SHOWN_FIRST if chose_first else Did.CHOOSES_FIRST, "")
        note_first_press(self.telling, HINT)
        self.choosing.comment = None if chose_first else Comment.replying(Message("table.held.from_now"))

    def _speak_up(self, is_asked: bool) -> None:
        if self.steps.phase is Phase.CHOICE or self.steps.duty:
            self.choosing.has_waited = True
        elif is_asked:
            self.steps.is_paused = True

    def back(self) -> None:
        self._deferred = None
        if self.steps.release:
            self.steps.is_paused = True
        elif self.steps.cursor:
            self.steps.cursor -= 1
            self.steps.is_paused = True
            self.choosing = Choosing(self.presenter, self.match, self.steps.names)
        elif self.telling.audience.players is not Players.CHILDREN and self.match.turns:
            # A clicker has no Undo, and a wrong press must not stand for the class's answer.
            self.go_back_to(len(self.match.turns) - 1)

    def go_back_to(self, move: int) -> None:
        self.history.go_back_to(move)
        self._show(len(self.match.latest))
        # A cover must first say whose cards come next.
        if self.steps.phase is not Phase.COVER:
            self.choosing.comment = self._after_undo()

    def play(self, choice: C) -> None:
        was_foreseen, telling, as_the_scales_tip = self._analysis.is_done, self.telling, None
        if telling.is_held and self._analysis.has_odds:
            coach = self.presenter.coach
            as_the_scales_tip = coach.letting_go(self.match.view, choice, self.steps.names, telling.level)
        # A card that was seen before an Undo stays where it is.
        if self.history.seating.is_first_game and not self.history.next_card_seen:
            self.history.match = self.presenter.first_game().arranged(self.match, choice)
        self.history.play(choice)
        if as_the_scales_tip is None:
            self._show(0)
        else:
            self.steps.show_release(as_the_scales_tip)
            self._follow_match()
        self._analysis.was_foreseen = was_foreseen

    def _show(self, cursor: int) -> None:
        self.steps.show(cursor)
        self._follow_match()
        if self.telling.has_nothing_new:
            self._show(cursor + 1)
        else:
            self.introduce()

    def _follow_match(self) -> None:
        self.choosing = Choosing(self.presenter, self.match, self.steps.names)
        if self._analysis.match is not self.match:
            self._analysis = Analysis(self.presenter, self.history, self.steps.names, self.pupil)

    def introduce(self) -> None:
        """In a first game, begins the introduction that the choice in hand is due."""
        if self.history.seating.is_first_game and self.steps.phase is Phase.CHOICE:
            self.choosing.comment = introduction(self.presenter.first_game(), self.history)

    def _advance(self) -> None:
        phase = self.steps.phase
        if phase is Phase.COVER:
            self.steps.lift_cover()
            chooses_again = self.history.is_after_undo and self.steps.asked is None
            self.choosing.comment = self._after_undo() if chooses_again else None
        elif self.steps.must_hand_over:
            self.steps.hand_over()
            self.choosing.comment = None
        elif phase is Phase.STEP:
            self._show(self.steps.cursor + 1)
        if phase is Phase.COMPUTER:
            self._play_robot()
        # A move may show no step of its own, and the robot never stands waiting without one.
        while self.steps.phase is Phase.COMPUTER and not self.steps.step and not self._deferred:
            self._play_robot()

    def _play_robot(self) -> None:
        skill = self.history.seating.computers[self.match.position.turn]
        if skill and self._analysis.has_odds:
            is_staged = self.history.seating.is_first_game
            self.play(
                self.presenter.first_game().robot_choice(self.match)
                if is_staged
                else self.match.computer_choice(skill)
            )
            self._analysis.recall_thought()
        else:
            self._deferred = NEXT

    def _touch(self, spot: Spot) -> None:
        phase = self.steps.phase
        if phase is Phase.CHOICE and spot == HINT:
            note_first_press(self.telling, HINT)
            self.choosing.hint()
        elif phase is Phase.CHOICE:
            self._choose(spot)
        elif duty := self.steps.duty:
            if spot == duty.spot:
                self._advance()
            else:
                self.choosing.comment = Comment.replying(duty.correction)
                if duty.is_a_question:
                    note_slip(self.telling, self.match.latest[self.steps.cursor + 1].event.rule)
        elif phase is not Phase.OVER and spot != SKIP:
            wait = Message("table.cover.first") if phase is Phase.COVER else Message("table.press_next")
            self.choosing.comment = Comment.replying(wait)

    def _choose(self, spot: Spot) -> None:
        if (meant := self.choosing.choice_at(spot)) is not None:
            note_beginning(self.telling)
            note_first_press(self.telling, self.presenter.spot_for(self.match.position, None, meant) or spot)
        # A move never waits for the count: if it is not done, nobody is warned.
        is_advised = self.pupil.settings.warnings and self.telling.help is Help.ALL
        doubts = is_advised and self.history.is_fair_choice and self._analysis.has_odds
        choice = self.choosing.touch(spot, level_of(self.pupil) if doubts else None)
        if choice is not None:
            self.play(choice)
        elif self.choosing.comment and self.choosing.comment.rule:
            note_slip(self.telling, self.choosing.comment.rule)

    def _verdict(self) -> Comment:
        move = len(self.match.turns) - 1
        if move in self.history.unjudged:
            return Comment.saying(Message("review.after_undo"))
        weighed = partial(weigh, self.presenter, self.match, move, self.steps.names)
        self.choosing.has_looked_closer = True

        def told(_: Level) -> list[Remark]:
            # The table shows what came of the move, and the reason is of the moment before it.
            verdict, *reason = weighed(level_of(self.pupil)).sentences
            return [Remark((verdict, Message("review.before_the_move"), *reason))]

        return Comment(told)

    def _after_undo(self) -> Comment:
        if self.history.next_card_seen:
            return Comment.saying(*self.presenter.seen_before(self.match.position))
        return Comment.saying(Message("table.undone"))


SomeTable = Table[Position, Hashable, Hashable]


def table_from(
    presenter: Presenter[P, C, V], match: Match[P, C, V], data: Json, pupil: Pupil
) -> Table[P, C, V]:
    """`match` was read from `data`."""
    history, cursor = read_history(match, data)
    table = Table(presenter, history, pupil)
    table.steps.cursor = cursor
    table.introduce()
    return table

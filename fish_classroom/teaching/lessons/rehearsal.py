"""Plays a lesson's script by the real rules, and lists what the child will see, click by click."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Generic, TypeVar, cast

from fish_classroom.games.match import Match
from fish_classroom.games.protocol import C, Happening, Move, P, V
from fish_classroom.language.message import Message
from fish_classroom.language.names import Names
from fish_classroom.teaching.guidance.presenter import Duty, Select
from fish_classroom.teaching.guidance.spots import Flight
from fish_classroom.teaching.guidance.steps import Step
from fish_classroom.teaching.lessons.facts import CHILD, read, read_lines
from fish_classroom.teaching.lessons.script import (
    Decide,
    GoOn,
    Lesson,
    Part,
    PauseAfter,
    PauseOn,
    RobotPlays,
    Stage,
)
from fish_classroom.teaching.lessons.step import SIGHT, LessonStep, seating_of
from fish_classroom.teaching.lessons.tasks import Choose, Do, Task, Touch

_Function = TypeVar("_Function", bound=Callable[..., object])


def _cached(function: _Function) -> _Function:
    """`lru_cache` alone would forget the function's type parameters."""
    return cast(_Function, lru_cache(maxsize=4)(function))


@_cached
def steps_of(lesson: Lesson[P, C, V]) -> tuple[LessonStep[P, C, V], ...]:
    """The last beat is the summary. Raises `ValueError` if the script does not fit the rules."""
    rehearsal = _Rehearsal(lesson)
    for part in lesson.script:
        rehearsal.take(part)
    rehearsal.take(Task(lesson.summary))
    return tuple(_named(rehearsal.steps))


def _named(steps: Iterable[LessonStep[P, C, V]]) -> Iterator[LessonStep[P, C, V]]:
    """A task is named by its last sentence. What is only shown, or said again, counts on from that task."""
    anchor, since, taken = "start", 0, set()
    for lesson_step in steps:
        name = lesson_step.sentences[-1].id.partition(".")[2] if lesson_step.task else ""
        if name and name not in taken:
            anchor, since = name, 0
            taken.add(name)
        yield replace(lesson_step, id=f"{anchor}+{since}" if since else anchor)
        since += 1


def _in_full(step: Step[P]) -> Message:
    """One sentence, so that one press of a clicker is one step. Where a player speaks, it is the last."""
    return step.sentences[-1 if step.spoken else 0]


class _Rehearsal(Generic[P, C, V]):
    match: Match[P, C, V]
    names: Names

    def __init__(self, lesson: Lesson[P, C, V]) -> None:
        self.lesson = lesson
        self.presenter = lesson.presenter
        self.steps: list[LessonStep[P, C, V]] = []
        self.rule = (lesson.rules or lesson.game.rules)[0]
        self.untold: list[Happening[P]] = []
        self.is_paused = False
        self.last_step: Step[P] | None = None
        """The event that is on the table."""
        self.flights: tuple[Flight, ...] = ()
        """Of an event that the next task shows."""
        self.selected: int | None = None
        self.is_duty_done = False

    def take(self, part: Part[Match[P, C, V], C]) -> None:
        match part:
            case PauseAfter():
                self._pause(part)
            case Do():
                self._do(part)
            case Decide():
                self._do(part.do(self.match))
            case Touch():
                self._touch(part)
            case GoOn():
                self._show_all()
            case RobotPlays():
                self._show_all()
                self._play(part.choice, part.luck, by_child=False)
            case Stage():
                if not self.is_paused:
                    self._show_all()
                self._stage(part)
            case Task():
                if not self.is_paused:
                    self._show_all(leads_on=True)
                self._add(part)

    def _stage(self, stage: Stage[Match[P, C, V]]) -> None:
        self.match, self.last_step, self.selected = stage.match(), None, None
        self.names = seating_of(self.match).names(self.match.deal.players)
        self.untold = list(self.match.opening) if stage.told else []
        self.is_paused = self.is_duty_done = False
        self.rule = self.presenter.rule_at_choice(self.match.position)

    @property
    def _duty(self) -> Duty | None:
        duty = self.presenter.duty(self.untold[0].event) if self.untold and not self.is_duty_done else None
        return duty if duty and duty.seat == CHILD else None

    def _touch(self, touch: Touch[Match[P, C, V]]) -> None:
        duty = self._duty
        if not duty:
            raise ValueError("no event waits for the child's touch")
        if duty.is_a_question:
            self.rule = self.untold[0].event.rule
        self._add(touch)
        self.steps[-1], self.is_duty_done = replace(self.steps[-1], duty=duty), True

    def _call_to(self, duty: Duty) -> None:
        """A duty that the script has no words for. As at a real table, it joins what was just said aloud."""
        step = self.last_step
        is_said = bool(self.steps) and not self.steps[-1].task and self.steps[-1].thought is not None
        thought = self.steps.pop().thought if is_said else None
        self._touch(Touch(duty.call))
        in_full = _in_full(step) if step and step.spoken else None
        self.steps[-1] = replace(self.steps[-1], thought=thought, in_full=in_full)

    def _next_step(self) -> Step[P]:
        if duty := self._duty:
            self._call_to(duty)
        step = self.last_step = self.presenter.narrate(self.untold.pop(0), self.names, SIGHT)
        self.rule, self.is_duty_done = step.rule, False
        return step

    def _show(self, leads_on: bool = False) -> None:
        step = self._next_step()
        thought = step.spoken.words if step.spoken and step.spoken.seat != CHILD else None
        if leads_on and step.leads_on:
            self.flights = step.flights
        elif thought or not step.minor:
            # A bubble does not show which of several robots speaks.
            who = step.sentences[:1] if thought and self.names[2:] else ()
            shown = LessonStep(self.lesson, self.match, self.names, step.position, step.actor, step.rule, who)
            shown = replace(shown, lit=step.lit, event=step.event, flights=step.flights, seconds=step.seconds)
            self.steps.append(replace(shown, thought=thought, in_full=_in_full(step), sound=step.sound))

    def _show_all(self, leads_on: bool = False) -> None:
        """With `leads_on`, a safe card shows together with the task that follows, as at a real table."""
        while self.untold:
            self._show(leads_on and not self.untold[1:])
        self.is_paused = False

    def _pause(self, pause: PauseAfter) -> None:
        for _ in range([type(happening.event) for happening in self.untold].index(pause.event)):
            self._show()
        if isinstance(pause, PauseOn):
            self.flights = self._next_step().flights
        else:
            self._show()
        self.is_paused = True

    def _actor(self, task: Task[Match[P, C, V]], position: P) -> int:
        """Whose face is ringed. A question with buttons may be about who goes next, so it gets no news."""
        duty = self._duty
        if duty and not duty.is_a_question and isinstance(task, Touch):
            return duty.seat
        if self.last_step and (self.untold or self.is_paused or isinstance(task, Choose)):
            return self.last_step.actor
        return position.turn

    def _add(self, task: Task[Match[P, C, V]]) -> None:
        step, self.rule = self.last_step, read(task.rule or self.rule, self.match)
        position = step.position if step else self.match.position
        lesson_step = LessonStep(
            self.lesson,
            self.match,
            self.names,
            position,
            self._actor(task, position),
            self.rule,
            read_lines(task.lines, self.match),
            frozenset(read(task.lit, self.match)),
            task,
            step.event if step else None,
            self.flights,
            self.selected,
            step.picture if step and self.is_paused and task.is_about_event(self._duty) else None,
        )
        self.steps.append(replace(lesson_step, sound=step.sound if step and self.flights else None))
        self.flights = ()

    def _do(self, do: Do[Match[P, C, V]]) -> None:
        self._show_all(leads_on=True)
        self.last_step, self.rule = None, self.presenter.rule_at_choice(self.match.position)
        self._add(do)
        meaning = self.presenter.read_click(self.match.position, self.selected, do.spot)
        if isinstance(meaning, Select):
            self.selected = meaning.part
        else:
            self._play(meaning, cast(Move[C] | None, do.luck), by_child=True)

    def _play(self, choice: C, luck: Move[C] | None, by_child: bool) -> None:
        match = self.match
        if (match.position.turn == CHILD) != by_child:
            raise ValueError(f"{choice} is played out of turn")
        known_luck = {match.game.progress(match.position): luck} if luck else {}
        self.match = replace(match, deal=replace(match.deal, known_luck=known_luck)).choose(choice)
        self.untold, self.selected = list(self.match.latest), None

"""Plays a lesson's script by the real rules, and lists what the child will see, click by click."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Generic, TypeVar, cast

from fish_classroom.games.match import Match
from fish_classroom.games.protocol import C, Event, Happening, Move, P, Skill, V
from fish_classroom.language.clips import Sound
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.teaching.guidance.steps import Flight, Sight, Step
from fish_classroom.teaching.guidance.teacher import Duty, Select
from fish_classroom.teaching.lessons.script import (
    CHILD,
    Decide,
    Do,
    GoOn,
    Lesson,
    Part,
    PauseAfter,
    PauseOn,
    RobotPlays,
    Say,
    Stage,
    Task,
    Touch,
    read,
)
from fish_classroom.teaching.table.seating import Seating

SIGHT = Sight(CHILD)
_Function = TypeVar("_Function", bound=Callable[..., object])


@dataclass(frozen=True)
class Beat(Generic[P, C, V]):
    """One moment of a lesson. With no task, it shows an event that teaches nothing new."""

    match: Match[P, C, V]
    names: Names
    position: P
    actor: int
    rule: str
    sentences: Sentences
    lit: frozenset[Spot] = frozenset()
    task: Task[Match[P, C, V]] | None = None
    event: Event | None = None
    flights: tuple[Flight, ...] = ()
    selected: int | None = None
    picture: str | None = None
    duty: Duty | None = None
    thought: Message | None = None
    """What a robot says aloud."""
    in_full: Message | None = None
    """The event in words, for those who are told every step."""
    seconds: float = 0
    sound: Sound | None = None
    id: str = ""
    """Saves name a step by it, so steps can be added and dropped around it."""


def seating_of(match: Match[P, C, V]) -> Seating:
    seats = range(len(match.deal.players))
    return Seating(tuple(None if seat == CHILD else Skill.BEGINNER for seat in seats), staged=True)


def _cached(function: _Function) -> _Function:
    """`lru_cache` alone would forget the function's type parameters."""
    return cast(_Function, lru_cache(maxsize=4)(function))


@_cached
def beats_of(lesson: Lesson[P, C, V]) -> tuple[Beat[P, C, V], ...]:
    """The last beat is the summary. Raises `ValueError` if the script does not fit the rules."""
    rehearsal = _Rehearsal(lesson)
    for part in lesson.script:
        rehearsal.take(part)
    rehearsal.take(Task(lesson.summary))
    return tuple(_named(rehearsal.beats))


def _named(beats: Iterable[Beat[P, C, V]]) -> Iterator[Beat[P, C, V]]:
    """A task is named by its last sentence. What is only shown, or said again, counts on from that task."""
    anchor, since, taken = "start", 0, set()
    for beat in beats:
        name = beat.sentences[-1].id.partition(".")[2] if beat.task else ""
        if name and name not in taken:
            anchor, since = name, 0
            taken.add(name)
        yield replace(beat, id=f"{anchor}+{since}" if since else anchor)
        since += 1


def _in_full(step: Step[P]) -> Message:
    """One sentence, so that one press of a clicker is one step. Where a player speaks, it is the last."""
    return step.sentences[-1 if step.spoken else 0]


class _Rehearsal(Generic[P, C, V]):
    match: Match[P, C, V]
    names: Names

    def __init__(self, lesson: Lesson[P, C, V]) -> None:
        self.teacher = lesson.teacher
        self.beats: list[Beat[P, C, V]] = []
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
        if isinstance(part, PauseAfter):
            self._pause(part)
        elif isinstance(part, Do):
            self._do(part)
        elif isinstance(part, Decide):
            self._do(part.do(self.match))
        elif isinstance(part, Touch):
            self._touch(part)
        elif isinstance(part, GoOn):
            self._show_all()
        elif isinstance(part, RobotPlays):
            self._show_all()
            self._play(part.choice, part.luck, by_child=False)
        else:
            if not self.is_paused:
                self._show_all(leads_on=isinstance(part, Task))
            if isinstance(part, Stage):
                self._stage(part)
            else:
                self._add(part)

    def _stage(self, stage: Stage[Match[P, C, V]]) -> None:
        self.match, self.last_step, self.selected = stage.match(), None, None
        self.names = seating_of(self.match).names(self.match.deal.players)
        self.untold = list(self.match.opening) if stage.told else []
        self.is_paused = self.is_duty_done = False
        self.rule = self.teacher.rule_at_choice(self.match.position)

    @property
    def _duty(self) -> Duty | None:
        duty = self.teacher.duty(self.untold[0].event) if self.untold and not self.is_duty_done else None
        return duty if duty and duty.seat == CHILD else None

    def _touch(self, touch: Touch[Match[P, C, V]]) -> None:
        duty = self._duty
        if not duty:
            raise ValueError("no event waits for the child's touch")
        if duty.is_a_question:
            self.rule = self.untold[0].event.rule
        self._add(touch)
        self.beats[-1], self.is_duty_done = replace(self.beats[-1], duty=duty), True

    def _call_to(self, duty: Duty) -> None:
        """A duty that the script has no words for. As at a real table, it joins what was just said aloud."""
        step = self.last_step
        is_said = bool(self.beats) and not self.beats[-1].task and self.beats[-1].thought is not None
        thought = self.beats.pop().thought if is_said else None
        self._touch(Touch(duty.call))
        in_full = _in_full(step) if step and step.spoken else None
        self.beats[-1] = replace(self.beats[-1], thought=thought, in_full=in_full)

    def _next_step(self) -> Step[P]:
        if duty := self._duty:
            self._call_to(duty)
        step = self.last_step = self.teacher.narrate(self.untold.pop(0), self.names, SIGHT)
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
            beat = Beat(self.match, self.names, step.position, step.actor, step.rule, who, step.lit)
            beat = replace(beat, event=step.event, flights=step.flights, seconds=step.seconds)
            self.beats.append(replace(beat, thought=thought, in_full=_in_full(step), sound=step.sound))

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

    def _add(self, task: Task[Match[P, C, V]]) -> None:
        lines = task.lines if isinstance(task.lines, tuple) else (task.lines,)
        step, self.rule = self.last_step, read(task.rule or self.rule, self.match)
        position = step.position if step else self.match.position
        beat = Beat(
            self.match,
            self.names,
            position,
            step.actor if step else position.turn,
            self.rule,
            tuple(read(line, self.match) for line in lines),
            frozenset(read(task.lit, self.match)),
            task,
            step.event if step else None,
            self.flights,
            self.selected,
            step.picture if step and self.is_paused and self._is_about_the_event(task) else None,
        )
        self.beats.append(replace(beat, sound=step.sound if step and self.flights else None))
        self.flights = ()

    def _is_about_the_event(self, task: Task[Match[P, C, V]]) -> bool:
        duty = self._duty
        return isinstance(task, Say) or (isinstance(task, Touch) and duty is not None and duty.is_a_question)

    def _do(self, do: Do[Match[P, C, V]]) -> None:
        self._show_all(leads_on=True)
        self.last_step, self.rule = None, self.teacher.rule_at_choice(self.match.position)
        self._add(do)
        meaning = self.teacher.read_click(self.match.position, self.selected, do.spot)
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

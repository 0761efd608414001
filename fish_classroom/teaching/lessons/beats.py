"""Plays a lesson's script by the real rules, and lists what the child will see, click by click."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Generic, TypeVar, cast

from fish_classroom.games.errors import IllegalMove
from fish_classroom.games.match import Match
from fish_classroom.games.protocol import C, Event, Happening, Move, P, Skill, V
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.teaching.guidance.steps import Flight, Sight, Step
from fish_classroom.teaching.guidance.teacher import Select, refusal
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
    Stage,
    Task,
    TryForbidden,
    read,
)
from fish_classroom.teaching.table.seating import Seating

SIGHT = Sight(CHILD)
_Function = TypeVar("_Function", bound=Callable[..., object])


@dataclass(frozen=True)
class Beat(Generic[P, C, V]):
    """One moment of a lesson. With no task, it tells an event or a refusal and waits for Next."""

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
    refused: IllegalMove | None = None
    id: str = ""
    """Saves name a step by it, so steps can be added and dropped around it."""


def seating_of(match: Match[P, C, V]) -> Seating:
    seats = range(len(match.deal.players))
    return Seating(tuple(None if seat == CHILD else Skill.BEGINNER for seat in seats), staged=True)


def _cached(function: _Function) -> _Function:
    """`lru_cache` alone would forget the function's type parameters."""
    return cast(_Function, lru_cache(maxsize=4)(function))


@_cached
def beats_of(lesson: Lesson[P, C, V], child_name: str = "") -> tuple[Beat[P, C, V], ...]:
    """The last beat is the summary. Raises `ValueError` if the script does not fit the rules."""
    rehearsal = _Rehearsal(lesson, child_name)
    for part in lesson.script:
        rehearsal.take(part)
    rehearsal.take(GoOn())
    rehearsal.take(Task(lesson.summary))
    return tuple(_named(rehearsal.beats))


def _named(beats: Iterable[Beat[P, C, V]]) -> Iterator[Beat[P, C, V]]:
    """A task is named by its last sentence. What is only told, or said again, counts on from that task."""
    anchor, since, taken = "start", 0, set()
    for beat in beats:
        name = beat.sentences[-1].id.partition(".")[2]
        if beat.task and name not in taken:
            anchor, since = name, 0
            taken.add(name)
        yield replace(beat, id=f"{anchor}+{since}" if since else anchor)
        since += 1


class _Rehearsal(Generic[P, C, V]):
    match: Match[P, C, V]
    names: Names

    def __init__(self, lesson: Lesson[P, C, V], child_name: str) -> None:
        self.teacher = lesson.teacher
        self.child_name = child_name
        self.beats: list[Beat[P, C, V]] = []
        self.rule = (lesson.rules or lesson.game.rules)[0]
        self.untold: list[Happening[P]] = []
        self.is_paused = False
        self.last_step: Step[P] | None = None
        """The event that is on the table."""
        self.flights: tuple[Flight, ...] = ()
        """Of an event that the next task shows."""
        self.selected: int | None = None

    def take(self, part: Part[Match[P, C, V], C]) -> None:
        if isinstance(part, PauseAfter):
            self._pause(part)
        elif isinstance(part, Do):
            self._do(part)
        elif isinstance(part, Decide):
            self._do(part.do(self.match))
        elif isinstance(part, Task):
            if not self.is_paused:
                self._tell_all()
            self._add(part)
        else:
            self._tell_all()
            if isinstance(part, Stage):
                self._stage(part)
            elif isinstance(part, RobotPlays):
                self._play(part.choice, part.luck, by_child=False)

    def _stage(self, stage: Stage[Match[P, C, V]]) -> None:
        self.match, self.last_step, self.selected = stage.match(), None, None
        self.names = seating_of(self.match).names((self.child_name, *self.match.deal.players[1:]))
        self.untold = list(self.match.opening) if stage.told else []
        self.rule = self.teacher.rule_at_choice(self.match.position)

    def _next_step(self) -> Step[P]:
        step = self.last_step = self.teacher.narrate(self.untold.pop(0), self.names, SIGHT)
        self.rule = step.rule
        return step

    def _tell(self) -> None:
        step = self._next_step()
        beat = Beat(self.match, self.names, step.position, step.actor, step.rule, step.sentences, step.lit)
        self.beats.append(replace(beat, event=step.event, flights=step.flights))

    def _tell_all(self) -> None:
        while self.untold:
            self._tell()
        self.is_paused = False

    def _pause(self, pause: PauseAfter) -> None:
        for _ in range([type(happening.event) for happening in self.untold].index(pause.event)):
            self._tell()
        if isinstance(pause, PauseOn):
            self.flights = self._next_step().flights
        else:
            self._tell()
        self.is_paused = True

    def _add(self, task: Task[Match[P, C, V]], opening: Sentences = ()) -> None:
        lines = task.lines if isinstance(task.lines, tuple) else (task.lines,)
        step, self.rule = self.last_step, read(task.rule or self.rule, self.match)
        position = step.position if step else self.match.position
        beat = Beat(
            self.match,
            self.names,
            position,
            step.actor if step else position.turn,
            self.rule,
            (*opening, *(read(line, self.match) for line in lines)),
            frozenset(read(task.lit, self.match)),
            task,
            step.event if step else None,
            self.flights,
            self.selected,
        )
        self.beats.append(beat)
        self.flights = ()

    def _do(self, do: Do[Match[P, C, V]]) -> None:
        opening: Sentences = ()
        was_untold = bool(self.untold)
        self._tell_all()
        if was_untold and self.last_step and self.last_step.leads_on and not isinstance(do.lines, tuple):
            # As at a real table, a safe card and the next choice show together.
            merged = self.beats.pop()
            opening, self.flights = merged.sentences, merged.flights
        else:
            self.last_step = None
        self.rule = self.teacher.rule_at_choice(self.match.position)
        self._add(do, opening)
        try:
            meaning = self.teacher.read_click(self.match.position, self.selected, do.spot)
        except IllegalMove as reason:
            if not isinstance(do, TryForbidden):
                raise
            self.rule, said = reason.rule, (Message("lesson.forbidden"), refusal(reason))
            beat = replace(self.beats[-1], task=None, flights=(), lit=frozenset())
            self.beats.append(replace(beat, rule=reason.rule, sentences=said, refused=reason))
            return
        if isinstance(do, TryForbidden):
            raise ValueError(f"the rules allow {do.spot}")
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

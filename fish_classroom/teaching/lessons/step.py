"""One step of a lesson, as the rehearsal of its script has left it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from fish_classroom.games.errors import IllegalMove
from fish_classroom.games.match import Match
from fish_classroom.games.protocol import C, Event, P, Skill, V
from fish_classroom.language.clips import Sound
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names
from fish_classroom.teaching.guidance.presenter import Duty, Select
from fish_classroom.teaching.guidance.question import Question
from fish_classroom.teaching.guidance.spots import Flight, Spot
from fish_classroom.teaching.guidance.steps import Sight
from fish_classroom.teaching.lab.trials import Experiment
from fish_classroom.teaching.lessons.facts import CHILD, Figure
from fish_classroom.teaching.lessons.script import Lesson
from fish_classroom.teaching.lessons.tasks import Situation, Task
from fish_classroom.teaching.table.seating import Seating

SIGHT = Sight(CHILD)


@dataclass(frozen=True)
class LessonStep(Generic[P, C, V]):
    """One moment of a lesson. With no task, it shows an event that teaches nothing new."""

    lesson: Lesson[P, C, V]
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
    """Saves name a step by its id, so steps can be added and dropped around it."""

    @cached_property
    def situation(self) -> Situation[Match[P, C, V]]:
        lesson = self.lesson
        topic = lesson.id if lesson.is_about_chance else f"{lesson.game.name}.{self.rule}"
        moves = lesson.presenter.options(self.position, self.selected, self.names)
        return Situation(self.match, self.sentences, topic, self.duty, moves, self.selected, self.meaning)

    def meaning(self, spot: Spot) -> C | Select | IllegalMove:
        try:
            return self.lesson.presenter.read_click(self.position, self.selected, spot)
        except IllegalMove as reason:
            return reason

    @cached_property
    def question(self) -> Question | None:
        return self.task.question(self.situation) if self.task else None

    @property
    def is_guess(self) -> bool:
        return self.question is not None and self.question.is_guess

    @property
    def is_move(self) -> bool:
        return self.task is not None and self.task.is_move

    @property
    def trials(self) -> Sequence[Callable[[Match[P, C, V]], Experiment]]:
        return self.task.trials if self.task else ()

    @property
    def figure(self) -> Figure[Match[P, C, V]] | None:
        return self.task.show if self.task else None


def seating_of(match: Match[P, C, V]) -> Seating:
    seats = range(len(match.deal.players))
    return Seating(tuple(None if seat == CHILD else Skill.BEGINNER for seat in seats), staged=True)

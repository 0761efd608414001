"""What a plan's part does at the screen. Those that would go on for ever are given an end."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Generic, NamedTuple, Protocol, cast

from fish_classroom.games.fields import Json
from fish_classroom.games.match import Match
from fish_classroom.games.protocol import C, P, V
from fish_classroom.games.record import read_record
from fish_classroom.teaching.guidance.activity import Activity, Pupil
from fish_classroom.teaching.guidance.teacher import Teacher
from fish_classroom.teaching.lab.inquiry import Preset
from fish_classroom.teaching.lab.visit import LabVisit
from fish_classroom.teaching.lessons.script import Lesson
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.teaching.puzzles.practice import Practice
from fish_classroom.teaching.puzzles.puzzle import PuzzleKind
from fish_classroom.teaching.table.setup import Seat, Setup
from fish_classroom.teaching.table.step_queue import Phase
from fish_classroom.teaching.table.table import Table, table_from


class Share(NamedTuple):
    activity: Activity
    is_done: Callable[[], bool] = lambda: False


class Exercise(Protocol):
    def begin(self, pupil: Pupil, saved: Json) -> Share:
        """`saved` is the part's earlier state, or empty. An earlier release may have done otherwise in it."""

    @property
    def figures(self) -> dict[str, int]:
        """For the teacher's note."""
        return {}

    def owns(self, saved: Json) -> bool:
        """Format 1 named no parent, so its saves are known by what they hold."""
        return False


@dataclass(frozen=True)
class WholeLesson(Exercise, Generic[P, C, V]):
    lesson: Lesson[P, C, V]

    def begin(self, pupil: Pupil, saved: Json) -> Share:
        return Share(Tutor(self.lesson, pupil, saved if self.owns(saved) else None))

    def owns(self, saved: Json) -> bool:
        return saved.get("lesson") == self.lesson.id


@dataclass(frozen=True)
class TeamGame(Exercise, Generic[P, C, V]):
    """Two teams play the first turns of a real deal, with open cards."""

    teacher: Teacher[P, C, V]
    deal_number: int
    turns: int

    @property
    def figures(self) -> dict[str, int]:
        return {"deal_number": self.deal_number, "turns": self.turns}

    def begin(self, pupil: Pupil, saved: Json) -> Share:
        if self.owns(saved):
            match = cast(Match[P, C, V], read_record(saved, is_own=True))
            table = table_from(self.teacher, match, saved, pupil)
        else:
            setup = Setup(self.teacher)
            setup.seats, setup.deal_number = [Seat(), Seat()], str(self.deal_number)
            setup.teams, setup.open_hands = True, setup.game.has_secret_hands
            table = setup.start(pupil)
        return Share(table, partial(self._is_played, table))

    def _is_played(self, table: Table[P, C, V]) -> bool:
        seats = [turn.before.turn for turn in table.match.turns] + [table.match.position.turn]
        passed = sum(one != other for one, other in pairwise(seats))
        is_waiting = table.steps.phase is Phase.CHOICE and not table.telling.about
        return table.is_finished or (is_waiting and passed >= self.turns)

    def owns(self, saved: Json) -> bool:
        return saved.get("game") == self.teacher.game.name and saved.get("seed") == self.deal_number


@dataclass(frozen=True)
class LabTrials(Exercise):
    preset: Preset
    trials: int = 10_000

    @property
    def figures(self) -> dict[str, int]:
        return {"trials": self.trials}

    def begin(self, pupil: Pupil, saved: Json) -> Share:
        visit = LabVisit(self.preset.build(pupil.settings))
        return Share(visit, lambda: visit.run.done >= self.trials and not visit.run.is_running)


@dataclass(frozen=True)
class FewPuzzles(Exercise, Generic[P, C, V]):
    kind: PuzzleKind[P, C, V]
    number: int

    @property
    def figures(self) -> dict[str, int]:
        return {"number": self.number}

    def begin(self, pupil: Pupil, saved: Json) -> Share:
        practice = Practice(self.kind, pupil)
        return Share(practice, lambda: practice.is_solved and practice.solved >= self.number)

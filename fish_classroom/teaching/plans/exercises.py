"""What a plan's part does at the screen. Each would go on for long, so it is given an end."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Generic, NamedTuple, Protocol, cast

from fish_classroom.games.fields import Json
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import C, Level, P, Skill, V
from fish_classroom.games.record import read_record
from fish_classroom.language.message import Message
from fish_classroom.storage.progress import Did, Progress
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.guidance.activity import Activity
from fish_classroom.teaching.guidance.advice import Help
from fish_classroom.teaching.guidance.presenter import Presenter
from fish_classroom.teaching.lab.inquiry import Preset
from fish_classroom.teaching.lab.visit import ENOUGH, LabVisit
from fish_classroom.teaching.table.history import History
from fish_classroom.teaching.table.review import is_real_choice
from fish_classroom.teaching.table.seating import Seating
from fish_classroom.teaching.table.step_queue import Phase
from fish_classroom.teaching.table.table import Table, table_from

CLASS_SETTINGS = Settings(projector=True, warnings=False)
_SEATING = Seating((None, Skill.BEGINNER), teams=True, staged=True)


@dataclass
class ClassAsPupil:
    """A pupil of whom nothing is stored, so that the next class hears every rule too."""

    progress: Progress = field(default_factory=Progress)
    settings: Settings = CLASS_SETTINGS
    name: str = ""

    def record(self, did: Did, topic: str, occasion: str = "") -> None:
        self.progress.add(did, topic)


class Stretch(NamedTuple):
    """An activity that an exercise has begun, with the way to tell where its stretch starts and ends."""

    activity: Activity
    is_done: Callable[[], bool]
    is_at_start: Callable[[], bool]
    question: Callable[[], Message] = lambda: Message("vote.fingers")
    """What the class is asked at a choice, unless the activity asks it."""
    help: Help = Help.ALL
    has_missed_the_point: Callable[[], bool] = lambda: False
    """Whether the class has chosen a move after which the part's last word would be untrue."""
    show_the_point: Callable[[], None] = lambda: None


class Exercise(Protocol):
    @property
    def has_moral(self) -> bool:
        """Whether the plan has the last word. The lab has its own."""

    def begin(self, saved: Json) -> Stretch:
        """`saved` is the part's earlier state, or empty. An earlier release may have done otherwise in it."""


@dataclass(frozen=True)
class ClassGame(Generic[P, C, V]):
    """The class plays a few moves of a staged deal against the robot."""

    presenter: Presenter[P, C, V]
    deal: Deal[P, C, V]
    question: Callable[[P], Message]
    moves: int
    votes: int
    """It ends after so many moves, or before one vote more."""
    level: Level = Level.SCALES
    begins_after: int = 0
    """Moves that have been made already. The pocket rule makes those that `opening` does not name."""
    opening: tuple[C, ...] = ()
    help: Help = Help.ALL
    """How much of the picture the class has met."""
    needed: C | None = None
    """The first move that the moral speaks of. A class that makes another is then shown this one."""
    has_moral = True

    def begin(self, saved: Json) -> Stretch:
        pupil = ClassAsPupil(Progress(level=self.level))
        if saved.get("game") == self.deal.game.name and saved.get("seed") == self.deal.seed:
            match = cast(Match[P, C, V], read_record(saved, is_own=True))
            table = table_from(self.presenter, match, saved, pupil)
        else:
            match = Match.replay(replace(self.deal, players=("", "")))
            for choice in self.opening:
                match = match.choose(choice)
            while len(match.turns) < self.begins_after:
                match = match.choose(match.game.advised(match.view, Level.POCKET))
            table = Table(self.presenter, History(match, _SEATING), pupil)
            table.steps.cursor = table.steps.end
        return Stretch(
            table,
            partial(self._is_played, table),
            partial(self._is_at_start, table),
            lambda: self.question(table.match.position),
            self.help,
            partial(self._has_missed_the_point, table),
            partial(self._show_the_point, table),
        )

    def _has_missed_the_point(self, table: Table[P, C, V]) -> bool:
        made = [turn.move.choice for turn in table.match.turns[self.begins_after :]]
        return self.needed is not None and bool(made) and made[0] != self.needed

    def _show_the_point(self, table: Table[P, C, V]) -> None:
        assert self.needed is not None
        table.go_back_to(self.begins_after)
        table.play(self.needed)

    def _is_at_start(self, table: Table[P, C, V]) -> bool:
        return len(table.match.turns) <= self.begins_after

    def _is_played(self, table: Table[P, C, V]) -> bool:
        match, phase = table.match, table.steps.phase
        own = (move for move in table.history.childrens_moves() if move >= self.begins_after)
        if phase is Phase.CHOICE and sum(is_real_choice(match, move) for move in own) >= self.votes:
            return True
        is_told = table.steps.cursor >= len(match.latest) - 1
        is_cut_short = match.over or self._has_missed_the_point(table)
        return is_told and (is_cut_short or len(match.turns) >= self.begins_after + self.moves)


@dataclass(frozen=True)
class LabTrials:
    preset: Preset
    settings: Settings = CLASS_SETTINGS
    """With the box that the groups have on paper."""
    guesses: tuple[int, ...] | None = None
    """Those that are offered, or None for all. A class that has seen the exact chance gets none."""
    sizes: tuple[int, ...] | None = None
    """In place of the lab's own sizes of a run."""
    has_moral = False

    def begin(self, saved: Json) -> Stretch:
        inquiry = self.preset.build(self.settings)
        visit = LabVisit(replace(inquiry, guesses=self.guesses, sizes=self.sizes or inquiry.sizes))
        return Stretch(
            visit,
            lambda: visit.run.done >= ENOUGH and not visit.run.is_running,
            lambda: visit.guess is None and not visit.run.wanted,
        )

"""Works out a table's position ahead of time, in slices, so that its odds and advice then come at once."""

from typing import Generic

from fish_classroom.games.protocol import C, Level, P, Skill, V
from fish_classroom.games.slices import Sliced
from fish_classroom.language.message import Message
from fish_classroom.language.names import Names
from fish_classroom.teaching.guidance.activity import Pupil, level_of
from fish_classroom.teaching.guidance.presenter import Presenter
from fish_classroom.teaching.guidance.slices import Chore
from fish_classroom.teaching.table.history import History


class Analysis(Chore, Generic[P, C, V]):
    def __init__(
        self, presenter: Presenter[P, C, V], history: History[P, C, V], names: Names, pupil: Pupil
    ) -> None:
        self._presenter = presenter
        self._seating = history.seating
        self._names = names
        self._pupil = pupil
        self.match = history.match
        self.was_foreseen = False
        """Whether the position before the latest move had been worked out when the move was made."""
        self.thought: Message | None = None
        """What the robot that made the latest move says about it."""
        super().__init__(self._analysis(level_of(pupil)))

    @property
    def has_odds(self) -> bool:
        if self.is_done:
            return True
        is_a_coachs_turn = self._seating.computers[self.match.position.turn] is Skill.COACH
        level = Level.COACH if is_a_coachs_turn else level_of(self._pupil)
        return self._presenter.has_instant_odds(self.match.view, level)

    @property
    def has_earlier_odds(self) -> bool:
        """Whether the odds that the latest move was chosen from come at once."""
        if self.is_done or self.was_foreseen:
            return True
        return self._presenter.has_instant_odds(self.match.before(-1).view, level_of(self._pupil))

    def recall_thought(self) -> None:
        turn = self.match.turns[-1]
        if not self.thought and (skill := self._seating.computers[turn.before.turn]):
            view = self.match.before(-1).view
            self.thought = self._presenter.coach.thought(view, turn.move.choice, skill, self._names)

    def _analysis(self, level: Level) -> Sliced[None]:
        match = self.match
        if match.turns:
            yield from match.game.count(match.before(-1).view)
            self.recall_thought()
            yield
        if not match.over:
            yield from match.game.count(match.view)
            self._presenter.coach.advice(match.view, self._names, level)

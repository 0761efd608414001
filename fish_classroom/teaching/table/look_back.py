"""After a game: the moments that mattered most, as an activity."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from typing import Generic

from fish_classroom.games.protocol import C, P, V
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.activity import Activity, level_of
from fish_classroom.teaching.guidance.prompt import FINISH, GO_ON, NEXT, Option, Prompt
from fish_classroom.teaching.guidance.slices import Chore, Work
from fish_classroom.teaching.guidance.spots import NamedSpot, Spot
from fish_classroom.teaching.guidance.steps import Shown, Sight
from fish_classroom.teaching.table.review import Moment, most_telling, weigh
from fish_classroom.teaching.table.table import Table

REPLAY = NamedSpot("replay")


@dataclass(frozen=True)
class MomentSpot(Spot):
    prefix = "moment"
    place: int


class LookBack(Activity, Generic[P, C, V]):
    def __init__(self, table: Table[P, C, V]) -> None:
        self.table = table
        self.moments: list[Moment] = []
        self.place = 0
        self._weighing = Chore(self._weigh_all())

    def _weigh_all(self) -> Iterator[None]:
        table, weighed = self.table, []
        for move in table.history.judged_moves():
            yield from table.match.game.count(table.match.before(move).view)
            weighed.append(weigh(table.teacher, table.match, move, table.steps.names, level_of(table.pupil)))
            yield
        self.moments = most_telling(weighed)

    def work(self) -> Work:
        return self._weighing.work()

    @property
    def prompt(self) -> Prompt:
        title = Message("review.title")
        if not self.moments:
            return Prompt(title=title, sentences=(Message("review.looking"),))
        moment = self.moments[self.place]
        return Prompt(
            title=title,
            sentences=(moment.outcome, moment.verdict),
            advice=moment.judgement.reason,
            moment=self.place,
            options=[Option(REPLAY, Message("review.replay"), "again", is_wide=True)],
            next=FINISH if moment is self.moments[-1] else GO_ON,
        )

    @property
    def shown(self) -> Shown[P]:
        table, moment = self.table, self.moments[self.place]
        position, computers = table.match.turns[moment.move].before, table.history.seating.computers
        return Shown(position, table.steps.names, moment.seat, Sight(moment.seat), computers)

    def act(self, spot: Spot) -> None:
        if isinstance(spot, MomentSpot):
            self.place = spot.place
        elif spot == NEXT:
            self.place += 1

    def back(self) -> None:
        self.place = max(0, self.place - 1)

    def replayed(self) -> Table[P, C, V]:
        """A new table, at the moment that is showing."""
        table = Table(self.table.teacher, copy(self.table.history), self.table.pupil)
        table.go_back_to(self.moments[self.place].move)
        return table

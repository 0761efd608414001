"""After a game: the moments that mattered most, as an activity."""

from copy import copy
from dataclasses import replace
from typing import Generic

from fish_classroom.games.protocol import C, Level, P, V
from fish_classroom.games.slices import Sliced
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.activity import Activity, level_of
from fish_classroom.teaching.guidance.advice import Advice, Odds
from fish_classroom.teaching.guidance.prompt import (
    FINISH,
    GO_ON,
    NEXT,
    Actions,
    Option,
    Prompt,
    Saying,
    Timing,
    TopBar,
)
from fish_classroom.teaching.guidance.slices import Chore, Work
from fish_classroom.teaching.guidance.spots import NamedSpot, Spot
from fish_classroom.teaching.guidance.steps import Shown, Sight, Step
from fish_classroom.teaching.table.review import Moment, most_telling, weigh
from fish_classroom.teaching.table.table import Table

REPLAY = NamedSpot("replay")


class LookBack(Activity, Generic[P, C, V]):
    def __init__(self, table: Table[P, C, V]) -> None:
        self.table = table
        self.moments: list[Moment] = []
        self.page = 0
        """Two to a moment: the choice, and what happened next."""
        self._weighing = Chore(self._weigh_all())

    def _weigh_all(self) -> Sliced[None]:
        table, weighed = self.table, []
        for move in table.history.judged_moves():
            yield from table.match.game.count(table.match.before(move).view)
            weighed.append(
                weigh(table.presenter, table.match, move, table.steps.names, level_of(table.pupil))
            )
            yield
        self.moments = most_telling(weighed)

    def work(self) -> Work:
        return self._weighing.work()

    @property
    def moment(self) -> Moment:
        return self.moments[self.page // 2]

    @property
    def _outcome(self) -> Step[P] | None:
        if not self.page % 2:
            return None
        table, moment = self.table, self.moment
        happening = table.match.turns[moment.move].happenings[moment.outcome]
        return table.presenter.narrate(happening, table.steps.names, Sight(moment.seat))

    @property
    def prompt(self) -> Prompt:
        title = Message("review.title")
        if not self.moments:
            return Prompt(TopBar(title), Saying((Message("review.looking"),)))
        moment, outcome, last = self.moment, self._outcome, 2 * len(self.moments) - 1
        chosen = Message("review.chosen", label=moment.label)
        replay = Option(REPLAY, Message("review.replay"), "again", is_wide=True)
        # A verdict never comes from the pocket rule, so its picture is not the one to look back at.
        level = Level.COACH if level_of(self.table.pupil) is Level.COACH else Level.SCALES
        made = self.table.match.turns[moment.move].move.choice if outcome else None
        odds_before = Odds(self.table.match.before(moment.move).view, level, chosen=made)
        return Prompt(
            TopBar(title, self.table.steps.names[moment.seat], progress=self.page / last),
            Saying((outcome.sentences[0], moment.verdict) if outcome else (chosen,)),
            Timing(self.page, flights=outcome.flights if outcome else ()),
            Actions([replay], next=FINISH if self.page == last else GO_ON),
            Advice(odds_before, () if outcome else moment.judgement.reason),
        )

    @property
    def shown(self) -> Shown[P]:
        table, moment, outcome = self.table, self.moment, self._outcome
        before = table.match.before(moment.move)
        shown = Shown(
            before.position,
            table.steps.names,
            moment.seat,
            Sight(moment.seat),
            table.history.seating.computers,
        )
        if outcome:
            told = (*before.happenings(), *table.match.turns[moment.move].happenings[: moment.outcome + 1])
            history = [happening.event for happening in told]
            return replace(
                shown, position=outcome.position, event=outcome.event, lit=outcome.lit, history=history
            )
        return shown

    def act(self, spot: Spot) -> None:
        if spot == NEXT:
            self.page += 1

    def back(self) -> None:
        self.page = max(0, self.page - 1)

    def replayed(self) -> Table[P, C, V]:
        """A new table, at the moment that is showing."""
        table = Table(self.table.presenter, copy(self.table.history), self.table.pupil)
        table.go_back_to(self.moment.move)
        return table

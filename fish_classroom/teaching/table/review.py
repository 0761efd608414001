"""Was it a good choice, and was it lucky? The two are judged apart."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from fish_classroom.games.match import Match
from fish_classroom.games.protocol import C, Level, P, V
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names
from fish_classroom.teaching.guidance.coach import Judgement, Luck, Quality
from fish_classroom.teaching.guidance.presenter import Presenter
from fish_classroom.teaching.guidance.steps import Sight

MOMENTS_SHOWN = 3


@dataclass(frozen=True)
class Moment:
    move: int
    """Counted from 0."""
    seat: int
    label: Message
    judgement: Judgement
    luck: Luck
    outcome: int
    """The step of the move that shows how it turned out."""

    @property
    def verdict(self) -> Message:
        """Only a good choice is ever said to have had bad luck."""
        quality = self.judgement.quality
        luck = Luck.PLAIN if self.luck is Luck.BAD and quality is not Quality.GOOD else self.luck
        return Message(f"review.verdict.{quality}.{luck}")

    @property
    def sentences(self) -> Sentences:
        return self.verdict, *self.judgement.reason


def is_real_choice(match: Match[P, C, V], move: int) -> bool:
    return len(match.game.legal(match.turns[move].before)) > 1


def weigh(
    presenter: Presenter[P, C, V], match: Match[P, C, V], move: int, names: Names, level: Level
) -> Moment:
    coach, turn = presenter.coach, match.turns[move]
    view, choice = match.before(move).view, turn.move.choice
    sight = Sight(turn.before.turn)
    steps = (presenter.narrate(happening, names, sight) for happening in turn.happenings)
    return Moment(
        outcome=next(place for place, step in enumerate(steps) if not step.awaits_luck),
        move=move,
        seat=turn.before.turn,
        label=coach.label(choice, names),
        judgement=coach.judge(view, choice, names, level),
        luck=coach.luck(view, choice, [happening.event for happening in turn.happenings]),
    )


def most_telling(moments: Iterable[Moment]) -> list[Moment]:
    """In the order of play. One of each kind comes before a second of any, since each teaches its own."""
    ranked = sorted(
        moments, key=lambda each: (each.judgement.quality is Quality.CLOSE, -each.judgement.weight)
    )
    firsts: dict[Hashable, Moment] = {}
    for moment in ranked:
        quality = moment.judgement.quality
        if quality is not Quality.CLOSE:
            is_against_luck = moment.luck is (Luck.BAD if quality is Quality.GOOD else Luck.GOOD)
            firsts.setdefault((quality, is_against_luck), moment)
    chosen = [*firsts.values(), *(moment for moment in ranked if moment not in firsts.values())]
    return sorted(chosen[:MOMENTS_SHOWN], key=lambda moment: moment.move)

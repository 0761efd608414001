"""The Little Fish advice in words: the suggestion, and the reason that decided it."""

from fish_classroom.games.little_fish.advice import Advice, Reason
from fish_classroom.games.little_fish.moves import Call, Choice, Flip, Stop
from fish_classroom.games.little_fish.odds import flip_odds
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.language.names import Names, points
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.spots import SeatSpot, Spot
from fish_classroom.teaching.little_fish.spots import FLIP, PASS, STOP, CallSpot


def suggestion(view: View, choice: Choice, names: Names) -> Message:
    if isinstance(choice, Call):
        return Message("little_fish_coach.suggest.call", count=choice.count, name=names[choice.target])
    if isinstance(choice, Flip):
        return Message(f"little_fish_coach.suggest.{'flip' if view.row else 'first_flip'}")
    return Message(f"little_fish_coach.suggest.{'stop' if isinstance(choice, Stop) else 'pass'}")


def better(choice: Choice, names: Names) -> Message:
    if isinstance(choice, Call):
        return Message("little_fish_coach.better.call", count=choice.count, name=names[choice.target])
    if isinstance(choice, Flip):
        return Message("little_fish_coach.better.flip")
    return Message(f"little_fish_coach.better.{'stop' if isinstance(choice, Stop) else 'pass'}")


def spots_of(choice: Choice) -> frozenset[Spot]:
    if isinstance(choice, Call):
        return frozenset({SeatSpot(choice.target), CallSpot(choice.count)})
    if isinstance(choice, Flip):
        return frozenset({FLIP})
    return frozenset({STOP if isinstance(choice, Stop) else PASS})


def why(view: View, advice: Advice, level: Level) -> Message:
    """Says what is so in the position, and so reads the same before the choice and after it."""
    if advice.reason not in (Reason.FLIP_PAYS, Reason.STOP_PAYS):
        return Message(f"little_fish_coach.why.{advice.reason}")
    odds = flip_odds(view)
    kept = points(odds.stop_points)
    if level is Level.WORDS:
        return Message(f"little_fish_coach.weigh.{advice.reason}", points=kept)
    hits = odds.safe if advice.reason is Reason.FLIP_PAYS else odds.danger
    chance = Chance.out_of(hits, odds.total).count
    return Message(f"little_fish_coach.weigh_counted.{advice.reason}", points=kept, chance=chance)

"""The suggested choice in Little Fish."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from fish_classroom.games.little_fish.moves import Choice, Flip, Pass, Stop
from fish_classroom.games.little_fish.odds import call_odds, flip_odds
from fish_classroom.games.little_fish.view import View


class Reason(StrEnum):
    MUST_FLIP = "must_flip"
    NO_DANGER = "no_danger"
    NOTHING_TO_LOSE = "nothing_to_lose"
    FLIP_PAYS = "flip_pays"
    STOP_PAYS = "stop_pays"
    CALL_PAYS = "call_pays"
    PASS_PAYS = "pass_pays"


@dataclass(frozen=True)
class Advice:
    choice: Choice
    reason: Reason
    worth: Mapping[Choice, float]


def advise(view: View) -> Advice:
    worth: dict[Choice, float]
    if view.stealing:
        worth = {Pass(): 0, **{odds.call: float(odds.points) for odds in call_odds(view)}}
        best = max(worth, key=lambda choice: worth[choice])
        return Advice(best, Reason.PASS_PAYS if best == Pass() else Reason.CALL_PAYS, worth)
    if not view.row:
        return Advice(Flip(), Reason.MUST_FLIP, {Flip(): 0})
    odds = flip_odds(view)
    worth = {Flip(): float(odds.flip_points), Stop(): odds.stop_points}
    if odds.flip_points <= odds.stop_points:
        return Advice(Stop(), Reason.STOP_PAYS, worth)
    if not odds.danger:
        return Advice(Flip(), Reason.NO_DANGER, worth)
    return Advice(Flip(), Reason.FLIP_PAYS if odds.stop_points else Reason.NOTHING_TO_LOSE, worth)

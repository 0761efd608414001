"""The suggested choice in Little Fish."""

from dataclasses import dataclass

from fish_classroom.games.little_fish.moves import Choice, Flip, Pass, Stop
from fish_classroom.games.little_fish.odds import call_odds, flip_odds
from fish_classroom.games.little_fish.view import View


@dataclass(frozen=True)
class Advice:
    choice: Choice


def advise(view: View) -> Advice:
    if view.stealing:
        best = max(call_odds(view), key=lambda odds: odds.points)
        return Advice(best.call if best.points > 0 else Pass())
    odds = flip_odds(view)
    return Advice(Flip() if not view.row or odds.flip_points > odds.stop_points else Stop())

"""The suggested choice in Little Fish, and the reason that decides it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from fish_classroom.games.little_fish.cards import score
from fish_classroom.games.little_fish.endgame import EndgameWeighing, is_endgame
from fish_classroom.games.little_fish.moves import Call, Choice, Flip, Pass, Stop
from fish_classroom.games.little_fish.odds import counted_points, flip_odds
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.little_fish.worth import CallWeighing, Factor, FlipWeighing, Weighing


class Reason(StrEnum):
    MUST_FLIP = "must_flip"
    # The simple count on screen says the same.
    NO_DANGER = "no_danger"
    NOTHING_TO_LOSE = "nothing_to_lose"
    FLIP_PAYS = "flip_pays"
    STOP_PAYS = "stop_pays"
    CALL_PAYS = "call_pays"
    PASS_PAYS = "pass_pays"
    # The simple count says otherwise, or is level.
    FISH_COME_AGAIN = "fish_come_again"
    FISH_ARE_RARE = "fish_are_rare"
    GATHER_SPARES = "gather_spares"
    KEEP_SPARES = "keep_spares"
    STEAL_FOLLOWS = "steal_follows"
    LEAVE_FEWER = "leave_fewer"
    LEAVE_FOR_LATER = "leave_for_later"
    TAKE_LAST_CARDS = "take_last_cards"
    LEAVE_LAST_CARDS = "leave_last_cards"
    BETTER_BY_THE_END = "better_by_the_end"
    HARM = "harm"
    HARM_LEADER = "harm_leader"
    BEHIND = "behind"
    AHEAD = "ahead"
    WINS_MORE = "wins_more"
    LEVEL = "level"


@dataclass(frozen=True)
class Advice:
    choice: Choice
    reason: Reason
    worth: Mapping[Choice, float]
    """Of every legal choice, in points of lead. Only the differences have a meaning."""


_NEGLIGIBLE = 1e-4
_FLIP_OR_STOP: dict[tuple[Factor, Choice], Reason] = {
    (Factor.FISH, Flip()): Reason.FISH_COME_AGAIN,
    (Factor.FISH, Stop()): Reason.FISH_ARE_RARE,
    (Factor.SPARES, Flip()): Reason.GATHER_SPARES,
    (Factor.SPARES, Stop()): Reason.KEEP_SPARES,
    (Factor.STEAL, Flip()): Reason.STEAL_FOLLOWS,
    (Factor.DECK, Flip()): Reason.LEAVE_FEWER,
    (Factor.DECK, Stop()): Reason.LEAVE_FOR_LATER,
}


def best_choice(view: View) -> Choice:
    """The choice of `advise`, without the work of finding its reason."""
    return _best(weigh(view)) if view.row or view.stealing else Flip()


def advise(view: View) -> Advice:
    if not view.row and not view.stealing:
        return Advice(Flip(), Reason.MUST_FLIP, {Flip(): 0})
    weighing = weigh(view)
    choice = _best(weighing)
    return Advice(choice, _reason(view, weighing, choice), weighing.worth)


def weigh(view: View) -> Weighing:
    """For a position with more than one legal choice."""
    if is_endgame(view):
        return EndgameWeighing(view)
    return CallWeighing(view) if view.stealing else FlipWeighing(view)


def _best(weighing: Weighing) -> Choice:
    # Rounded, so that the last bits of a float never pick between equal choices.
    return max(weighing.worth, key=lambda choice: round(weighing.worth[choice], 9))


def _reason(view: View, weighing: Weighing, choice: Choice) -> Reason:
    counted = counted_points(view)
    rival = max((other for other in counted if other != choice), key=counted.__getitem__)
    # Calls of 2 and 3 are often level in the count, and neither goes against it.
    level_calls = isinstance(choice, Call) and counted[choice] == counted[rival] > 0
    if counted[choice] > counted[rival] or level_calls:
        return counted_reason(view, choice)
    if weighing.worth[choice] - weighing.worth[rival] < _NEGLIGIBLE:
        return Reason.LEVEL
    mine, theirs = weighing.factors(choice), weighing.factors(rival)
    edges = {factor: mine.get(factor, 0) - theirs.get(factor, 0) for factor in Factor}
    if is_endgame(view):
        return _endgame_reason(choice, edges)
    factor = max(edges, key=edges.__getitem__)
    if factor is Factor.STANDING:
        return _standing_reason(view, choice, rival)
    if view.stealing:
        return _harm_reason(view, choice, rival) if factor is Factor.HARM else Reason.BETTER_BY_THE_END
    return _FLIP_OR_STOP[factor, choice]


def counted_reason(view: View, choice: Choice) -> Reason:
    """For a choice that the simple count favours."""
    if view.stealing:
        return Reason.PASS_PAYS if choice == Pass() else Reason.CALL_PAYS
    if choice == Stop():
        return Reason.STOP_PAYS
    odds = flip_odds(view)
    if not odds.danger:
        return Reason.NO_DANGER
    return Reason.FLIP_PAYS if odds.stop_points else Reason.NOTHING_TO_LOSE


def _endgame_reason(choice: Choice, edges: Mapping[Factor, float]) -> Reason:
    if edges[Factor.HARM] > _NEGLIGIBLE:
        return Reason.HARM
    if edges[Factor.DECK] > _NEGLIGIBLE:
        return Reason.TAKE_LAST_CARDS if choice == Flip() else Reason.LEAVE_LAST_CARDS
    return Reason.WINS_MORE


def _totals(view: View) -> list[int]:
    return [total + score(catch) for total, catch in zip(view.scores, view.catches, strict=True)]


def _harm_reason(view: View, choice: Choice, rival: Choice) -> Reason:
    if isinstance(choice, Call) and isinstance(rival, Call):
        totals = _totals(view)
        if totals[rival.target] < totals[choice.target] == max(totals):
            return Reason.HARM_LEADER
    return Reason.HARM


def _boldness(choice: Choice) -> int:
    return choice.count if isinstance(choice, Call) else int(choice == Flip())


def _standing_reason(view: View, choice: Choice, rival: Choice) -> Reason:
    """Says "behind" or "ahead" only where the child can see it on the table."""
    totals = _totals(view)
    del totals[view.seat]
    lead = view.scores[view.seat] + score(view.catch + view.row) - max(totals)
    if lead < 0 and _boldness(choice) > _boldness(rival):
        return Reason.BEHIND
    if lead > 0 and _boldness(choice) < _boldness(rival):
        return Reason.AHEAD
    return Reason.WINS_MORE

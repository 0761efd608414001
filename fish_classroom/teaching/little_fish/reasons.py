"""Why a level suggests its move. A reason is read off the same picture as the suggestion."""

from collections import Counter
from enum import StrEnum, auto
from fractions import Fraction

from fish_classroom.games.little_fish.cards import CUTTLEFISH, Card, Cards, best_values, score
from fish_classroom.games.little_fish.ladder import (
    call_worths,
    helpful_fish,
    pocket_at,
    pocket_misses,
    scales_at,
    suggested,
)
from fish_classroom.games.little_fish.moves import Call, Choice, Stop
from fish_classroom.games.little_fish.stakes import Stakes, face_stakes, row_gains, stakes_at
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.little_fish.worth import Factor
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names, points
from fish_classroom.teaching.guidance.remark import Remark, says
from fish_classroom.teaching.guidance.spots import SeatSpot
from fish_classroom.teaching.little_fish.spots import (
    COULD_LOSE,
    COULD_WIN,
    ROW_FISH,
    ROW_POINTS,
    CallChanceSpot,
)

_ALIKE = Fraction(9, 10)
"""With this much of the best call's beads, another call looks the same."""
_FEW_RISKY = Fraction(1, 3)
_FEW_POINTS = 3
"""Up to this share of the deck and so many points, the guide says "only" and "just"."""


class Reason(StrEnum):
    """Each belongs to one sort of move, or to a choice that is left open."""

    MUST_FLIP = auto()
    # The plain scales.
    NOTHING_TO_LOSE = auto()
    NOTHING_AT_STAKE = auto()
    LITTLE_TO_LOSE = auto()
    MORE_TO_WIN = auto()
    RISKY_BUT_RICH = auto()
    LEVEL = auto()
    CLOSE = auto()
    NO_SAFE = auto()
    NOTHING_TO_WIN = auto()
    LITTLE_TO_WIN = auto()
    SAFE_BUT_COSTLY = auto()
    MORE_TO_LOSE = auto()
    # The pocket rule.
    NO_RISK = auto()
    WORTHLESS_ROW = auto()
    SMALL_ROW = auto()
    MANY_FISH = auto()
    MANY_POINTS = auto()
    MISSES_FLIP = auto()
    MISSES_STOP = auto()
    MISSES_CALL = auto()
    # A steal.
    HELPFUL = auto()
    NO_HELP = auto()
    NO_FACE = auto()
    CALL_PAYS = auto()
    CALLS_ALIKE = auto()
    PASS_PAYS = auto()
    # The coach's heaviest weight.
    STEAL_FOLLOWS = auto()
    COME_AGAIN = auto()
    CAN_WAIT = auto()
    GATHER_SPARES = auto()
    KEEP_SPARES = auto()
    LEAVE_FEWER = auto()
    LEAVE_FOR_LATER = auto()
    BEHIND = auto()
    AHEAD = auto()
    HARM = auto()
    SCORE_CALL = auto()
    # A weight whose own sentence would not be plainly true on the table.
    WEIGHTS_FLIP = auto()
    WEIGHTS_STOP = auto()
    WEIGHTS_CALL = auto()
    WEIGHTS_PASS = auto()


def advice(view: View, names: Names, level: Level) -> Remark:
    """The facts that decide, and then the move."""
    choice, reason = suggested(view, level), reason_at(view, level)
    if reason is Reason.MISSES_CALL:
        return says(Message(f"little_fish_coach.advice.{reason}"))
    if isinstance(choice, Call):
        facts = *whom(view, choice, names), _call_facts(view, choice, level)
        call = Message(f"little_fish_coach.advice.call.{reason}", count=choice.count)
        lit = SeatSpot(choice.target), CallChanceSpot(choice.target, choice.count)
        return says(*facts, *_unnamed_weight(view, reason), call, lit=lit)
    said = *_unnamed_weight(view, reason), Message(f"little_fish_coach.advice.{reason}")
    if view.stealing or reason is Reason.MUST_FLIP:
        return says(*said)
    if level is Level.POCKET:
        return says(*_pocket_facts(view, reason), *said, lit=_POCKET_SPOTS.get(reason, ()))
    needle = scales_at(view, level).needle
    pans = [COULD_LOSE] if needle == Stop() else [COULD_WIN] if needle else [COULD_WIN, COULD_LOSE]
    sentences = *chance_and_stake(view, reason is Reason.LITTLE_TO_LOSE), *said
    return Remark(sentences, frozenset(pans), gist=sentences[-1] if reason in _ROUTINE else None)


def _unnamed_weight(view: View, reason: Reason) -> Sentences:
    """What the coach's heaviest weight stands for, where the reason says only that there are weights."""
    if reason not in (Reason.WEIGHTS_FLIP, Reason.WEIGHTS_STOP, Reason.WEIGHTS_CALL, Reason.WEIGHTS_PASS):
        return ()
    return (Message(f"little_fish_coach.origin.weight.{_heaviest(view).name.lower()}"),)


def _heaviest(view: View) -> Factor:
    """The factor that does most to turn the coach away from the plain scales."""
    if not view.stealing:
        return max(scales_at(view, Level.COACH).weights, key=lambda weight: abs(weight.points)).factor
    choice, counted = suggested(view, Level.COACH), suggested(view, Level.SCALES)
    edges: Counter[Factor] = Counter()
    for worth in call_worths(view, Level.COACH):
        for factor, amount in worth.weights:
            if worth.call == choice:
                edges[factor] += amount
            elif worth.call == counted:
                edges[factor] -= amount
    return edges.most_common(1)[0][0]


_ROUTINE = (Reason.NOTHING_TO_LOSE, Reason.LITTLE_TO_LOSE, Reason.CLOSE, Reason.LEVEL)
_POCKET_SPOTS = {
    Reason.WORTHLESS_ROW: [ROW_POINTS],
    Reason.SMALL_ROW: [ROW_FISH, ROW_POINTS],
    Reason.MANY_FISH: [ROW_FISH],
    Reason.MANY_POINTS: [ROW_POINTS],
}


def chance_and_stake(view: View, are_small: bool = False) -> Sentences:
    """The stake is the most that one card could cost, which is the tallest string of orange beads."""
    stakes = stakes_at(view)
    risky, whole, stake = len(stakes.risky), stakes.cards, points(stakes.worst_loss)
    if not risky:
        return (Message("little_fish_coach.facts.none_risky"),)
    if not stakes.safe:
        cost = Message("little_fish_coach.facts.could_lose", points=stake)
        free = Message("little_fish_coach.facts.no_cost")
        return Message("little_fish_coach.facts.all_risky", count=risky), cost if stakes.lose else free
    if not stakes.lose:
        return (Message("little_fish_coach.facts.harmless", count=risky, whole=whole),)
    if are_small:
        return (Message("little_fish_coach.facts.few_risky", count=risky, whole=whole, points=stake),)
    return (Message("little_fish_coach.facts.risky", count=risky, whole=whole, points=stake),)


def _pocket_facts(view: View, reason: Reason) -> Sentences:
    """What a child at a real table can see, unless only the deck gives a true reason."""
    pocket = pocket_at(view)
    worth = points(pocket.points)
    if reason is Reason.SMALL_ROW:
        return (Message("little_fish_coach.facts.small_row", count=pocket.fish, points=worth),)
    if reason in (Reason.MANY_FISH, Reason.MANY_POINTS):
        return (Message("little_fish_coach.facts.big_row", count=pocket.fish, points=worth),)
    if reason in (Reason.WORTHLESS_ROW, Reason.NO_RISK, Reason.MISSES_FLIP, Reason.MISSES_STOP):
        return ()
    return chance_and_stake(view)


def _call_facts(view: View, call: Call, level: Level) -> Message:
    faces, gain = view.box.winning_faces(call.count), round(max(face_stakes(view, call)))
    if level is Level.POCKET or not gain:
        return Message("little_fish_coach.facts.call", number=call.count, count=faces)
    return Message("little_fish_coach.facts.rich_call", number=call.count, count=faces, points=points(gain))


def targets(view: View) -> list[int]:
    return [seat for seat, catch in enumerate(view.catches) if catch and seat != view.seat]


def whom(view: View, call: Call, names: Names) -> Sentences:
    """A lone opponent with a catch needs no naming."""
    return (Message("little_fish_coach.pick", name=names[call.target]),) if targets(view)[1:] else ()


def reason_at(view: View, level: Level) -> Reason:
    choice = suggested(view, level)
    if view.stealing:
        return _steal_reason(view, choice, level)
    if not view.row:
        return Reason.MUST_FLIP
    if level is Level.POCKET:
        return _pocket_reason(view)
    if scales_at(view, level).weights:
        heaviest = _heaviest(view)
        return _weighted_stop(view, heaviest) if choice == Stop() else _weighted_flip(view, heaviest)
    return _plain_reason(view)


def _plain_reason(view: View) -> Reason:
    scales, stakes = scales_at(view, Level.SCALES), stakes_at(view)
    if scales.is_close:
        if not stakes.lose:
            return Reason.NOTHING_AT_STAKE
        return Reason.LEVEL if stakes.win == stakes.lose else Reason.CLOSE
    return _reason_to_stop(stakes) if scales.says_stop else _reason_to_flip(stakes)


def _reason_to_flip(stakes: Stakes) -> Reason:
    if not stakes.lose:
        return Reason.NOTHING_TO_LOSE
    if len(stakes.risky) <= _FEW_RISKY * stakes.cards and stakes.worst_loss <= _FEW_POINTS:
        return Reason.LITTLE_TO_LOSE
    return Reason.RISKY_BUT_RICH if len(stakes.risky) > len(stakes.safe) else Reason.MORE_TO_WIN


def _reason_to_stop(stakes: Stakes) -> Reason:
    if not stakes.win:
        return Reason.NOTHING_TO_WIN if stakes.safe else Reason.NO_SAFE
    if len(stakes.risky) <= _FEW_RISKY * stakes.cards and stakes.win < len(stakes.safe):
        return Reason.LITTLE_TO_WIN
    return Reason.SAFE_BUT_COSTLY if len(stakes.safe) > len(stakes.risky) else Reason.MORE_TO_LOSE


def _pocket_reason(view: View) -> Reason:
    pocket = pocket_at(view)
    if pocket_misses(view):
        return Reason.MISSES_STOP if pocket.says_stop else Reason.MISSES_FLIP
    if not pocket.points:
        return Reason.WORTHLESS_ROW
    if not pocket.risky:
        return Reason.NO_RISK
    if not pocket.says_stop:
        return Reason.SMALL_ROW
    stakes = stakes_at(view)
    if pocket.has_too_many_points and stakes.worst_loss > _FEW_POINTS:
        return Reason.MANY_POINTS
    if pocket.has_too_many_fish and any(cost and card != CUTTLEFISH for card, cost in stakes.risky):
        return Reason.MANY_FISH
    # No card is safe, or the cards that the rule fears have left the deck.
    return _plain_reason(view)


def _lead(view: View) -> int:
    """How far the mover is ahead, as the table shows it, without the row."""
    totals = [total + score(catch) for total, catch in zip(view.scores, view.catches, strict=True)]
    return totals.pop(view.seat) - max(totals)


def _weighted_flip(view: View, factor: Factor) -> Reason:
    gains = row_gains(view.row, view.catch)
    can_come_again = all(
        any(card.species == fish.species and card.value >= fish.value for card in view.unseen)
        for fish, gain in zip(view.row, gains, strict=True)
        if gain
    )
    reason, is_true = {
        Factor.STEAL: (Reason.STEAL_FOLLOWS, CUTTLEFISH in view.unseen and bool(targets(view))),
        Factor.FISH: (Reason.COME_AGAIN, can_come_again),
        Factor.SPARES: (Reason.GATHER_SPARES, CUTTLEFISH in view.unseen and bool(stakes_at(view).safe)),
        Factor.DECK: (Reason.LEAVE_FEWER, True),
        Factor.STANDING: (Reason.BEHIND, _lead(view) + sum(gains) < 0),
    }[factor]
    return reason if is_true else Reason.WEIGHTS_FLIP


def _weighted_stop(view: View, factor: Factor) -> Reason:
    if not stakes_at(view).lose:
        return Reason.WEIGHTS_STOP
    can_move_again = len(view.unseen) >= len(view.catches)
    reason, is_true = {
        Factor.FISH: (Reason.CAN_WAIT, can_move_again and bool(pocket_at(view).safe)),
        Factor.SPARES: (Reason.KEEP_SPARES, CUTTLEFISH in view.unseen),
        Factor.DECK: (Reason.LEAVE_FOR_LATER, can_move_again),
        Factor.STANDING: (Reason.AHEAD, _lead(view) > 0),
    }[factor]
    return reason if is_true else Reason.WEIGHTS_STOP


def _steal_reason(view: View, choice: Choice, level: Level) -> Reason:
    if level is Level.POCKET and isinstance(choice, Call):
        return Reason.MISSES_CALL if pocket_misses(view) else Reason.HELPFUL
    counted = suggested(view, Level.SCALES)
    if choice == counted:
        return _reason_to_call(view, choice) if isinstance(choice, Call) else _reason_to_pass(view)
    if not isinstance(choice, Call):
        return Reason.WEIGHTS_PASS
    heaviest = _heaviest(view)
    if heaviest is Factor.HARM and _can_cost_points(view.catches[choice.target], choice.count):
        return Reason.HARM
    return Reason.SCORE_CALL if heaviest is Factor.STANDING else Reason.WEIGHTS_CALL


def _can_cost_points(catch: Cards, count: int) -> bool:
    """Whether so many stolen cards can be every copy of a best fish."""
    return any(catch.count(Card(*best)) <= count for best in best_values(catch).items())


def _reason_to_call(view: View, call: Call) -> Reason:
    totals = {worth.call: worth.total for worth in call_worths(view, Level.SCALES)}
    others = (total for other, total in totals.items() if other != call and other.target == call.target)
    is_alike = any(total >= _ALIKE * totals[call] for total in others)
    return Reason.CALLS_ALIKE if is_alike else Reason.CALL_PAYS


def _reason_to_pass(view: View) -> Reason:
    if not any(helpful_fish(view, seat) for seat in targets(view)):
        return Reason.NO_HELP
    return Reason.PASS_PAYS if view.box.winning_faces(1) else Reason.NO_FACE

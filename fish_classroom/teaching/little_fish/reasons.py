"""Why a level suggests its move. A reason is read off the same picture as the suggestion."""

from collections import Counter
from enum import StrEnum, auto

from fish_classroom.games.little_fish.cards import CUTTLEFISH, score
from fish_classroom.games.little_fish.ladder import call_worths, pocket_at, row_gains, scales_at, suggested
from fish_classroom.games.little_fish.moves import Call, Choice, Flip, Stop
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.little_fish.worth import Factor
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names
from fish_classroom.teaching.guidance.remark import Remark
from fish_classroom.teaching.guidance.spots import SeatSpot, Spot
from fish_classroom.teaching.little_fish.spots import (
    COULD_LOSE,
    COULD_WIN,
    FLIP,
    PASS,
    RISKY,
    ROW_FISH,
    ROW_POINTS,
    STOP,
    CallChanceSpot,
    CallSpot,
)


class Reason(StrEnum):
    """Each belongs to one sort of move."""

    MUST_FLIP = auto()
    NO_RISK = auto()
    NOTHING_TO_LOSE = auto()
    NO_SAFE = auto()
    # The pocket rule.
    SMALL_ROW = auto()
    MANY_FISH = auto()
    MANY_POINTS = auto()
    HELPFUL = auto()
    NO_HELP = auto()
    NO_FACE = auto()
    # The plain scales.
    MORE_TO_WIN = auto()
    MORE_TO_LOSE = auto()
    LEVEL = auto()
    CALL_PAYS = auto()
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


_SHOWN_BY: dict[Reason, tuple[Spot, ...]] = {
    Reason.MUST_FLIP: (),
    Reason.NO_RISK: (RISKY,),
    Reason.NO_SAFE: (RISKY,),
    Reason.SMALL_ROW: (ROW_FISH, ROW_POINTS),
    Reason.MANY_FISH: (ROW_FISH,),
    Reason.MANY_POINTS: (ROW_POINTS,),
    Reason.LEVEL: (COULD_WIN, COULD_LOSE),
}


def advice(view: View, names: Names, level: Level) -> Remark:
    choice, reason = suggested(view, level), reason_at(view, level)
    said = f"little_fish_coach.advice.{reason}"
    if isinstance(choice, Call):
        lit = {SeatSpot(choice.target), CallSpot(choice.count), CallChanceSpot(choice.target, choice.count)}
        return Remark((*whom(view, choice, names), Message(said, count=choice.count)), frozenset(lit))
    if view.stealing:
        return Remark((Message(said, count=0),), frozenset({PASS}))
    pocket = pocket_at(view)
    count = {Reason.MANY_FISH: pocket.fish, Reason.MANY_POINTS: pocket.points}.get(reason, 0)
    move, pan = (STOP, COULD_LOSE) if choice == Stop() else (FLIP, COULD_WIN)
    if reason is Reason.NOTHING_TO_LOSE:
        pan = ROW_POINTS if level is Level.POCKET else COULD_LOSE
    sentence = Message(said, count=count)
    return Remark((sentence,), frozenset({move, *_SHOWN_BY.get(reason, (pan,))}))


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
    pocket, scales = pocket_at(view), scales_at(view, level)
    if scales.weights:
        heaviest = max(scales.weights, key=lambda weight: abs(weight.points)).factor
        return _weighted_stop(view, heaviest) if choice == Stop() else _weighted_flip(view, heaviest)
    if not pocket.risky:
        return Reason.NO_RISK
    if not pocket.points:
        return Reason.NOTHING_TO_LOSE
    if choice == Stop() and not pocket.safe:
        return Reason.NO_SAFE
    if level is Level.POCKET:
        if choice == Flip():
            return Reason.SMALL_ROW
        return Reason.MANY_FISH if pocket.has_too_many_fish else Reason.MANY_POINTS
    if scales.win == scales.lose:
        return Reason.LEVEL
    return Reason.MORE_TO_LOSE if choice == Stop() else Reason.MORE_TO_WIN


def _lead(view: View) -> int:
    """As the table shows it, without the row."""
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
        Factor.SPARES: (Reason.GATHER_SPARES, CUTTLEFISH in view.unseen),
        Factor.DECK: (Reason.LEAVE_FEWER, True),
        Factor.STANDING: (Reason.BEHIND, _lead(view) + sum(gains) < 0),
    }[factor]
    return reason if is_true else Reason.WEIGHTS_FLIP


def _weighted_stop(view: View, factor: Factor) -> Reason:
    can_move_again = len(view.unseen) >= len(view.catches)
    reason, is_true = {
        Factor.FISH: (Reason.CAN_WAIT, can_move_again and bool(pocket_at(view).safe)),
        Factor.SPARES: (Reason.KEEP_SPARES, CUTTLEFISH in view.unseen),
        Factor.DECK: (Reason.LEAVE_FOR_LATER, can_move_again),
        Factor.STANDING: (Reason.AHEAD, _lead(view) > 0),
    }[factor]
    return reason if is_true else Reason.WEIGHTS_STOP


def _steal_reason(view: View, choice: Choice, level: Level) -> Reason:
    if level is Level.POCKET:
        if isinstance(choice, Call):
            return Reason.HELPFUL
        return Reason.NO_HELP if view.box.winning_faces(1) else Reason.NO_FACE
    counted = suggested(view, Level.SCALES)
    if choice == counted:
        return Reason.CALL_PAYS if isinstance(choice, Call) else Reason.PASS_PAYS
    if not isinstance(choice, Call):
        return Reason.WEIGHTS_PASS
    edges: Counter[Factor] = Counter()
    for worth in call_worths(view, level):
        for factor, points in worth.weights:
            edges[factor] += points * ((worth.call == choice) - (worth.call == counted))
    [(heaviest, _)] = edges.most_common(1)
    return {Factor.HARM: Reason.HARM, Factor.STANDING: Reason.SCORE_CALL}.get(heaviest, Reason.WEIGHTS_CALL)

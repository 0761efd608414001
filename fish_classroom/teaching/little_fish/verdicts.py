"""Was it a good choice, by the scales or the coach, and was it lucky? The two are judged apart."""

from collections.abc import Sequence
from fractions import Fraction

from fish_classroom.games.little_fish.cards import score
from fish_classroom.games.little_fish.events import DieRolled, Flipped
from fish_classroom.games.little_fish.ladder import (
    NEARLY,
    ROLLS,
    TRIFLE,
    call_worths,
    scales_at,
    suggested,
)
from fish_classroom.games.little_fish.moves import Call, Choice, Flip, Pass, Stop
from fish_classroom.games.little_fish.odds import counted_points, flip_odds
from fish_classroom.games.little_fish.rules import twin_place
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Event, Level
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names
from fish_classroom.teaching.guidance.coach import Judgement, Luck, Quality
from fish_classroom.teaching.little_fish import reasons

CLEAR_LOSS_AGAINST_THE_COUNT = Fraction(5, 2)
"""In points of one try. A child who follows the plain scales is faulted only for so much."""
LUCKY_POINTS = 2
"""How far above its mean an outcome must land."""

# What the look back shows first: a mistake, then a good stop, then a flip that took some nerve.
_MISTAKE, _GOOD_STOP, _GOOD_STEAL, _NEAR_MISS = 2.0, 1.0, 0.5, 0.25


def judge(view: View, choice: Choice, names: Names, level: Level) -> Judgement:
    """The pocket rule weighs nothing, so the scales judge for it."""
    is_by_the_rule = level is Level.POCKET and choice == suggested(view, level)
    level = Level.SCALES if level is Level.POCKET else level
    best, worth = suggested(view, level), _worths(view, level)
    advice = reasons.advice(view, names, level).sentences
    if choice == best:
        return Judgement(Quality.GOOD, _lesson(view, choice, level), advice)
    if worth[choice] == worth[best]:
        return Judgement(
            Quality.GOOD, 0, (Message("little_fish_coach.judge.same_steal"),) if view.stealing else advice
        )
    said = _better_call(view, choice, best, names, level) if view.stealing else advice
    if _is_close(view, choice, best, level):
        return Judgement(Quality.CLOSE, _NEAR_MISS, said)
    if is_by_the_rule:
        return Judgement(Quality.RULE_MISSES, _GOOD_STOP, said)
    return Judgement(Quality.POOR, _MISTAKE + float(worth[best] - worth[choice]), said)


def _worths(view: View, level: Level) -> dict[Choice, Fraction]:
    """Each choice's side of the picture, in points of one try."""
    if view.stealing:
        calls = call_worths(view, level)
        return {Pass(): Fraction(0), **{worth.call: Fraction(worth.total, ROLLS) for worth in calls}}
    going_on, stopping = scales_at(view, level).pans
    return {Flip(): Fraction(going_on, len(view.unseen)), Stop(): Fraction(stopping, len(view.unseen))}


def _lesson(view: View, choice: Choice, level: Level) -> float:
    """How much there is to learn from a suggested move."""
    if view.stealing:
        return _GOOD_STEAL
    scales = scales_at(view, level)
    if choice == Stop():
        return _GOOD_STOP + scales.lose / (scales.win + scales.lose + 1)
    return _GOOD_STOP if scales.weights else min(1, scales.lose / (scales.win + 1))


def _is_close(view: View, choice: Choice, best: Choice, level: Level) -> bool:
    worth, counted = _worths(view, level), _worths(view, Level.SCALES)
    loss = worth[best] - worth[choice]
    if counted[choice] == max(counted.values()):
        return loss < CLEAR_LOSS_AGAINST_THE_COUNT
    return worth[choice] >= NEARLY * worth[best] or (view.stealing and loss <= TRIFLE)


def _better_call(view: View, choice: Choice, best: Choice, names: Names, level: Level) -> Sentences:
    """Names the better steal, and what sets it apart from hers."""
    is_weighted = any(worth.weights for worth in call_worths(view, level))
    if not isinstance(best, Call):
        return (Message(f"little_fish_coach.judge.{'weighted_pass' if is_weighted else 'call_loses'}"),)
    more = Message(
        f"little_fish_coach.judge.{'weighted_call' if is_weighted else 'more_points'}", count=best.count
    )
    if isinstance(choice, Call) and choice.target == best.target:
        return (more,)
    return (*reasons.whom(view, best, names), more)


def luck(view: View, events: Sequence[Event]) -> Luck:
    for event in events:
        if isinstance(event, Flipped):
            return _flip_luck(view, event)
        if isinstance(event, DieRolled):
            return _roll_luck(view, event)
    return Luck.PLAIN


def _flip_luck(view: View, flipped: Flipped) -> Luck:
    """A safe card is never bad luck, nor is a card that costs no points."""
    odds = flip_odds(view)
    kept = (*view.row, flipped.card) if flipped.safe else view.row[: twin_place(view.row, flipped.card) or 0]
    points = score(view.catch + kept) - score(view.catch)
    if points < odds.stop_points and points < odds.flip_points:
        return Luck.BAD
    escaped = flipped.safe and odds.danger >= odds.safe and points > odds.flip_points
    return Luck.GOOD if escaped or points - odds.flip_points >= LUCKY_POINTS else Luck.PLAIN


def _roll_luck(view: View, rolled: DieRolled) -> Luck:
    """The likely thing is no luck: a won call of 1, or a missed call of 3."""
    faces = view.box.winning_faces(rolled.count)
    failing_faces = len(view.box.die) - faces
    if rolled.die < rolled.count:
        return Luck.BAD if rolled.gained < 0 or faces >= failing_faces else Luck.PLAIN
    surprise = rolled.gained - counted_points(view)[Call(rolled.target, rolled.count)]
    return Luck.GOOD if faces <= failing_faces or surprise >= LUCKY_POINTS else Luck.PLAIN

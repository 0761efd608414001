"""Was it a good choice, and was it lucky? The two are judged apart."""

from collections.abc import Sequence

from fish_classroom.games.little_fish.advice import advise
from fish_classroom.games.little_fish.cards import score
from fish_classroom.games.little_fish.events import DieRolled, Flipped
from fish_classroom.games.little_fish.moves import Call, Choice, Flip
from fish_classroom.games.little_fish.odds import counted_points, flip_odds
from fish_classroom.games.little_fish.rules import twin_place
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Event, Level
from fish_classroom.language.message import Message
from fish_classroom.language.names import Names
from fish_classroom.teaching.guidance.coach import Judgement, Luck, Quality
from fish_classroom.teaching.little_fish import reasons

NO_LOSS = 0.01
CLEAR_LOSS = 1.0
CLEAR_LOSS_AGAINST_THE_COUNT = 2.5
"""A child who follows the numbers on screen is doubted only for much more."""
LEVEL_COUNT = 0.5
LUCKY_POINTS = 2
"""How far above its mean an outcome must land."""


def judge(view: View, choice: Choice, names: Names, level: Level) -> Judgement:
    advice = advise(view)
    reason = reasons.why(view, advice, level)
    losses = {other: max(0, advice.worth[advice.choice] - worth) for other, worth in advice.worth.items()}
    if choice == advice.choice:
        saved = min((loss for other, loss in losses.items() if other != choice), default=0)
        # A flip that cannot go wrong was no decision worth looking back at.
        is_free = isinstance(choice, Flip) and not flip_odds(view).danger
        return Judgement(Quality.GOOD, 0 if is_free else saved, (reason,))
    loss, counted = losses[choice], counted_points(view)
    if loss < NO_LOSS:
        return Judgement(Quality.GOOD, loss, (Message("little_fish_coach.why.level"),))
    if loss < CLEAR_LOSS:
        return Judgement(Quality.CLOSE, loss, (Message("little_fish_coach.judge.close"), reason))
    if counted[advice.choice] - counted[choice] < LEVEL_COUNT and loss < CLEAR_LOSS_AGAINST_THE_COUNT:
        return Judgement(Quality.CLOSE, loss, (Message("little_fish_coach.judge.counted"),))
    return Judgement(Quality.POOR, loss, (reasons.better(advice.choice, names), reason))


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

"""The three ways to decide in Little Fish. Each gives a picture, and the suggestion is read off it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import ceil
from typing import NamedTuple, TypeVar

from fish_classroom.games.little_fish.cards import Cards
from fish_classroom.games.little_fish.endgame import EndgameWeighing, is_endgame
from fish_classroom.games.little_fish.moves import Call, Choice, Flip, Pass, Stop
from fish_classroom.games.little_fish.odds import call_odds, flip_odds
from fish_classroom.games.little_fish.stakes import row_gains, stakes_at
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.little_fish.worth import CallWeighing, Factor, FlipWeighing, Weighing
from fish_classroom.games.protocol import Level
from fish_classroom.games.slices import finish

MOST_FISH = 4
MOST_POINTS = 6
NEARLY = Fraction(3, 4)
"""The scales are close when the lighter pan has at least this much of the other."""
TRIFLE = Fraction(1, 10)
"""Two steals are close if they differ by no more than this, in points of one roll."""
ROLLS = 60
"""A call is weighed in whole points over so many rolls, which is a tenth of a bead on one face."""
MOST_WEIGHTS = 3
"""A choice that needs more is so nearly level that the coach keeps to the plain scales."""
_REMEMBERED = 64
"""Views whose pictures are kept, so that a redraw weighs nothing again."""

Picture = TypeVar("Picture")


class Pocket(NamedTuple):
    fish: int
    points: int
    safe: int
    risky: int

    @property
    def has_too_many_fish(self) -> bool:
        return self.fish >= MOST_FISH

    @property
    def has_too_many_points(self) -> bool:
        return self.points >= MOST_POINTS

    @property
    def says_stop(self) -> bool:
        is_enough = self.has_too_many_fish or self.has_too_many_points or not self.safe
        return bool(self.points and self.risky) and is_enough


def pocket_at(view: View) -> Pocket:
    odds = flip_odds(view)
    return Pocket(len(view.row), odds.stop_points, odds.safe, odds.danger)


class Weight(NamedTuple):
    """One of the coach's own. Above zero it lies on the side of going on."""

    factor: Factor
    points: int


class Scales(NamedTuple):
    win: int
    lose: int
    weights: tuple[Weight, ...] = ()
    """Only where the coach leaves the plain scales."""

    @property
    def pans(self) -> tuple[int, int]:
        """For going on and for stopping, with the weights."""
        extra = [weight.points for weight in self.weights]
        return self.win + sum(max(each, 0) for each in extra), self.lose + sum(
            max(-each, 0) for each in extra
        )

    @property
    def says_stop(self) -> bool:
        going_on, stopping = self.pans
        return stopping > going_on

    @property
    def is_close(self) -> bool:
        return min(self.pans) >= NEARLY * max(self.pans)

    @property
    def needle(self) -> Choice | None:
        """The move that the needle points to. The coach adds a weight only to settle the matter."""
        if self.is_close and not self.weights:
            return None
        return Stop() if self.says_stop else Flip()


@lru_cache(_REMEMBERED)
def scales_at(view: View, level: Level) -> Scales:
    if level is Level.COACH:
        return _coachs_scales(view, scales_at(view, Level.SCALES))
    stakes = stakes_at(view)
    return Scales(stakes.win, stakes.lose)


def pocket_misses(view: View) -> bool:
    """Whether the scales are clearly against the pocket rule's move."""
    if view.stealing:
        totals: dict[Choice, int] = {worth.call: worth.total for worth in call_worths(view, Level.SCALES)}
        own, best = totals.get(suggested(view, Level.POCKET), 0), max(0, *totals.values())
        return own < NEARLY * best and best - own > TRIFLE * ROLLS
    if not view.row:
        return False
    return scales_at(view, Level.SCALES).needle not in (None, suggested(view, Level.POCKET))


def marked(view: View, level: Level) -> Choice | None:
    """The suggestion, unless its picture leaves the choice open or is clearly against it."""
    if level is Level.POCKET:
        return None if pocket_misses(view) else suggested(view, level)
    if view.stealing or not view.row:
        return suggested(view, level)
    return scales_at(view, level).needle


def helpful_fish(view: View, seat: int) -> Cards:
    """The cards of that catch that would add to the mover's."""
    theirs = view.catches[seat]
    return tuple(card for card, gain in zip(theirs, row_gains(theirs, view.catch), strict=True) if gain)


class CallWorth(NamedTuple):
    call: Call
    points: int
    """In `ROLLS` rolls, rounded away from zero."""
    weights: tuple[Weight, ...] = ()

    @property
    def total(self) -> int:
        return self.points + sum(weight.points for weight in self.weights)


@lru_cache(_REMEMBERED)
def call_worths(view: View, level: Level) -> tuple[CallWorth, ...]:
    if level is Level.COACH:
        return _coachs_calls(view, call_worths(view, Level.SCALES))
    return tuple(
        CallWorth(call, ceil(points) if points > 0 else -ceil(-points))
        for call, points in _exact_points(view).items()
    )


def suggested(view: View, level: Level) -> Choice:
    if view.stealing:
        return _pocket_call(view) if level is Level.POCKET else _best_call(view, call_worths(view, level))
    picture = pocket_at(view) if level is Level.POCKET else scales_at(view, level)
    return Stop() if view.row and picture.says_stop else Flip()


def _pocket_call(view: View) -> Choice:
    """Two cards from the catch with the most helpful fish, unless that catch or the die rules two out."""
    seats = [seat for seat in range(len(view.catches)) if seat != view.seat]
    seat = max(seats, key=lambda seat: (len(helpful_fish(view, seat)), -len(view.catches[seat])))
    if not helpful_fish(view, seat) or not view.box.winning_faces(1):
        return Pass()
    return Call(seat, min(2 if view.box.winning_faces(2) else 1, len(view.catches[seat])))


@lru_cache(_REMEMBERED)
def _exact_points(view: View) -> Mapping[Call, Fraction]:
    return {odds.call: odds.points * ROLLS for odds in call_odds(view)}


def _best_call(view: View, worths: Iterable[CallWorth]) -> Choice:
    exact = _exact_points(view)
    best = max(worths, key=lambda worth: (worth.total, exact[worth.call]))
    return best.call if best.total > 0 else Pass()


_endgame = lru_cache(_REMEMBERED)(EndgameWeighing)


def is_slow_to_weigh(view: View) -> bool:
    return is_endgame(view) and len(view.legal) > 1


def count(view: View) -> Iterator[None]:
    """Does in small slices all that is slow here."""
    if is_slow_to_weigh(view):
        yield from _endgame(view).count()


def weigh(view: View) -> Weighing:
    """For a position with more than one legal choice."""
    if is_endgame(view):
        weighing = _endgame(view)
        finish(weighing.count())
        return weighing
    return CallWeighing(view) if view.stealing else FlipWeighing(view)


def _weights(factors: Mapping[Factor, float], tries: int, counted: float) -> tuple[Weight, ...]:
    """The plain count already holds what the fish add now, so theirs is only what later cards change."""
    weights = (
        Weight(factor, round(worth * tries - (counted if factor is Factor.FISH else 0)))
        for factor, worth in factors.items()
    )
    return tuple(weight for weight in weights if weight.points)


def _coachs_scales(view: View, plain: Scales) -> Scales:
    # No rung stops for nothing.
    if not view.unseen or not any(row_gains(view.row, view.catch)):
        return plain
    weights = _weights(weigh(view).factors(Flip()), len(view.unseen), plain.win - plain.lose)

    def picture(factors: tuple[Factor, ...]) -> Scales:
        return plain._replace(weights=tuple(weight for weight in weights if weight.factor in factors))

    def tilt(scales: Scales) -> int:
        going_on, stopping = scales.pans
        return abs(going_on - stopping)

    whole = picture(tuple(Factor))
    if whole.says_stop == plain.says_stop or not tilt(whole):
        return plain
    return _plainest(view, picture, lambda scales: tilt(scales) if scales.says_stop == whole.says_stop else 0)


def _coachs_calls(view: View, plain: tuple[CallWorth, ...]) -> tuple[CallWorth, ...]:
    if not view.stealing:
        return plain
    weighing, exact = weigh(view), _exact_points(view)
    weights = {call: _weights(weighing.factors(call), ROLLS, float(exact[call])) for call in exact}

    def picture(factors: tuple[Factor, ...]) -> tuple[CallWorth, ...]:
        # A factor lies on every call or on none, so that they are compared alike.
        return tuple(
            worth._replace(weights=tuple(each for each in weights[worth.call] if each.factor in factors))
            for worth in plain
        )

    counted, best = _best_call(view, plain), _best_call(view, picture(tuple(Factor)))

    def edge(worths: tuple[CallWorth, ...]) -> int:
        totals: dict[Choice, int] = {Pass(): 0, **{worth.call: worth.total for worth in worths}}
        return totals[best] - totals[counted] if _best_call(view, worths) == best else 0

    return _plainest(view, picture, edge) if best != counted else plain


def _plainest(
    view: View, picture: Callable[[tuple[Factor, ...]], Picture], edge: Callable[[Picture], int]
) -> Picture:
    """The picture with the fewest factors that gives the coach's choice an edge, or else the plain one."""
    # At the end of the deck the standing also rises with the points, so they are the better reason.
    last = {Factor.STANDING} if is_endgame(view) else set()
    for size in range(1, MOST_WEIGHTS + 1):
        shown = [
            (last.isdisjoint(factors), margin, place, each)
            for place, factors in enumerate(combinations(Factor, size))
            if (margin := edge(each := picture(factors)))
        ]
        if shown:
            return max(shown)[-1]
    return picture(())

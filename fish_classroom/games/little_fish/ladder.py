"""The three ways to decide in Little Fish. Each gives a picture, and the suggestion is read off that picture."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from fish_classroom.games.little_fish.cards import CUTTLEFISH, Cards, best_values
from fish_classroom.games.little_fish.moves import Call, Choice, Flip, Pass, Stop
from fish_classroom.games.little_fish.odds import call_odds, flip_odds
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.little_fish.worth import Factor
from fish_classroom.games.protocol import Level

MOST_FISH = 4
MOST_POINTS = 6
ROLLS = 60
"""A call's points are told as their sum over so many rolls."""


def row_gains(row: Cards, catch: Cards) -> tuple[int, ...]:
    """What each fish would add to the catch."""
    owned = best_values(catch)
    return tuple(max(0, value - owned.get(species, 0)) for species, value in row)


def risky_cards(view: View) -> Cards:
    """The twins in the order of the row, then the cuttlefish."""
    species = (*(fish.species for fish in view.row), CUTTLEFISH.species)
    return tuple(card for each in species for card in view.unseen if card.species == each)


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
    lose_to_twins: int
    lose_to_cuttlefish: int
    weights: tuple[Weight, ...] = ()
    """Only where the coach leaves the plain scales."""

    @property
    def lose(self) -> int:
        return self.lose_to_twins + self.lose_to_cuttlefish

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


def scales_at(view: View, level: Level) -> Scales:
    odds, in_row = flip_odds(view), {CUTTLEFISH.species, *(fish.species for fish in view.row)}
    safe = tuple(card for card in view.unseen if card.species not in in_row)
    to_twins = sum(risk.cards_left * risk.lost_points for risk in odds.twins)
    return Scales(sum(row_gains(safe, view.catch)), to_twins, odds.cuttlefish * odds.stop_points)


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


def call_worths(view: View, level: Level) -> tuple[CallWorth, ...]:
    def whole(points: Fraction) -> int:
        return ceil(points) if points > 0 else -ceil(-points)

    return tuple(CallWorth(odds.call, whole(odds.points * ROLLS)) for odds in call_odds(view))


def suggested(view: View, level: Level) -> Choice:
    if view.stealing:
        return _pocket_call(view) if level is Level.POCKET else _weighed_call(view, level)
    picture = pocket_at(view) if level is Level.POCKET else scales_at(view, level)
    return Stop() if view.row and picture.says_stop else Flip()


def _pocket_call(view: View) -> Choice:
    seats = [seat for seat in range(len(view.catches)) if seat != view.seat]
    seat = max(seats, key=lambda seat: (len(helpful_fish(view, seat)), -len(view.catches[seat])))
    return Call(seat, min(2, len(view.catches[seat]))) if helpful_fish(view, seat) else Pass()


def _weighed_call(view: View, level: Level) -> Choice:
    exact = {odds.call: odds.points for odds in call_odds(view)}
    best = max(call_worths(view, level), key=lambda worth: (worth.total, exact[worth.call]))
    return best.call if best.total > 0 else Pass()

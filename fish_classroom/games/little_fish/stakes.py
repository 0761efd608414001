"""What each card of the deck, or each face of the die, would add or cost. The scales are made of these."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from fish_classroom.games.little_fish.cards import CUTTLEFISH, Card, Cards, best_values
from fish_classroom.games.little_fish.moves import Call
from fish_classroom.games.little_fish.odds import mean_gain, mean_loss
from fish_classroom.games.little_fish.view import View


class Stake(NamedTuple):
    card: Card
    points: int


class Stakes(NamedTuple):
    safe: tuple[Stake, ...]
    """With the points that each would add, the fewest first."""
    risky: tuple[Stake, ...]
    """With the points that each would cost, the most first."""

    @property
    def cards(self) -> int:
        return len(self.safe) + len(self.risky)

    @property
    def win(self) -> int:
        return sum(stake.points for stake in self.safe)

    @property
    def lose(self) -> int:
        return sum(stake.points for stake in self.risky)

    @property
    def worst_loss(self) -> int:
        return self.risky[0].points if self.risky else 0


def row_gains(row: Cards, catch: Cards) -> tuple[int, ...]:
    """What each fish would add to the catch."""
    owned = best_values(catch)
    return tuple(max(0, value - owned.get(species, 0)) for species, value in row)


@lru_cache(64)
def stakes_at(view: View) -> Stakes:
    gains = row_gains(view.row, view.catch)
    # A cuttlefish takes the whole row, and a twin takes the row from its own fish on.
    costs = {CUTTLEFISH.species: sum(gains)}
    costs |= {fish.species: sum(gains[place:]) for place, fish in enumerate(view.row)}
    risky = (
        Stake(card, cost)
        for species, cost in costs.items()
        for card in view.unseen
        if card.species == species
    )
    safe = tuple(card for card in view.unseen if card.species not in costs)
    by_points = sorted(map(Stake, safe, row_gains(safe, view.catch)), key=lambda stake: stake.points)
    return Stakes(tuple(by_points), tuple(risky))


def face_stakes(view: View, call: Call) -> tuple[Fraction, ...]:
    """For each face of the die, the mean change of the caller's score. The cards are picked blind."""
    gain, loss = mean_gain(view.catch, view.catches[call.target], call.count), mean_loss(view.catch)
    return tuple(gain if face >= call.count else -loss if face < 0 else Fraction(0) for face in view.box.die)

"""Exact chances in Little Fish."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from fish_classroom.games.little_fish.box import DIE_SIDES
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Cards, best_values, score
from fish_classroom.games.little_fish.moves import Call, Choice, Flip, Pass, Stop
from fish_classroom.games.little_fish.view import View


@dataclass(frozen=True)
class TwinRisk:
    """What a twin of one fish in the row would do."""

    species: int
    cards_left: int
    spared: Cards
    spared_points: int
    lost_points: int


@dataclass(frozen=True)
class FlipOdds:
    safe: int
    twin: int
    cuttlefish: int
    stop_points: int
    flip_points: Fraction
    twins: tuple[TwinRisk, ...]

    @property
    def danger(self) -> int:
        return self.twin + self.cuttlefish

    @property
    def total(self) -> int:
        return self.safe + self.danger


@dataclass(frozen=True)
class CallOdds:
    call: Call
    faces: int
    points: Fraction


def flip_odds(view: View) -> FlipOdds:
    owned = best_values(view.catch)
    gains = [max(0, value - owned.get(species, 0)) for species, value in view.row]
    stop_points = sum(gains)
    twins = tuple(
        TwinRisk(
            species=fish.species,
            cards_left=sum(card.species == fish.species for card in view.unseen),
            spared=view.row[:place],
            spared_points=sum(gains[:place]),
            lost_points=sum(gains[place:]),
        )
        for place, fish in enumerate(view.row)
    )
    in_row = {fish.species for fish in view.row}
    safe = [card for card in view.unseen if card != CUTTLEFISH and card.species not in in_row]
    points = sum(stop_points + max(0, value - owned.get(species, 0)) for species, value in safe)
    points += sum(risk.cards_left * risk.spared_points for risk in twins)
    return FlipOdds(
        safe=len(safe),
        twin=sum(risk.cards_left for risk in twins),
        cuttlefish=view.unseen.count(CUTTLEFISH),
        stop_points=stop_points,
        flip_points=Fraction(points, len(view.unseen)),
        twins=twins,
    )


def mean_gain(catch: Cards, source: Cards, count: int) -> Fraction:
    """How much `count` cards picked blind from `source` add to a catch, on average."""
    owned = best_values(catch)
    picks = comb(len(source), count)
    points = 0
    # Each point of a species is won by the picks that hold at least one card that high.
    for species, best in best_values(source).items():
        for value in range(owned.get(species, 0) + 1, best + 1):
            high_enough = sum(card.species == species and card.value >= value for card in source)
            points += picks - comb(len(source) - high_enough, count)
    return Fraction(points, picks)


def mean_loss(catch: Cards) -> Fraction:
    """How much a catch loses with one card picked blind, on average."""
    left = sum(score(catch[:place] + catch[place + 1 :]) for place in range(len(catch)))
    return score(catch) - Fraction(left, len(catch)) if catch else Fraction(0)


def call_odds(view: View) -> tuple[CallOdds, ...]:
    loss = mean_loss(view.catch) * view.box.minus_faces
    odds = []
    for call in view.legal:
        if isinstance(call, Call):
            faces = view.box.winning_faces(call.count)
            gain = mean_gain(view.catch, view.catches[call.target], call.count)
            odds.append(CallOdds(call, faces, (faces * gain - loss) / DIE_SIDES))
    return tuple(odds)


def counted_points(view: View) -> dict[Choice, Fraction]:
    """The simple count that is on screen: the mean points of each legal choice, looking no further.

    The careful choice comes first, and so wins a tie.
    """
    if view.stealing:
        return {Pass(): Fraction(0), **{odds.call: odds.points for odds in call_odds(view)}}
    odds = flip_odds(view)
    if not view.row:
        return {Flip(): odds.flip_points}
    return {Stop(): Fraction(odds.stop_points), Flip(): odds.flip_points}

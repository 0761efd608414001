"""The count that explains the chance of a "yes": so many of an animal hide among so many cards."""

from dataclasses import dataclass
from math import comb

from fish_classroom.games.go_fish.clues import clue_for
from fish_classroom.games.go_fish.known import known
from fish_classroom.games.go_fish.odds import ask_chances, holdings
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.teaching.guidance.chance import Chance

_PLAIN_WITHIN = 0.005
"""A count that is this close to the chance is told as the chance itself."""


@dataclass(frozen=True)
class Hiding:
    cards: int
    """The cards of the animal that are not known to be in any hand."""
    in_hands: tuple[int, ...]
    """For each seat, how many of its face-down cards may be one of them."""
    in_pond: int

    @property
    def among(self) -> int:
        return sum(self.in_hands) + self.in_pond

    def plain_chance(self, target: int) -> float:
        """The chance that this player holds one, if all these places were equally likely."""
        return 1 - comb(self.among - self.in_hands[target], self.cards) / comb(self.among, self.cards)


def hiding(view: View, kind: int) -> Hiding:
    certain = known(view)
    four = certain.four(kind)
    in_hands = [0] * len(view.hand_sizes)
    for ask, shares in holdings(view).items():
        if ask.kind == kind and any(shares[four.theirs[ask.target] + 1 :]):
            face_down = view.hand_sizes[ask.target] - len(certain.hands[ask.target])
            clue = clue_for(view, *ask)
            in_hands[ask.target] = min(face_down, clue.draws_since) if clue.emptied_by else face_down
    in_pond = view.pond_size if max(certain.pond[kind]) else 0
    return Hiding(four.unknown + four.in_pond, tuple(in_hands), in_pond)


def chance_of_yes(view: View, ask: Ask) -> Chance:
    """A count of cards where one card hides and no clue tilts it. Otherwise it is told in tenths."""
    chance = Chance.about(ask_chances(view)[ask])
    if chance.is_sure:
        return chance
    hidden = hiding(view, ask.kind)
    if hidden.cards == 1 and abs(hidden.plain_chance(ask.target) - chance.value) < _PLAIN_WITHIN:
        return Chance.out_of(hidden.in_hands[ask.target], hidden.among)
    return chance

"""The one rule of Go Fish: ask for the fullest four, counting your cards and those of the player you ask."""

from collections.abc import Iterator
from typing import NamedTuple

from fish_classroom.games.go_fish.clues import clues
from fish_classroom.games.go_fish.known import known
from fish_classroom.games.go_fish.odds import ask_chances, holdings
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.go_fish.view import View

_DIGITS = 9
"""Equal chances stay equal in spite of rounding."""


class Rank(NamedTuple):
    """What the rule looks at in an ask, in its order. The highest rank is suggested."""

    may_get_yes: bool
    filled: int
    chance: float


def ranks(view: View) -> dict[Ask, Rank]:
    certain = known(view)
    fours = {kind: certain.four(kind) for kind in set(view.hand)}
    return {
        ask: Rank(chance > 0, fours[ask.kind].filled(ask.target), round(chance, _DIGITS))
        for ask, chance in ask_chances(view).items()
    }


def best_ask(view: View, kind: int | None = None) -> Ask:
    """The suggestion, or the best ask for one animal of the hand."""
    ranked = ranks(view)
    return max((ask for ask in ranked if kind in (None, ask.kind)), key=ranked.__getitem__)


def count(view: View) -> Iterator[None]:
    """Does in small slices all that is slow in the rule and in its reasons."""
    yield from clues.prepare(view)
    yield from known.prepare(view)
    yield from holdings.prepare(view)

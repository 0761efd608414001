"""The three ways to decide in Go Fish. The suggestion is read off the values that the picture shows."""

from collections.abc import Iterator
from typing import NamedTuple

from fish_classroom.games.go_fish.clues import clues
from fish_classroom.games.go_fish.odds import ask_chances, holdings, set_chances
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.protocol import Level

TAKEN_COST = 0.1
"""The coach's weight: what getting cards without a set costs, in sets. Everybody sees where they lie."""
_DIGITS = 9
"""Equal asks stay equal in spite of rounding."""

_Ranks = dict[Ask, tuple[float, ...]]
"""The highest is suggested."""


class Heard(NamedTuple):
    kind: int
    at_least: int
    """0 means "has none", and lasts only until that player draws a secret card."""


def heard_from(view: View, seat: int) -> tuple[Heard, ...]:
    """Of the animals not yet laid, in their order."""
    told = {kind: heard_of(view, Ask(seat, kind)) for kind in sorted(clues(view)[seat])}
    return tuple(Heard(kind, at_least) for kind, at_least in told.items() if at_least is not None)


def heard_of(view: View, ask: Ask) -> int | None:
    """The `at_least` of the picture of this animal beside this player, if there is one."""
    clue = clues(view)[ask.target].get(ask.kind)
    return clue.at_least if clue and (clue.at_least or clue.has_none) else None


def is_heard_set(view: View, ask: Ask) -> bool:
    return heard_of(view, ask) == SET_SIZE - view.hand.count(ask.kind)


class AskOdds(NamedTuple):
    of_yes: float
    of_set: float
    """From the answer, or from the pond after a "no"."""
    may_be_taken: bool
    """The coach's weight made it pass this ask over: among all asks, or among those for this animal."""


def outlooks(view: View, level: Level) -> dict[Ask, AskOdds]:
    of_set, passed_over = set_chances(view), set[Ask]()
    if level is Level.COACH:
        plain, weighed = _ranks(view, Level.SCALES), _ranks(view, level)
        for kind in (None, *set(view.hand)):
            chosen = _highest(weighed, kind)
            passed_over |= {ask for ask in plain if kind in (None, ask.kind) and plain[ask] > plain[chosen]}
    return {ask: AskOdds(yes, of_set[ask], ask in passed_over) for ask, yes in ask_chances(view).items()}


def best_ask(view: View, level: Level, kind: int | None = None) -> Ask:
    """The suggestion, or the best ask for one animal of the hand."""
    return _highest(_ranks(view, level), kind)


def count(view: View) -> Iterator[None]:
    """Does in small slices all that is slow here."""
    yield from clues.prepare(view)
    yield from holdings.prepare(view)
    yield from set_chances.prepare(view)


def without_a_set(view: View) -> dict[Ask, float]:
    """The chance that the answer brings cards, but too few."""
    return {
        ask: sum(shares[1 : SET_SIZE - view.hand.count(ask.kind)]) for ask, shares in holdings(view).items()
    }


def worths(view: View, level: Level) -> dict[Ask, float]:
    """In sets: the chance of one, less the coach's weight at its level."""
    cost = TAKEN_COST if level is Level.COACH else 0
    of_set = set_chances(view)
    return {ask: round(of_set[ask] - cost * risk, _DIGITS) for ask, risk in without_a_set(view).items()}


def pocket_rank(view: View, ask: Ask) -> tuple[bool, bool, int, bool]:
    """The pocket rule, clause by clause. A cross stays once the pond is empty, so no refusal is repeated."""
    heard = heard_of(view, ask)
    return is_heard_set(view, ask), heard != 0, view.hand.count(ask.kind), bool(heard)


def _ranks(view: View, level: Level) -> _Ranks:
    if level is Level.POCKET:
        return {
            ask: (*pocket_rank(view, ask), heard_of(view, ask) or 0, view.hand_sizes[ask.target])
            for ask in view.legal
        }
    worth, of_set = worths(view, level), set_chances(view)
    return {
        # A sure "no" at an empty pond comes last, or a game might never end.
        ask: (
            bool(yes or view.pond_size),
            worth[ask],
            round(of_set[ask], _DIGITS),
            round(yes, _DIGITS),
            view.hand.count(ask.kind),
        )
        for ask, yes in ask_chances(view).items()
    }


def _highest(ranks: _Ranks, kind: int | None) -> Ask:
    return max((ask for ask in ranks if kind in (None, ask.kind)), key=ranks.__getitem__)

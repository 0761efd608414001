"""Picks the pond's next card and the robot's ask, so that a first game shows each way that a turn can go."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from fish_classroom.games.go_fish import rules
from fish_classroom.games.go_fish.events import Drew, Given
from fish_classroom.games.go_fish.rules import Ask, Position
from fish_classroom.games.protocol import Event, Happening
from fish_classroom.teaching.guidance.first_game import CHILD, ROBOT

_WAYS = {
    "given_set",
    "given_no_set",
    "drawn_asked_set",
    "drawn_asked_no_set",
    "drawn_other",
    "drawn_other_set",
}
"""The rules by which a turn goes on or ends."""
TO_SHOW = frozenset({*_WAYS, "give_all"})


class Staging(NamedTuple):
    ask: Ask
    pond: tuple[int, ...]


def rules_shown(happenings: Iterable[Happening[Position]]) -> set[str]:
    """Once the pond is empty, a set may leave nobody a turn to take, so nothing counts from then on."""
    return {event.rule for event, position in happenings if position.pond and _teaches_her(event)}


def _teaches_her(event: Event) -> bool:
    """The robot's draws are secret, and handing over is learned by doing it."""
    if isinstance(event, Drew):
        return event.seat == CHILD
    return not isinstance(event, Given) or event.target == CHILD


def best_staging(position: Position, asks: Iterable[Ask], missing: frozenset[str]) -> Staging:
    """Of these asks, and of the cards that could lie on top of the pond."""
    stagings = (Staging(ask, pond) for ask in asks for pond in _orders(position.pond))
    return max(stagings, key=lambda staging: _worth(position, staging, missing))


def _orders(pond: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    if not pond:
        yield pond
    for top in sorted(set(pond)):
        rest = sorted(pond)
        rest.remove(top)
        yield top, *rest


def _worth(position: Position, staging: Staging, missing: frozenset[str]) -> tuple[int, int]:
    """Something new to see comes first. The weights were found by trying every game that she can play."""
    happenings = rules.play(replace(position, pond=staging.pond), staging.ask)
    after = happenings[-1].position
    piles = set(after.hands[CHILD])
    lead = 10 * after.scores[CHILD] - after.scores[ROBOT]
    # Many piles leave her a choice, but an animal that is in both hands may be taken from her.
    variety = len(piles) - 2 * len(piles.intersection(after.hands[ROBOT]))
    return len(missing & rules_shown(happenings)), lead + variety

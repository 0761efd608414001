"""Belief propagation: each hand is counted exactly, given what the other hands are likely to take.

With one opponent this is the exact count. With more it is close, while the pond leaves some slack.
"""

from collections.abc import Collection, Sequence
from math import factorial
from operator import mul

from fish_classroom.games.go_fish.counting.evidence import Evidence, Spreads
from fish_classroom.games.go_fish.counting.ways import Ways
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask
from fish_classroom.games.slices import Sliced

_MOST_ROUNDS = 12
_SETTLED = 0.002
_FIRST_GUESS = (1, 0.3, 0.05, 0.005)
_FEW_EDGES = 200
"""A layer with no more is not worth a pause of its own."""

_Wishes = dict[int, Sequence[float]]
"""For each animal: how well 0, 1, 2 and 3 of it suit one hand, whatever the other hands need."""


def propagate(evidence: Evidence, charts: Sequence[Ways], kinds: Collection[int]) -> Sliced[Spreads]:
    wishes: dict[int, _Wishes] = {ways.seat: dict.fromkeys(ways.layers, _FIRST_GUESS) for ways in charts}
    spreads: Spreads = {}
    for _ in range(_MOST_ROUNDS):
        change = 0.0
        for ways in charts:
            others = [wish for seat, wish in wishes.items() if seat != ways.seat]
            supply = {
                kind: _supply(unseen, [wish[kind] for wish in others])
                for kind, unseen in evidence.unseen.items()
            }
            wishes[ways.seat] = yield from _wishes(ways, supply)
            for kind in kinds:
                ask = Ask(ways.seat, kind)
                spread = _shares(list(map(mul, wishes[ways.seat][kind], supply[kind])))
                change = max(change, abs(spread[0] - spreads[ask][0]) if ask in spreads else 1)
                spreads[ask] = spread
        if change < _SETTLED or len(charts) == 1:
            break
    return spreads


def _supply(unseen: int, others: list[Sequence[float]]) -> list[float]:
    """The weight of leaving 0, 1, 2 and 3 cards to one hand, the rest going to the others and the pond."""
    rest = [1 / factorial(count) for count in range(unseen + 1)]
    for wish in others:
        rest = [sum(map(mul, wish, rest[count::-1])) for count in range(unseen + 1)]
    return rest[::-1] + [0.0] * SET_SIZE


def _wishes(ways: Ways, supply: dict[int, list[float]]) -> Sliced[_Wishes]:
    reached = [ways.start]
    for kind, layer in ways.layers.items():
        reached.append(layer.forward(reached[-1], supply[kind]))
        if len(layer.edges) > _FEW_EDGES:
            yield
    after = [1.0] * len(reached.pop())
    wishes: _Wishes = {}
    for kind, layer in reversed(ways.layers.items()):
        before, worth = reached.pop(), supply[kind]
        wish, finishes = [0.0] * SET_SIZE, [0.0] * len(before)
        for source, target, cards, count in layer.edges:
            onward = count * after[target]
            wish[cards] += before[source] * onward
            finishes[source] += onward * worth[cards]
        wishes[kind], after = _shares(wish), finishes
        if len(layer.edges) > _FEW_EDGES:
            yield
    yield
    return wishes


def _shares(weights: list[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]

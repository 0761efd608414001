"""The exact count: all the opponents' graphs are walked together, animal by animal."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from math import factorial

from fish_classroom.games.go_fish.counting.evidence import Evidence, Spreads
from fish_classroom.games.go_fish.counting.ways import Layer, Ways
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask
from fish_classroom.games.slices import Sliced, portions

# A state is one integer: a field for the cards of this animal placed so far, then each opponent's node.
_BITS = 16
_FIELD = (1 << _BITS) - 1

_STATES_PER_SLICE = 400

_Weights = dict[int, float]
_Moves = dict[tuple[int, int], list[tuple[int, int, int]]]
"""For a node and the cards placed so far: each move's change to the state, its cards and its ways."""


def count(evidence: Evidence, charts: Sequence[Ways], kinds: Collection[int]) -> Sliced[Spreads]:
    states: _Weights = {0: 1.0}
    for place, ways in enumerate(charts, 1):
        states = {
            state + (node << _BITS * place): weight * start
            for state, weight in states.items()
            for node, start in enumerate(ways.start)
        }
    trail = []
    for kind in charts[0].layers:
        unseen, steps = evidence.unseen[kind], []
        for place, ways in enumerate(charts, 1):
            room = evidence.pond + sum(later.held[kind].most for later in evidence.hiders[place:])
            moves = _moves(ways.layers[kind], _BITS * place, unseen - room, unseen)
            steps.append((ways.seat, _BITS * place, moves, states))
            states = yield from _forward(states, _BITS * place, moves)
        trail.append((kind, steps, states))
        placed, states = states, defaultdict(float)
        for portion in portions(placed.items(), _STATES_PER_SLICE):
            for state, weight in portion:
                states[state & ~_FIELD] += weight / factorial(unseen - (state & _FIELD))
            yield

    spreads: Spreads = {}
    after = dict.fromkeys(states, 1.0)
    for kind, steps, placed in reversed(trail):
        unseen = evidence.unseen[kind]
        onward, after = after, {}
        for some in portions(placed, _STATES_PER_SLICE):
            for state in some:
                after[state] = onward[state & ~_FIELD] / factorial(unseen - (state & _FIELD))
            yield
        for seat, shift, moves, before in reversed(steps):
            after, spread = yield from _backward(before, shift, moves, after)
            if kind in kinds:
                spreads[Ask(seat, kind)] = spread
        if len(spreads) == len(kinds) * len(charts):
            break
    return spreads


def _moves(layer: Layer, shift: int, fewest: int, most: int) -> _Moves:
    moves: _Moves = defaultdict(list)
    for source, target, cards, ways in layer.edges:
        move = ((target - source) << shift) + cards, cards, ways
        for placed in range(max(fewest - cards, 0), most - cards + 1):
            moves[source, placed].append(move)
    return moves


def _forward(before: _Weights, shift: int, moves: _Moves) -> Sliced[_Weights]:
    after: _Weights = defaultdict(float)
    for portion in portions(before.items(), _STATES_PER_SLICE):
        yield
        for state, weight in portion:
            for change, _, ways in moves[state >> shift & _FIELD, state & _FIELD]:
                after[state + change] += weight * ways
    return after


def _backward(
    before: _Weights, shift: int, moves: _Moves, after: _Weights
) -> Sliced[tuple[_Weights, list[float]]]:
    """The ways to finish from each state, and all the ways through this step by their number of cards."""
    finishes, spread = {}, [0.0] * SET_SIZE
    for portion in portions(before.items(), _STATES_PER_SLICE):
        for state, weight in portion:
            total = 0.0
            for change, cards, ways in moves[state >> shift & _FIELD, state & _FIELD]:
                onward = ways * after[state + change]
                total += onward
                spread[cards] += weight * onward
            finishes[state] = total
        yield
    return finishes, spread

"""Every way to fill one opponent's slots, as a graph with one layer for each claim.

A node says how many slots are still free in each span of slots that the later claims cannot tell apart.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import comb, inf, prod

from fish_classroom.games.go_fish.counting.evidence import NOTHING, Claim, Evidence, Secrets
from fish_classroom.games.slices import Sliced

Edge = tuple[int, int, int, int]
"""From node, to node, the cards placed, and the number of ways to place them."""

MOST_EDGES = 3000
"""The most that one layer may try."""
_EDGES_PER_SLICE = 400

# A node is one integer: each span's count is a field at the place of the span's first slot.
_BITS = 6
_FIELD = (1 << _BITS) - 1


@dataclass(frozen=True)
class Layer:
    edges: list[Edge]
    nodes_after: int

    def forward(self, before: Sequence[float], worth: Sequence[float]) -> list[float]:
        """`worth` weighs an edge by its number of cards."""
        after = [0.0] * self.nodes_after
        for source, target, cards, ways in self.edges:
            after[target] += before[source] * ways * worth[cards]
        return after


@dataclass(frozen=True)
class Ways:
    seat: int
    start: list[float]
    """The ways to reach each first node by meeting the settled claims."""
    layers: dict[int, Layer]
    """One for each animal in play, in the same order for every opponent."""


def size(charts: Sequence[Ways]) -> int:
    """About how many states the exact count of these hands together will visit."""
    first = prod(len(ways.start) for ways in charts)
    return first + sum(prod(ways.layers[kind].nodes_after for ways in charts) for kind in charts[0].layers)


def chart(evidence: Evidence, largest: float = inf) -> Sliced[list[Ways] | None]:
    """None if the graphs would take too long to build, or their `size` is over `largest`."""

    def narrow_first(kind: int) -> tuple[int, int]:
        claims = [secrets.held[kind] for secrets in evidence.hiders]
        return -sum(claim.start for claim in claims), sum(claim.first_by for claim in claims)

    order = sorted(evidence.unseen, key=narrow_first)
    charts = []
    for secrets in evidence.hiders:
        claims = [*secrets.settled, *(_tightened(evidence, secrets, kind) for kind in order)]
        layers = yield from _layers(secrets, claims)
        if layers is None:
            return None
        start = [1.0]
        for layer in layers[: len(secrets.settled)]:
            start = layer.forward(start, (1, 1, 1, 1, 1))
            yield
        charts.append(
            Ways(secrets.seat, start, dict(zip(order, layers[len(secrets.settled) :], strict=True)))
        )
        if size(charts) > largest:
            return None
    return charts


def _tightened(evidence: Evidence, secrets: Secrets, kind: int) -> Claim:
    claim = secrets.held[kind]
    elsewhere = evidence.pond + sum(other.held[kind].most for other in evidence.hiders) - claim.most
    return (
        claim._replace(least=max(claim.least, evidence.unseen[kind] - elsewhere)) if claim.most else NOTHING
    )


def _layers(secrets: Secrets, claims: list[Claim]) -> Sliced[list[Layer] | None]:
    borders = secrets.borders
    nodes = {sum((end - start) << _BITS * start for start, end in pairwise(borders)): 0}
    layers = []
    for number, claim in enumerate(claims, 1):
        later = claims[number:]
        kept = sorted({0, secrets.slots}.union(*(other[:3] for other in later)))
        merged = {span: max(border for border in kept if border <= span) for span in borders}
        joins = [(_BITS * span, _BITS * into) for span, into in merged.items() if span != into]
        spans = [(span, 1 << _BITS * merged[span]) for span in borders if claim.start <= span < claim.end]
        window = sum(_FIELD << _BITS * span for span, _ in spans)
        unfillable = sum(
            _FIELD << _BITS * span
            for span in kept
            if not any(other.start <= span < other.end for other in later)
        )
        fewest, most = sum(other.least for other in later), sum(other.most for other in later)

        edges, reached, budget = list[Edge](), dict[int, int](), MOST_EDGES
        pause_at = budget - _EDGES_PER_SLICE
        known: dict[int, list[tuple[int, int, int]]] = {}
        for node, source in nodes.items():
            if (picks := known.get(node & window)) is None:
                picks = known[node & window] = _picks(node, claim, spans)
            budget -= len(picks) + 1
            if budget < 0:
                return None
            if budget < pause_at:
                pause_at = budget - _EDGES_PER_SLICE
                yield
            free = node % _FIELD  # The sum of the fields, as in casting out nines.
            for shift, into in joins:
                count = node >> shift & _FIELD
                node += (count << into) - (count << shift)
            edges += [
                (source, reached.setdefault(node - taken, len(reached)), cards, ways)
                for taken, cards, ways in picks
                if fewest <= free - cards <= most and not (node - taken) & unfillable
            ]
        layers.append(Layer(edges, len(reached)))
        nodes, borders = reached, kept
        yield
    return layers


def _picks(node: int, claim: Claim, spans: list[tuple[int, int]]) -> list[tuple[int, int, int]]:
    """The ways to meet a claim: what each takes off the next node, its cards, and how many it stands for."""
    picks = {(0, 0): 1}
    for span, unit in spans:
        if span == claim.first_by and claim.least:
            picks.pop((0, 0), None)
        if free := node >> _BITS * span & _FIELD:
            for (taken, cards), ways in list(picks.items()):
                for more in range(1, min(free, claim.most - cards) + 1):
                    key = taken + more * unit, cards + more
                    picks[key] = picks.get(key, 0) + ways * comb(free, more)
    return [(taken, cards, ways) for (taken, cards), ways in picks.items() if cards >= claim.least]

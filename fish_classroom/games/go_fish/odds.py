"""The chance of each ask in Go Fish, over all the shuffles that fit what the mover has seen."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from random import Random

from fish_classroom.games.go_fish.counting import beliefs, exact, ways
from fish_classroom.games.go_fish.counting.crowd import Crowd
from fish_classroom.games.go_fish.counting.evidence import Evidence, Spreads, gather
from fish_classroom.games.go_fish.counting.placing import Placing, narrowed
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask
from fish_classroom.games.go_fish.view import View

Hands = tuple[tuple[int, ...], ...]
"""A sorted hand for every seat."""

_ROOMY_POND = 4
"""With fewer cards in the pond the hands bind each other too tightly for belief propagation."""
_EXACT_STATES_ROOMY = 700
_EXACT_STATES_TIGHT = 5000
_DOUBT = 0.0001
"""The least that an estimate gives to something possible."""


def ask_chances(view: View) -> dict[Ask, float]:
    """For each legal ask: the chance that the player has the animal. Exactly 0 or 1 only when certain."""
    return {ask: 1 - shares[0] for ask, shares in holdings(view).items()}


@lru_cache(maxsize=16)
def holdings(view: View) -> Mapping[Ask, tuple[float, ...]]:
    """For each legal ask: the chances that the player has 0, 1, 2 and 3 cards of the animal."""
    evidence = gather(view)
    if evidence.pond < _ROOMY_POND:
        evidence = narrowed(evidence)
    kinds = [kind for kind in evidence.unseen if kind in view.hand]
    spreads = _spreads(evidence, kinds) if evidence.hiders and kinds else {}
    shares = {}
    for ask in view.legal:
        weights = [0.0] * evidence.shown[ask] + spreads.get(ask, [1.0]) + [0.0] * SET_SIZE
        total = sum(weights)
        shares[ask] = tuple(weight / total for weight in weights[:SET_SIZE])
    return shares


def sample_hands(view: View, rng: Random) -> Iterator[Hands]:
    """Endless deals of the unseen cards, each as often as it is likely."""
    return filter(None, sample_hands_with_pauses(view, rng))


def sample_hands_with_pauses(view: View, rng: Random) -> Iterator[Hands | None]:
    """The same deals, with a None after every few milliseconds of work between them."""
    evidence = narrowed(gather(view))
    yield None
    for secret in Crowd(evidence, Placing(evidence), rng).samples():
        if secret is None:
            yield None
            continue
        hands = [list(view.hand) if seat == view.seat else [] for seat in range(len(view.hand_sizes))]
        for seat, kind in (evidence.shown + Counter(secret)).elements():
            hands[seat].append(kind)
        yield tuple(tuple(sorted(hand)) for hand in hands)


def _spreads(evidence: Evidence, kinds: Collection[int]) -> Spreads:
    alone = len(evidence.hiders) == 1
    if evidence.pond < _ROOMY_POND and not alone:
        if charts := ways.chart(evidence, _EXACT_STATES_TIGHT):
            return exact.count(evidence, charts, kinds)
    elif charts := ways.chart(evidence):
        if alone:
            return beliefs.propagate(evidence, charts, kinds)
        if ways.size(charts) <= _EXACT_STATES_ROOMY:
            return exact.count(evidence, charts, kinds)
        return _made_honest(beliefs.propagate(evidence, charts, kinds), Placing(evidence))
    placing = Placing(evidence)
    return _made_honest(Crowd(evidence, placing, Random(0)).spreads(kinds), placing)


def _made_honest(estimates: Spreads, placing: Placing) -> Spreads:
    """An estimate cannot tell rare from impossible, so the exact test says which counts are possible."""
    honest = {}
    for ask, weights in estimates.items():
        total, possible = sum(weights) or 1, placing.possible(ask)
        honest[ask] = [
            max(weight / total, _DOUBT) if count in possible else 0 for count, weight in enumerate(weights)
        ]
    return honest

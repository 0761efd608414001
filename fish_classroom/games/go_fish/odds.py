"""The chance of each ask in Go Fish, over all the shuffles that fit what the mover has seen."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from random import Random

from fish_classroom.games.go_fish.counting import beliefs, exact, ways
from fish_classroom.games.go_fish.counting.crowd import Crowd
from fish_classroom.games.go_fish.counting.evidence import Evidence, Spreads, gather
from fish_classroom.games.go_fish.counting.placing import Placing, narrowed
from fish_classroom.games.go_fish.counting.remembered import Remembered
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.slices import Sliced

Hands = tuple[tuple[int, ...], ...]
"""A sorted hand for every seat."""
Holdings = Mapping[Ask, tuple[float, ...]]

_ROOMY_POND = 4
"""With fewer cards in the pond the hands bind each other too tightly for belief propagation."""
_EXACT_STATES_ROOMY = 700
_EXACT_STATES_TIGHT = 5000
_DOUBT = 0.0001
"""The least that an estimate gives to something possible."""


def ask_chances(view: View) -> dict[Ask, float]:
    """For each legal ask: the chance that the player has the animal. Exactly 0 or 1 only when certain."""
    return {ask: 1 - shares[0] for ask, shares in holdings(view).items()}


def _count(view: View) -> Sliced[Holdings]:
    evidence = yield from gather(view)
    if evidence.pond < _ROOMY_POND:
        evidence = yield from narrowed(evidence)
    kinds = [kind for kind in evidence.unseen if kind in view.hand]
    spreads = (yield from _spreads(evidence, kinds)) if evidence.hiders and kinds else {}
    shares = {}
    for ask in view.legal:
        weights = [0.0] * evidence.shown[ask] + spreads.get(ask, [1.0]) + [0.0] * SET_SIZE
        total = sum(weights)
        shares[ask] = tuple(weight / total for weight in weights[:SET_SIZE])
    return shares


holdings = Remembered(_count, most=16)
"""`holdings(view)`: for each legal ask, the chances that the player has 0, 1, 2 and 3 cards of the animal."""


def sample_hands(view: View, rng: Random) -> Iterator[Hands]:
    """Endless deals of the unseen cards, each as often as it is likely."""
    return filter(None, sample_hands_with_pauses(view, rng))


def sample_hands_with_pauses(view: View, rng: Random) -> Iterator[Hands | None]:
    """The same deals, with a None after each small slice of the work between them."""
    evidence = yield from gather(view)
    evidence = yield from narrowed(evidence)
    placing = yield from Placing.found(evidence)
    for secret in Crowd(evidence, placing, rng).samples():
        if secret is None:
            yield None
            continue
        hands = [list(view.hand) if seat == view.seat else [] for seat in range(len(view.hand_sizes))]
        for seat, kind in (evidence.shown + Counter(secret)).elements():
            hands[seat].append(kind)
        yield tuple(tuple(sorted(hand)) for hand in hands)


def _spreads(evidence: Evidence, kinds: Collection[int]) -> Sliced[Spreads]:
    alone = len(evidence.hiders) == 1
    if evidence.pond < _ROOMY_POND and not alone:
        if charts := (yield from ways.chart(evidence, _EXACT_STATES_TIGHT)):
            return (yield from exact.count(evidence, charts, kinds))
    elif charts := (yield from ways.chart(evidence)):
        if alone:
            return (yield from beliefs.propagate(evidence, charts, kinds))
        if ways.size(charts) <= _EXACT_STATES_ROOMY:
            return (yield from exact.count(evidence, charts, kinds))
        estimates = yield from beliefs.propagate(evidence, charts, kinds)
        return (yield from _made_honest(estimates, (yield from Placing.found(evidence))))
    yield
    placing = yield from Placing.found(evidence)
    estimates = yield from Crowd(evidence, placing, Random(0)).spreads(kinds)
    return (yield from _made_honest(estimates, placing))


def _made_honest(estimates: Spreads, placing: Placing) -> Sliced[Spreads]:
    """An estimate cannot tell rare from impossible, so the exact test says which counts are possible."""
    honest = {}
    for ask, weights in estimates.items():
        yield
        total, possible = sum(weights) or 1, placing.possible(ask)
        honest[ask] = [
            max(weight / total, _DOUBT) if count in possible else 0 for count, weight in enumerate(weights)
        ]
    return honest

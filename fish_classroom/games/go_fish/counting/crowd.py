"""Thousands of placings, stirred at once: bit n of every integer belongs to placing n.

Cards trade places wherever both may, so in the end every placing is equally likely. A claim of "at least
one" is kept by tying one card to it. A shuffle with m cards that could be the tied one is then met m times
too often, and so weighs 1/m.
"""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, cycle, islice
from random import Random

from fish_classroom.games.go_fish.counting.evidence import Evidence, Spreads
from fish_classroom.games.go_fish.counting.placing import POND, Placing, Span
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask
from fish_classroom.games.slices import Sliced, portions

SIZE = 4096
_EVERYONE = (1 << SIZE) - 1
_FIRST_STIRS = 5
_LOOKS = 5
_LOPSIDED = 4
"""In standard deviations. Once mixed, a ring stands ready to turn either way in equally many placings."""
_STICKY = 0.08
"""The correlation, from the first look to the last, above which an animal changes hands too seldom."""
_SLOW_STIRS = 40
_SLOW_LOOKS = 10
_STIRS_TO_SAMPLE = 20
"""Sampling also meets the small, tight endings that mix slowest; their chances are counted exactly."""
_TRADES_PER_STIR = 1200
"""Counted in spans looked at, which is what takes the time."""
_RINGS_PER_STIR = 44
_RINGS_WITH_POND = 16
"""Fewer are needed while cards can pass each other through the pond."""
_SLOW_RINGS = 24
"""How many of the latest lopsided rings are turned again at every slow stir."""
_TRADES_PER_SLICE = 400
_RINGS_PER_SLICE = 8
_PAIRS_PER_SLICE = 300
_PLACINGS_PER_SLICE = 1024


@dataclass(eq=False)
class _Card:
    family: Ask | int
    """The settled claim that it belongs to, or else its animal."""
    lies: dict[int, int]
    """For each span where it may lie: the placings in which it does."""
    scouted: int
    """Its span in one more placing, which finds rings of cards that can move only all together."""


_Ring = tuple[list[_Card], list[list[int]]]
"""Cards that can each move to the next one's place, and for each the spans that it may leave from."""
_Pair = tuple[dict[int, int], dict[int, int], list[int]]
"""Where two cards lie, and the spans in which they can trade places."""


class Crowd:
    def __init__(self, evidence: Evidence, placing: Placing, rng: Random) -> None:
        self._evidence, self._rng = evidence, rng
        self._numbers: dict[Span, int] = {}
        self._families: dict[Ask | int, list[_Card]] = defaultdict(list)
        self._tied: list[_Card] = []
        self._overfull: list[tuple[Ask, int]] = []
        self._copy(placing)
        self._seats = {number: span.seat for span, number in self._numbers.items()}
        cards = [card for family in self._families.values() for card in family if len(card.lies) > 1]
        self._travellers = cycle(
            [card for card in cards if len({self._seats[span] for span in card.lies}) > 1]
        )
        self._scouted = {span: [card for card in cards if card.scouted == span] for span in self._seats}
        self._movable = cards
        self._pairs: Iterator[_Pair] = iter(())
        self._coins: list[int] = []
        self._lopsided = deque[_Ring](maxlen=_SLOW_RINGS)

    def spreads(self, kinds: Collection[int]) -> Sliced[Spreads]:
        yield from self._begin()
        spreads, sticky = yield from self._look(kinds, _LOOKS)
        if sticky or self._lopsided:
            for _ in range(_SLOW_STIRS):
                yield from self._stir_slow_rings()
            spreads, _ = yield from self._look(kinds, _SLOW_LOOKS)
        return spreads

    def samples(self) -> Iterator[dict[Ask, int] | None]:
        """Endless: how many of each animal are in each opponent's slots. None is a pause."""
        asks = [Ask(secrets.seat, kind) for secrets in self._evidence.hiders for kind in secrets.held]
        yield from self._begin()
        for _ in range(0 if self._evidence.pond else _STIRS_TO_SAMPLE):
            yield from self._stir()
        for _ in range(_SLOW_STIRS if self._lopsided else 0):
            yield from self._stir_slow_rings()
        while True:
            yield from self._stir()
            weights = yield from self._weights()
            holdings = [
                (ask, count, placings)
                for ask in asks
                for count, placings in enumerate(self._holding(ask))
                if count and placings
            ]
            yield None
            # Few are taken from each stir, so that the same placing seldom comes twice.
            for bit in (
                self._rng.choices(list(weights), list(weights.values()), k=SIZE // 8) if weights else ()
            ):
                mark = 1 << bit
                yield {ask: count for ask, count, placings in holdings if placings & mark}

    def _begin(self) -> Sliced[None]:
        pairs: list[_Pair] = []
        for portion in portions(combinations(self._movable, 2), _PAIRS_PER_SLICE):
            yield
            pairs += [
                (one.lies, other.lies, sorted(shared))
                for one, other in portion
                if one.family != other.family and len(shared := one.lies.keys() & other.lies.keys()) > 1
            ]
        yield
        self._rng.shuffle(pairs)
        self._pairs = cycle(pairs)
        self._coins = [self._rng.getrandbits(SIZE) | self._rng.getrandbits(SIZE) for _ in range(64)]
        yield
        for _ in range(_FIRST_STIRS):
            yield from self._stir()
        self._lopsided.clear()

    def _weights(self) -> Sliced[dict[int, float]]:
        """The weight of each placing that fits, by its bit."""
        weighed = yield from self._weighed()
        each = ((bit, 1 / times) for times, group in weighed.items() for bit in _bits(group))
        weights: dict[int, float] = {}
        for portion in portions(each, _PLACINGS_PER_SLICE):
            weights.update(portion)
            yield
        return weights

    def _look(self, kinds: Collection[int], looks: int) -> Sliced[tuple[Spreads, bool]]:
        """The spreads, and whether some hand's lack of an animal outlasted the stirs between the looks."""
        spreads = {
            Ask(secrets.seat, kind): [0.0] * SET_SIZE for secrets in self._evidence.hiders for kind in kinds
        }
        lacks = defaultdict[Ask, list[int]](list)
        for _ in range(looks):
            yield from self._stir()
            weighed = (yield from self._weighed()).items()
            for ask, spread in spreads.items():
                holding = self._holding(ask)[:SET_SIZE]
                lacks[ask].append(holding[0])
                for count, placings in enumerate(holding):
                    if placings:
                        spread[count] += sum(
                            (placings & group).bit_count() / times for times, group in weighed
                        )
                yield
        return spreads, any(_alike(lack[0], lack[-1]) for lack in lacks.values())

    def _copy(self, placing: Placing) -> None:
        for bundle in placing.bundles:
            family = bundle.claim if bundle.claim > 0 else Ask(bundle.seat, bundle.claim)
            for span in bundle.spans:
                for _ in range(placing.flow(bundle, span)):
                    self._add(family, bundle.spans, span, bundle.is_first)
        for kind, spare in placing.spare.items():
            ways = [(kind, POND)] if self._evidence.pond else []
            hands = [
                (ask, span) for ask, spans in placing.open_spans.items() if ask.kind == kind for span in spans
            ]
            spans = [span for _, span in (*ways, *hands)]
            places = [span for source, span in (*ways, *hands) for _ in range(placing.flow(source, span))]
            limits = {
                secrets.seat: claim.most
                for secrets in self._evidence.hiders
                if (claim := secrets.held[kind]).least < claim.most < claim.least + spare
                and claim.most < claim.end - claim.start
            }
            if len(limits) == 1:
                # Nobody holds a whole set, so at least one card lies outside this hand.
                outside = next(span for span in places if span.seat not in limits)
                places.remove(outside)
                self._add(kind, [span for span in spans if span.seat not in limits], outside, True)
            else:
                self._overfull += [(Ask(seat, kind), most) for seat, most in limits.items()]
            for span in places:
                self._add(kind, spans, span, False)

    def _add(self, family: Ask | int, spans: Iterable[Span], place: Span, tied: bool) -> None:
        lies = {
            self._numbers.setdefault(span, len(self._numbers)): _EVERYONE * (span == place) for span in spans
        }
        card = _Card(family, lies, self._numbers[place])
        self._families[family].append(card)
        if tied:
            self._tied.append(card)

    def _stir(self) -> Sliced[None]:
        work, toss, coins = _TRADES_PER_STIR, self._rng.getrandbits, self._coins
        pause_at = work - _TRADES_PER_SLICE
        for one, other, shared in self._pairs:
            first = second = 0
            for span in shared:
                first |= one[span]
                second |= other[span]
            if trading := first & second & coins[toss(6)]:
                _trade(one, other, shared, trading)
            work -= len(shared)
            if work < 0:
                break
            if work < pause_at:
                pause_at = work - _TRADES_PER_SLICE
                yield
        rings = _RINGS_WITH_POND if self._evidence.pond else _RINGS_PER_STIR
        for number, traveller in enumerate(islice(self._travellers, rings)):
            if not number % _RINGS_PER_SLICE:
                yield
            ring = self._ring(traveller)
            if len(ring) > 2:  # Rings of two are the trades above.
                doors = self._doors(ring)
                if self._turn(ring, doors):
                    self._lopsided.append((ring, doors))
            self._scout(ring)
        yield

    def _stir_slow_rings(self) -> Sliced[None]:
        yield from self._stir()
        for portion in portions(self._lopsided, _RINGS_PER_SLICE):
            for ring, doors in portion:
                self._turn(ring, doors)
            yield

    def _ring(self, first: _Card) -> list[_Card]:
        """The fewest cards that must move, each to the next one's place, to bring `first` to another hand."""
        home = self._seats[first.scouted]
        goal = self._rng.choice([span for span in first.lies if self._seats[span] != home])
        paths, seen = deque([([first], goal)]), {goal}
        while paths:
            path, span = paths.popleft()
            if closing := [card for card in self._scouted[span] if first.scouted in card.lies]:
                return [*path, self._rng.choice(closing)]
            for card in self._scouted[span]:
                paths += [([*path, card], onward) for onward in card.lies if onward not in seen]
                seen.update(card.lies)
        return []

    def _doors(self, ring: list[_Card]) -> list[list[int]]:
        doors = [[card.scouted] for card in ring]
        for step, door in enumerate(doors):
            # Any span of that hand will do, as long as a card's way out is not also its way in.
            taken = {*doors[step - 1], *door, *doors[(step + 1) % len(ring)]}
            shared = ring[step].lies.keys() & ring[step - 1].lies.keys()
            door += [span for span in shared - taken if self._seats[span] == self._seats[door[0]]]
        return doors

    def _turn(self, ring: list[_Card], doors: list[list[int]]) -> bool:
        """Turn the ring one step, or back, in half the placings where it stands ready. Was it lopsided?"""
        forward = back = _EVERYONE
        for step, door in enumerate(doors):
            forward &= sum(ring[step].lies[span] for span in door)
            back &= sum(ring[step - 1].lies[span] for span in door)
        turning = (forward | back) & self._rng.getrandbits(SIZE)
        for step, door in enumerate(doors):
            _trade(ring[step].lies, ring[step - 1].lies, door, turning)
        ahead, behind = forward.bit_count(), back.bit_count()
        return (ahead - behind) ** 2 > _LOPSIDED**2 * (ahead + behind)

    def _scout(self, ring: list[_Card]) -> None:
        for step, span in enumerate([card.scouted for card in ring]):
            self._scouted[span].remove(ring[step])
            self._scouted[span].append(ring[step - 1])
            ring[step - 1].scouted = span

    def _tally(self, family: Ask | int, spans: Collection[int]) -> list[int]:
        """The placings with 0, 1, 2, … of a family's cards in these spans."""
        tally = [_EVERYONE]
        for card in self._families[family]:
            inside = sum(placings for span, placings in card.lies.items() if span in spans)
            if inside:
                tally = [
                    same ^ (same ^ fewer) & inside
                    for same, fewer in zip([*tally, 0], [0, *tally], strict=True)
                ]
        return tally

    def _holding(self, ask: Ask) -> list[int]:
        return self._tally(ask.kind, {span for span, seat in self._seats.items() if seat == ask.target})

    def _weighed(self) -> Sliced[dict[int, int]]:
        """The placings that fit, by how many times too often each is met."""
        fitting = _EVERYONE
        for ask, most in self._overfull:
            fitting &= sum(self._holding(ask)[: most + 1])
        groups = {1: fitting}
        for card in self._tied:
            tally = self._tally(card.family, card.lies)
            split: dict[int, int] = defaultdict(int)
            for count, placings in enumerate(tally):
                for times, group in groups.items() if placings else ():
                    if both := group & placings:
                        split[times * count] |= both
            groups = split
            yield
        return groups


def _trade(one: dict[int, int], other: dict[int, int], spans: list[int], placings: int) -> None:
    for span in spans:
        if change := (one[span] ^ other[span]) & placings:
            one[span] ^= change
            other[span] ^= change


def _bits(placings: int) -> Iterator[int]:
    digits, bit = f"{placings:b}"[::-1], -1
    while (bit := digits.find("1", bit + 1)) >= 0:
        yield bit


def _alike(before: int, after: int) -> bool:
    share = after.bit_count() / SIZE
    excess = (before & after).bit_count() - before.bit_count() * share
    # A handful of placings can agree by luck.
    return excess > _STICKY * SIZE * share * (1 - share) + 4

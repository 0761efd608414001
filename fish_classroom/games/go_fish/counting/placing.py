"""One placing of the cards that fits the evidence, kept as a flow, and the exact test of what is possible."""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable
from itertools import pairwise
from typing import NamedTuple, Self

from fish_classroom.games.go_fish.counting.evidence import NOTHING, Evidence, Secrets
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.slices import Sliced


class Span(NamedTuple):
    """One player's slots that are alike to every claim."""

    seat: int
    start: int
    end: int


POND = Span(-1, 0, 0)


class Bundle(NamedTuple):
    """Cards that one claim needs, and the spans where they may lie."""

    seat: int
    claim: int
    """The animal of a held claim, or a negative number for a settled one."""
    is_first: bool
    spans: tuple[Span, ...]


class Placing:
    """Cards flow to the spans: from a bundle, or from an animal through an `Ask` that limits their number."""

    @classmethod
    def found(cls, evidence: Evidence) -> Sliced[Self]:
        placing = cls(evidence)
        for source, count in (*placing.bundles.items(), *placing.spare.items()):
            yield
            for _ in range(count):
                if not placing._push(placing._number(source), placing._number("placed")):
                    raise ValueError("No shuffle fits this history")
        return placing

    def __init__(self, evidence: Evidence) -> None:
        """The network with no card in it yet: use `found`."""
        self._numbers: dict[Hashable, int] = {}
        """The search runs on numbers, which hash far quicker than spans and bundles."""
        self._room: dict[int, dict[int, int]] = defaultdict(dict)
        self.bundles: dict[Bundle, int] = {}
        self.spare = dict(evidence.unseen)
        """How many of each animal no claim needs."""
        self.open_spans: dict[Ask, tuple[Span, ...]] = {}
        """Where a spare card may lie in a hand."""
        self._least: dict[Ask, int] = {}

        self._link(POND, "placed", evidence.pond)
        for secrets in evidence.hiders:
            spans = [Span(secrets.seat, start, end) for start, end in pairwise(secrets.borders)]
            for span in spans:
                self._link(span, "placed", span.end - span.start)
            settled = {-number: claim for number, claim in enumerate(secrets.settled, 1)}
            for key, claim in (settled | secrets.held).items():
                inside = tuple(span for span in spans if claim.start <= span.start < claim.end)
                if claim.least:
                    early = tuple(span for span in inside if span.start < claim.first_by)
                    self.bundles[Bundle(secrets.seat, key, True, early)] = 1
                if claim.least > 1:
                    self.bundles[Bundle(secrets.seat, key, False, inside)] = claim.least - 1
                if key in secrets.held:
                    self._open(Ask(secrets.seat, key), claim.least, claim.most, inside)
        for bundle, count in self.bundles.items():
            for span in bundle.spans:
                self._link(bundle, span, count)
        for kind, count in self.spare.items():
            self._link(kind, POND, count)

    def flow(self, source: Hashable, target: Hashable) -> int:
        return self._room[self._number(target)].get(self._number(source), 0)

    def possible(self, ask: Ask) -> range:
        """How many of this animal can be in this opponent's slots. Leaves another placing that fits."""
        least = self._least[ask]
        if ask not in self.open_spans:
            return range(least, least + 1)
        spare = self._flows(ask.kind, ask)
        return range(least + spare.start, least + spare.stop)

    def fewest(self, ask: Ask) -> int:
        """The start of `possible`, found with no search where this placing already has the fewest."""
        return self.possible(ask).start if self.flow(ask.kind, ask) else self._least[ask]

    def possible_in_pond(self, kind: int) -> range:
        """How many of this animal can be in the pond. Leaves another placing that fits."""
        return self._flows(kind, POND)

    def _flows(self, kind: int, place: Ask | Span) -> range:
        """How many spare cards of an animal can flow to a hand or to the pond."""
        animal, goal = self._number(kind), self._number(place)
        room, held = self._room[animal].pop(goal), self._room[goal].pop(animal)
        limit = room + held
        while held and self._push(animal, goal):
            held -= 1
        fewest = held
        while held < limit and self._push(goal, animal):
            held += 1
        self._room[animal][goal], self._room[goal][animal] = limit - held, held
        return range(fewest, held + 1)

    def _open(self, ask: Ask, least: int, most: int, spans: tuple[Span, ...]) -> None:
        self.spare[ask.kind] -= least
        self._least[ask] = least
        if most > least:
            self.open_spans[ask] = spans
            self._link(ask.kind, ask, most - least)
            for span in spans:
                self._link(ask, span, most - least)

    def _number(self, node: Hashable) -> int:
        return self._numbers.setdefault(node, len(self._numbers))

    def _link(self, source: Hashable, target: Hashable, room: int) -> None:
        start, end = self._number(source), self._number(target)
        self._room[start][end] = room
        self._room[end][start] = 0

    def _push(self, source: int, goal: int) -> bool:
        """Send one more card, moving others aside if need be."""
        came_from, queue = {source: source}, deque([source])
        while queue and goal not in came_from:
            node = queue.popleft()
            for neighbour, room in self._room[node].items():
                if room and neighbour not in came_from:
                    came_from[neighbour] = node
                    queue.append(neighbour)
        if goal not in came_from:
            return False
        while goal != source:
            earlier = came_from[goal]
            self._room[earlier][goal] -= 1
            self._room[goal][earlier] += 1
            goal = earlier
        return True


def narrowed(evidence: Evidence) -> Sliced[Evidence]:
    """The same evidence, with every number that it forces settled, so that less is left to count."""
    placing = yield from Placing.found(evidence)
    unseen, forced = dict(evidence.unseen), Counter[Ask]()
    hiders = []
    for secrets in evidence.hiders:
        settled, held = list(secrets.settled), dict(secrets.held)
        for kind, claim in secrets.held.items():
            yield
            count, *more = placing.possible(Ask(secrets.seat, kind))
            if not more:
                held[kind] = NOTHING
                unseen[kind] -= count
                forced[Ask(secrets.seat, kind)] = count
                if count:
                    settled.append(claim._replace(least=count, most=count))
        if any(claim.most for claim in held.values()):
            settled.sort(key=lambda claim: (claim.end, claim.first_by))
            hiders.append((secrets, tuple(settled), held))
    unseen = {kind: count for kind, count in unseen.items() if count}
    return Evidence(
        unseen,
        tuple(
            Secrets(secrets.seat, secrets.slots, settled, {kind: held[kind] for kind in unseen})
            for secrets, settled, held in hiders
        ),
        evidence.shown + forced,
        evidence.pond,
    )

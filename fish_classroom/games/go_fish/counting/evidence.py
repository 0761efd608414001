"""All that a view says about the secret cards, as limits on which animal each one can be.

An opponent's secret cards are numbered in the order they were taken: these are their *slots*.
A slot stays in the count after its card is handed over, since nobody saw which slot that card was.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from fish_classroom.games.go_fish.events import Asked, Drew, Event, Given, Refused, SetLaid
from fish_classroom.games.go_fish.rules import HAND_SIZE, SET_SIZE, Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.slices import Sliced, portions

Spreads = dict[Ask, list[float]]
"""For an opponent and an animal: the weights of 0, 1, 2 and 3 such cards in the slots still held."""

_EVENTS_PER_SLICE = 1000


class Claim(NamedTuple):
    """From `least` to `most` of the slots in range(start, end) are one animal.

    If `least` is not 0, one of them comes before `first_by`: the player held it when asking.
    """

    start: int
    first_by: int
    end: int
    least: int
    most: int


NOTHING = Claim(0, 0, 0, 0, 0)


@dataclass(frozen=True)
class Secrets:
    seat: int
    slots: int
    settled: tuple[Claim, ...]
    """Claims whose number is known: mostly cards that have since been handed over or laid down."""
    held: dict[int, Claim]
    """One for each animal in play."""

    @property
    def borders(self) -> list[int]:
        """The slots between two borders are alike to every claim."""
        claims = [claim for claim in (*self.settled, *self.held.values()) if claim.most]
        return sorted({0, self.slots}.union(*(claim[:3] for claim in claims)))


@dataclass(frozen=True)
class Evidence:
    unseen: dict[int, int]
    """For each animal in play: how many lie in the opponents' slots or in the pond."""
    hiders: tuple[Secrets, ...]
    """The opponents who still hold a secret card."""
    shown: Counter[Ask]
    """Cards that an opponent holds besides the `held` claims: mostly those that came in public."""
    pond: int


def gather(view: View) -> Sliced[Evidence]:
    hands = {seat: _Watched() for seat in range(len(view.hand_sizes))}
    for events in portions(view.history, _EVENTS_PER_SLICE):
        _watch(hands, events)
        yield
    del hands[view.seat]
    laid = {kind for sets in view.sets for kind in sets}
    unseen = {
        kind: SET_SIZE - view.hand.count(kind) - sum(hand.shown[kind] for hand in hands.values())
        for kind in range(1, view.kinds + 1)
        if kind not in laid
    }
    spare = {kind: unseen[kind] - sum(hand.owes(kind) for hand in hands.values()) for kind in unseen}
    hiders = tuple(
        Secrets(
            seat, hand.slots, tuple(hand.settled), {kind: hand.holding(kind, spare[kind]) for kind in spare}
        )
        for seat, hand in hands.items()
        if view.hand_sizes[seat] > hand.shown.total()
    )
    shown = Counter(
        {Ask(seat, kind): hand.shown[kind] for seat, hand in hands.items() for kind in hand.shown}
    )
    return Evidence(unseen, hiders, shown, view.pond_size)


@dataclass
class _Watched:
    """Follows one hand through the history. Moments are told by the number of slots taken so far."""

    slots: int = HAND_SIZE
    settled: list[Claim] = field(default_factory=list)
    none_at: dict[int, int] = field(default_factory=dict)
    asked_at: dict[int, int] = field(default_factory=dict)
    shown: Counter[int] = field(default_factory=Counter)

    def lose(self, kind: int, count: int) -> None:
        secret = count - self.shown.pop(kind, 0)
        first_by = self.asked_at.pop(kind, self.slots)
        if secret:
            self.settled.append(Claim(self.none_at.get(kind, 0), first_by, self.slots, secret, secret))
        self.none_at[kind] = self.slots

    def owes(self, kind: int) -> int:
        return int(kind in self.asked_at)

    def holding(self, kind: int, spare: int) -> Claim:
        start, least = self.none_at.get(kind, 0), self.owes(kind)
        most = min(least + spare, SET_SIZE - 1 - self.shown[kind], self.slots - start)
        return Claim(start, self.asked_at.get(kind, self.slots), self.slots, least, most)


def _watch(hands: dict[int, _Watched], events: list[Event]) -> None:
    for event in events:
        if isinstance(event, Asked):
            hand = hands[event.seat]
            hand.asked_at.setdefault(event.kind, hand.slots)
        elif isinstance(event, Refused):
            hands[event.target].lose(event.kind, 0)
        elif isinstance(event, Given):
            hands[event.target].lose(event.kind, event.count)
            hands[event.seat].shown[event.kind] += event.count
        elif isinstance(event, Drew):
            if event.kind and event.rule in ("drawn_asked_set", "drawn_other_set"):
                hands[event.seat].shown[event.kind] += 1
            else:
                hands[event.seat].slots += 1
        elif isinstance(event, SetLaid):
            hands[event.seat].lose(event.kind, SET_SIZE)

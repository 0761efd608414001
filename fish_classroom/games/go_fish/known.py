"""Where cards are certain to lie, as far as one seat can tell by hearing and by counting."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from fish_classroom.games.go_fish.clues import clues
from fish_classroom.games.go_fish.counting.evidence import gather
from fish_classroom.games.go_fish.counting.placing import Placing
from fish_classroom.games.go_fish.counting.remembered import Remembered
from fish_classroom.games.go_fish.events import Event, SetLaid
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask, Position
from fish_classroom.games.go_fish.view import View, view_of
from fish_classroom.games.protocol import with_seat
from fish_classroom.games.slices import Sliced


@dataclass(frozen=True)
class Four:
    """The four cards of one animal, by where they are known to be."""

    kind: int
    mine: int
    theirs: tuple[int, ...]
    """For each seat, how many it holds at least. The watcher's own seat has 0."""
    in_pond: int

    @property
    def unknown(self) -> int:
        return SET_SIZE - self.mine - sum(self.theirs) - self.in_pond

    def filled(self, target: int) -> int:
        """The watcher's own cards, and those that asking this player is sure to bring."""
        return self.mine + self.theirs[target]


@dataclass(frozen=True)
class Known:
    hands: tuple[tuple[int, ...], ...]
    """For each seat, the cards that it is certain to hold, sorted."""
    pond: Mapping[int, range]
    """For each animal of the watcher's hand, how many can lie in the pond."""
    seat: int

    def four(self, kind: int) -> Four:
        counts = tuple(hand.count(kind) for hand in self.hands)
        return Four(kind, counts[self.seat], with_seat(counts, self.seat, 0), self.pond[kind].start)


def _deduce(view: View) -> Sliced[Known]:
    evidence = yield from gather(view)
    placing = yield from Placing.found(evidence)
    hands: list[list[int]] = [[] for _ in view.hand_sizes]
    hands[view.seat] += view.hand
    for seat, kind in evidence.shown.elements():
        hands[seat].append(kind)
    for secrets in evidence.hiders:
        for kind in secrets.held:
            hands[secrets.seat] += [kind] * placing.fewest(Ask(secrets.seat, kind))
        yield
    pond = {kind: placing.possible_in_pond(kind) for kind in sorted(set(view.hand))}
    return Known(tuple(tuple(sorted(hand)) for hand in hands), pond, view.seat)


known = Remembered(_deduce, most=16)
"""`known(view)`: all that is certain from that seat. It is exact, and far quicker than the chances."""


def known_during_move(position: Position, events: Sequence[Event], seat: int) -> Known:
    """Like `known`, after any event of a move. A set that is about to be laid counts as seen.

    The count relies on nobody holding four alike, so such a set is laid first and then put back.
    """
    full = [
        (owner, kind)
        for owner, hand in enumerate(position.hands)
        for kind in set(hand)
        if hand.count(kind) == SET_SIZE
    ]
    for owner, kind in full:
        rest = tuple(card for card in position.hands[owner] if card != kind)
        sets = with_seat(position.sets, owner, (*position.sets[owner], kind))
        position = replace(position, hands=with_seat(position.hands, owner, rest), sets=sets)
        events = [*events, SetLaid(owner, kind, "given_set")]
    certain = known(view_of(position, events, seat))
    for owner, kind in full:
        hand = tuple(sorted(certain.hands[owner] + (kind,) * SET_SIZE))
        certain = Known(with_seat(certain.hands, owner, hand), {**certain.pond, kind: range(1)}, seat)
    return certain


def heard_hands(view: View) -> tuple[tuple[int, ...], ...]:
    """For each seat, the cards that everybody has heard it to hold. They are the same from every seat."""
    return tuple(
        tuple(kind for kind in sorted(told) for _ in range(told[kind].at_least)) for told in clues(view)
    )

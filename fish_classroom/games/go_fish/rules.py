"""The rules of Go Fish. A card is its animal's number."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from fish_classroom.games.errors import IllegalMove
from fish_classroom.games.go_fish.events import (
    Asked,
    Dealt,
    DrawRule,
    Drew,
    Event,
    FirstChosen,
    Given,
    GivenNoSet,
    Refused,
    SatOut,
    SetLaid,
    SetRule,
)
from fish_classroom.games.protocol import GameEnded, Happening, leaders, with_seat

HAND_SIZE = 5
SET_SIZE = 4
FEWEST_KINDS = 6
MOST_KINDS = 13
MOST_PLAYERS = 6
SMALLEST_POND = 4


class Ask(NamedTuple):
    target: int
    kind: int

    @property
    def choice(self) -> "Ask":
        """An ask has no luck of its own, so it is its own move."""
        return self


@dataclass(frozen=True)
class Position:
    kinds: int
    hands: tuple[tuple[int, ...], ...]
    """Each is sorted."""
    pond: tuple[int, ...]
    sets: tuple[tuple[int, ...], ...]
    turn: int
    asks: int = 0
    sitting_out: frozenset[int] = frozenset()
    winners: tuple[int, ...] = ()

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(len(laid) for laid in self.sets)

    @property
    def has_all_sets_laid(self) -> bool:
        return sum(self.scores) == self.kinds


Happenings = list[Happening[Position]]


def most_players(kinds: int) -> int:
    return min(MOST_PLAYERS, (kinds * SET_SIZE - SMALLEST_POND) // HAND_SIZE)


def fresh_deck(kinds: int) -> tuple[int, ...]:
    return tuple(kind for kind in range(1, kinds + 1) for _ in range(SET_SIZE))


def askable_seats(hand_sizes: tuple[int, ...], asker: int) -> list[int]:
    opponents = [seat for seat in range(len(hand_sizes)) if seat != asker]
    return [seat for seat in opponents if hand_sizes[seat]] or opponents


def asks(hand: tuple[int, ...], hand_sizes: tuple[int, ...], asker: int) -> list[Ask]:
    return [Ask(target, kind) for target in askable_seats(hand_sizes, asker) for kind in sorted(set(hand))]


def legal(position: Position) -> list[Ask]:
    return asks(position.hands[position.turn], position.hand_sizes, position.turn)


def check_target(position: Position, target: int) -> None:
    if target == position.turn:
        raise IllegalMove("ask", "ask_yourself")
    if not 0 <= target < len(position.hands):
        raise IllegalMove("ask", "no_such_seat")
    if target not in askable_seats(position.hand_sizes, position.turn):
        raise IllegalMove("ask_whom", "no_cards")


def start(players: int, first: int, kinds: int, deck: tuple[int, ...]) -> Happenings:
    hands = tuple(tuple(sorted(deck[seat * HAND_SIZE :][:HAND_SIZE])) for seat in range(players))
    referee = _Referee(Position(kinds, hands, deck[players * HAND_SIZE :], ((),) * players, first))
    referee.tell(Dealt(hands))
    for seat, hand in enumerate(hands):
        for kind in set(hand):
            if hand.count(kind) == SET_SIZE:
                referee.lay(seat, kind, "dealt_set")
    referee.tell(FirstChosen(first))
    return referee.happenings


def play(position: Position, ask: Ask) -> Happenings:
    if position.winners:
        raise IllegalMove("game_end", "game_over")
    check_target(position, ask.target)
    if ask.kind not in position.hands[position.turn]:
        raise IllegalMove("ask", "not_held")

    referee = _Referee(replace(position, asks=position.asks + 1))
    asked_hand = position.hands[ask.target]
    referee.tell(Asked(position.turn, ask.target, ask.kind, "ask" if asked_hand else "ask_whom"))
    goes_again = referee.hand_over(ask) if ask.kind in asked_hand else referee.go_fish(ask)
    referee.find_next_asker(goes_again)
    return referee.happenings


class _Referee:
    """Carries one move from event to event."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.happenings: Happenings = []

    def tell(self, event: Event) -> None:
        self.happenings.append(Happening(event, self.position))

    def add(self, seat: int, cards: tuple[int, ...]) -> None:
        hand = tuple(sorted(self.position.hands[seat] + cards))
        self.position = replace(self.position, hands=with_seat(self.position.hands, seat, hand))

    def remove(self, seat: int, kind: int) -> None:
        hand = tuple(card for card in self.position.hands[seat] if card != kind)
        self.position = replace(self.position, hands=with_seat(self.position.hands, seat, hand))

    def lay(self, seat: int, kind: int, rule: SetRule) -> None:
        self.remove(seat, kind)
        sets = self.position.sets
        self.position = replace(self.position, sets=with_seat(sets, seat, (*sets[seat], kind)))
        self.tell(SetLaid(seat, kind, rule))

    def draw(self, rule: DrawRule) -> None:
        card = self.position.pond[0]
        self.position = replace(self.position, pond=self.position.pond[1:])
        self.add(self.position.turn, (card,))
        self.tell(Drew(self.position.turn, card, rule))

    def hand_over(self, ask: Ask) -> bool:
        seat = self.position.turn
        count = self.position.hands[ask.target].count(ask.kind)
        self.remove(ask.target, ask.kind)
        self.add(seat, (ask.kind,) * count)
        self.tell(Given(seat, ask.target, ask.kind, count))
        if self.position.hands[seat].count(ask.kind) < SET_SIZE:
            self.tell(GivenNoSet(seat, ask.kind))
            return False
        self.lay(seat, ask.kind, "given_set")
        return True

    def go_fish(self, ask: Ask) -> bool:
        seat, pond = self.position.turn, self.position.pond
        self.tell(Refused(seat, ask.target, ask.kind, "go_fish" if pond else "empty_pond"))
        if not pond:
            return False
        as_asked = pond[0] == ask.kind
        if self.position.hands[seat].count(pond[0]) < SET_SIZE - 1:
            self.draw("drawn_asked_no_set" if as_asked else "drawn_other")
            return False
        rule: SetRule = "drawn_asked_set" if as_asked else "drawn_other_set"
        self.draw("drawn_asked_set" if as_asked else "drawn_other_set")
        self.lay(seat, pond[0], rule)
        return as_asked

    def find_next_asker(self, goes_again: bool) -> None:
        if self.position.has_all_sets_laid:
            self.position = replace(self.position, winners=leaders(self.position.scores))
            self.tell(GameEnded(self.position.winners))
            return
        if not goes_again:
            self.pass_turn()
        while not self.position.hands[seat := self.position.turn]:
            if self.position.pond:
                self.draw("empty_own_turn" if goes_again else "empty_other_turn")
                return
            if seat not in self.position.sitting_out:
                self.position = replace(self.position, sitting_out=self.position.sitting_out | {seat})
                self.tell(SatOut(seat))
            self.pass_turn()

    def pass_turn(self) -> None:
        self.position = replace(self.position, turn=(self.position.turn + 1) % len(self.position.hands))
        self.happenings[-1] = Happening(self.happenings[-1].event, self.position)

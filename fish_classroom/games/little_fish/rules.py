"""The rules of Little Fish."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from fish_classroom.games.errors import IllegalMove
from fish_classroom.games.little_fish.box import STANDARD_BOX, Box
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Card, Cards, score, without
from fish_classroom.games.little_fish.events import (
    CatchScored,
    CuttlefishFlipped,
    DieRolled,
    Event,
    Flipped,
    LastCardShown,
    RoundBegun,
    RowKept,
    StealCalled,
    StealPassed,
    TwinFlipped,
)
from fish_classroom.games.little_fish.moves import (
    HIGHEST_CALL,
    Call,
    Choice,
    Flip,
    Move,
    Pass,
    Steal,
    Stop,
    choices,
)
from fish_classroom.games.protocol import GameEnded, Happening, leaders, with_seat

MOST_PLAYERS = 4
ONE_ROUND = 1
FULL_TARGET = 77


@dataclass(frozen=True)
class Position:
    target: int
    scores: tuple[int, ...]
    """Totals of the finished rounds."""
    deck: Cards
    catches: tuple[Cards, ...]
    turn: int
    round: int = 0
    row: Cards = ()
    discard: Cards = ()
    stealing: bool = False
    winners: tuple[int, ...] = ()
    box: Box = STANDARD_BOX


Happenings = list[Happening[Position]]


def start(players: int, first: int, target: int, deck: Cards, box: Box = STANDARD_BOX) -> Happenings:
    position = Position(target, (0,) * players, deck, ((),) * players, first, box=box)
    return [Happening(RoundBegun(first, "first_player"), position)]


def legal(position: Position) -> list[Choice]:
    if position.winners:
        return []
    return choices(position.row, position.stealing, position.catches, position.turn)


def twin_place(row: Cards, card: Card) -> int | None:
    """Where the row already holds this card's species. The cards before that place are spared."""
    return next((place for place, fish in enumerate(row) if fish.species == card.species), None)


def ends_game(scores: tuple[int, ...], target: int) -> bool:
    # A game of one round ends even if nobody has scored.
    return target == ONE_ROUND or max(scores) >= target


def check_choice(position: Position, choice: Choice) -> None:
    if position.winners:
        raise IllegalMove("game_end", "game_over")
    if isinstance(choice, Flip | Stop):
        if position.stealing:
            raise IllegalMove("cuttlefish", "steal_or_pass")
        if isinstance(choice, Stop) and not position.row:
            raise IllegalMove("flip", "flip_first")
    elif not position.stealing:
        raise IllegalMove("steal_pass" if isinstance(choice, Pass) else "steal_call", "no_cuttlefish")
    elif isinstance(choice, Call):
        _check_call(position, choice)


def _check_call(position: Position, call: Call) -> None:
    if call.target == position.turn:
        raise IllegalMove("steal_call", "steal_yourself")
    if not 0 <= call.target < len(position.catches):
        raise IllegalMove("steal_call", "no_such_seat")
    if not 1 <= call.count <= HIGHEST_CALL:
        raise IllegalMove("steal_call", "call_range")
    if not position.catches[call.target]:
        raise IllegalMove("steal_call", "no_catch")
    if call.count > len(position.catches[call.target]):
        raise IllegalMove("steal_call", "call_too_high")


def _blind_pick(position: Position, call: Call, die: int) -> tuple[int, int]:
    """Whose catch the roll takes cards from, and how many."""
    if die < 0:
        return position.turn, min(1, len(position.catches[position.turn]))
    return call.target, call.count if die >= call.count else 0


def roll(position: Position, call: Call, luck: Random, earlier: Steal | None = None) -> Steal:
    """Roll the die and pick blind. An earlier roll here repeats, with its cards as far as they fit."""
    check_choice(position, call)
    die = luck.choice(position.box.die)
    if earlier and earlier.die in position.box.die:
        die = earlier.die
    owner, count = _blind_pick(position, call, die)
    catch = sorted(position.catches[owner])
    luck.shuffle(catch)
    picked = []
    for card in earlier.cards if earlier else ():
        if card in catch:
            catch.remove(card)
            picked.append(card)
    return Steal(call, die, (*picked, *catch)[:count])


def play(position: Position, move: Move, shuffle: Callable[[int], Cards]) -> Happenings:
    check_choice(position, move.choice)
    referee = _Referee(position)
    if isinstance(move, Flip):
        if referee.flip():
            return referee.happenings
    elif isinstance(move, Stop):
        referee.keep_row("stop")
    elif isinstance(move, Pass):
        referee.position = replace(position, stealing=False)
        referee.tell(StealPassed(position.turn, declined=True))
    else:
        referee.steal(move)
    if referee.position.deck:
        referee.pass_turn()
    else:
        referee.end_round(shuffle)
    return referee.happenings


class _Referee:
    """Carries one move from event to event."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.seat = position.turn
        self.happenings: Happenings = []

    def tell(self, event: Event) -> None:
        self.happenings.append(Happening(event, self.position))

    def clear_row(self, kept: int) -> int:
        """Catch the first cards of the row, discard the rest, and return the points gained."""
        now = self.position
        catch = now.catches[self.seat] + now.row[:kept]
        catches = with_seat(now.catches, self.seat, catch)
        self.position = replace(now, row=(), catches=catches, discard=now.discard + now.row[kept:])
        return score(catch) - score(now.catches[self.seat])

    def keep_row(self, rule: Literal["stop", "last_card"]) -> None:
        row = self.position.row
        self.tell(RowKept(self.seat, row, self.clear_row(len(row)), rule))

    def flip(self) -> bool:
        """Whether the turn goes on."""
        card, deck = self.position.deck[0], self.position.deck[1:]
        twin = twin_place(self.position.row, card)
        safe = twin is None and card != CUTTLEFISH
        row = (*self.position.row, card)
        self.position = replace(self.position, deck=deck, row=row)
        self.tell(Flipped(self.seat, card, safe))
        if safe:
            if not deck:
                self.keep_row("last_card")
            return bool(deck)
        if not deck:
            self.tell(LastCardShown(self.seat))
        if twin is not None:
            self.tell(TwinFlipped(self.seat, row[:twin], row[twin:], self.clear_row(twin)))
            return False
        self.clear_row(0)
        can_steal = any(catch for seat, catch in enumerate(self.position.catches) if seat != self.seat)
        self.position = replace(self.position, stealing=can_steal)
        self.tell(CuttlefishFlipped(self.seat, row))
        if not can_steal:
            self.tell(StealPassed(self.seat, declined=False))
        return can_steal

    def steal(self, steal: Steal) -> None:
        before, call = self.position, steal.call
        if steal.die not in before.box.die:
            raise IllegalMove("steal_call", "no_such_face")
        rule: Literal["steal_won", "steal_missed", "steal_minus"] = (
            "steal_minus" if steal.die < 0 else "steal_won" if steal.die >= call.count else "steal_missed"
        )
        owner, count = _blind_pick(before, call, steal.die)
        if len(steal.cards) != count:
            raise IllegalMove(rule, "wrong_card_count")
        try:
            catches = with_seat(before.catches, owner, without(before.catches[owner], steal.cards))
        except ValueError:
            raise IllegalMove(rule, "cards_not_there") from None
        discard = before.discard
        if steal.die < 0:
            discard += steal.cards
        else:
            catches = with_seat(catches, self.seat, catches[self.seat] + steal.cards)
        self.tell(StealCalled(self.seat, call.target, call.count))
        self.position = replace(before, catches=catches, discard=discard, stealing=False)
        gained = score(catches[self.seat]) - score(before.catches[self.seat])
        self.tell(DieRolled(self.seat, call.target, call.count, steal.die, steal.cards, gained, rule))

    def pass_turn(self) -> None:
        self.position = replace(self.position, turn=(self.seat + 1) % len(self.position.scores))
        self.happenings[-1] = Happening(self.happenings[-1].event, self.position)

    def end_round(self, shuffle: Callable[[int], Cards]) -> None:
        for seat, catch in enumerate(self.position.catches):
            scores = with_seat(self.position.scores, seat, self.position.scores[seat] + score(catch))
            self.position = replace(self.position, scores=scores)
            self.tell(CatchScored(seat, score(catch)))
        now = self.position
        if ends_game(now.scores, now.target):
            self.position = replace(now, winners=leaders(now.scores))
            self.tell(GameEnded(self.position.winners))
            return
        players = len(now.scores)
        clockwise = [(self.seat + step) % players for step in range(1, players + 1)]
        first = min(clockwise, key=lambda seat: now.scores[seat])
        deck = shuffle(now.round + 1)
        self.position = Position(
            now.target, now.scores, deck, ((),) * players, first, now.round + 1, box=now.box
        )
        self.tell(RoundBegun(first, "next_round"))

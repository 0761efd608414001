"""A game of Little Fish played with paper cards, as the teacher clicks it in."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from fish_classroom.games.little_fish.cards import CUTTLEFISH, FRESH_DECK, Card, Cards, without
from fish_classroom.games.little_fish.rules import MOST_PLAYERS, ONE_ROUND, Position, twin_place
from fish_classroom.games.little_fish.view import View, view_of
from fish_classroom.games.match import FEWEST_PLAYERS
from fish_classroom.games.protocol import with_seat
from fish_classroom.games.registry import LITTLE_FISH
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names, fish, player_name
from fish_classroom.teaching.guidance.chance import Level
from fish_classroom.teaching.guidance.coach import Remark
from fish_classroom.teaching.registry import TEACHERS

ROW, OUT, CATCH = range(3)
"""The piles. Those of the other players' catches follow, clockwise."""
COPIES = Counter(FRESH_DECK)

_COACH = TEACHERS[LITTLE_FISH.name].coach


class Fault(NamedTuple):
    """Why cards cannot lie like this."""

    cause: str
    card: Card = CUTTLEFISH

    @property
    def sentences(self) -> Sentences:
        name, copies = fish(self.card.species), COPIES[self.card]
        return (
            Message(f"real_cards.cannot.{self.cause}", fish=name, value=self.card.value, copies=copies),
            Message(f"real_cards.instead.{self.cause}"),
        )


@dataclass(frozen=True)
class Desk:
    """The cards that have left the deck. The first catch is that of the player to move."""

    piles: tuple[Cards, ...] = ((),) * (CATCH + FEWEST_PLAYERS)

    @property
    def catches(self) -> tuple[Cards, ...]:
        return self.piles[CATCH:]

    @property
    def cards(self) -> Cards:
        return sum(self.piles, ())

    @cached_property
    def view(self) -> View:
        """As in a game of one round."""
        deck, scores = without(FRESH_DECK, self.cards), (0,) * len(self.catches)
        return view_of(Position(ONE_ROUND, scores, deck, self.catches, turn=0, row=self.piles[ROW]), 0)

    @property
    def fault(self) -> Fault | None:
        row = self.piles[ROW]
        if CUTTLEFISH in row:
            return Fault("cuttlefish_in_row")
        if any(CUTTLEFISH in catch for catch in self.catches):
            return Fault("cuttlefish_in_catch")
        if card := next(iter(Counter(self.cards) - COPIES), None):
            return Fault("seventh_cuttlefish" if card == CUTTLEFISH else "too_many", card)
        for place, card in enumerate(row):
            if twin_place(row, card) != place:
                return Fault("twin", card)
        return Fault("empty_deck") if len(self.cards) == len(FRESH_DECK) else None

    def after_bust(self, card: Card) -> "Desk":
        """A twin or a cuttlefish has come up. What a twin spares joins the catch."""
        row, spared = self.piles[ROW], twin_place(self.piles[ROW], card) or 0
        desk = self.with_pile(ROW, ()).with_pile(CATCH, self.piles[CATCH] + row[:spared])
        return desk.with_pile(OUT, (*self.piles[OUT], *row[spared:], card))

    def with_pile(self, pile: int, cards: Cards) -> "Desk":
        return replace(self, piles=with_seat(self.piles, pile, cards))


class Entry:
    """The desk on the screen, the pile that a click goes to, and the way back."""

    def __init__(self, desk: Desk) -> None:
        self._history = [(desk, ROW)]
        self.pile = ROW
        self.taking_back = False
        self.topic: str | None = None
        """The number whose origin is being told."""
        self._step = 0
        self._refusal: Sentences = ()
        self._last_clicked: Card | None = None

    @property
    def desk(self) -> Desk:
        return self._history[-1][0]

    @property
    def names(self) -> Names:
        return [player_name("", seat) for seat in range(len(self.desk.catches))]

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1

    def choose_pile(self, pile: int) -> None:
        self.pile, self.topic, self._refusal = pile, None, ()

    def toggle_taking_back(self) -> None:
        self.taking_back = not self.taking_back
        self.choose_pile(self.pile)

    def click(self, card: Card) -> None:
        cards = self.desk.piles[self.pile]
        ends_turn = self.pile == ROW and (card == CUTTLEFISH or twin_place(cards, card) is not None)
        if ends_turn and self._refusal and card == self._last_clicked and not self.taking_back:
            self.change(self.desk.after_bust(card))
        elif not self.taking_back:
            self._last_clicked = card
            self.change(self.desk.with_pile(self.pile, (*cards, card)))
        elif card in cards:
            self.change(self.desk.with_pile(self.pile, without(cards, [card])))
        else:
            self._refuse(Fault("not_in_pile", card))

    def move_row(self, pile: int) -> None:
        """Ends a turn, so the next click starts a new row."""
        piles = self.desk.piles
        self.change(self.desk.with_pile(pile, piles[pile] + piles[ROW]).with_pile(ROW, ()))
        self.pile = ROW

    def next_player_count(self) -> None:
        """After the most come the fewest. The cards of those who leave stay out of the deck."""
        piles, kept = self.desk.piles, CATCH + FEWEST_PLAYERS
        if len(self.desk.catches) < MOST_PLAYERS:
            self.change(Desk((*piles, ())))
        else:
            self.change(Desk(piles[:kept]).with_pile(OUT, sum(piles[kept:], piles[OUT])))

    def clear(self) -> None:
        self.change(Desk(((),) * len(self.desk.piles)))
        self.pile = ROW

    def change(self, desk: Desk) -> None:
        if fault := desk.fault:
            self._refuse(fault)
            return
        if desk != self.desk:
            self._history.append((desk, self.pile))
        self.taking_back = False
        self.choose_pile(self.pile if self.pile < len(desk.piles) else ROW)

    def undo(self) -> None:
        self.taking_back = False
        self.choose_pile(self._history.pop()[1] if self.can_undo else self.pile)

    def _refuse(self, fault: Fault) -> None:
        self.topic, self._refusal = None, fault.sentences

    def open_number(self, topic: str) -> None:
        self.topic, self._step, self._refusal = None if topic == self.topic else topic, 0, ()

    def step(self, by: int, level: Level) -> None:
        """Through the origin of a number. A step past either end closes it."""
        self._step += by
        if self.topic and not 0 <= self._step < len(self._origin(level)):
            self.topic = None

    def _origin(self, level: Level) -> tuple[Remark, ...]:
        return _COACH.origin(self.desk.view, self.topic, self.names, level)

    def remark(self, level: Level) -> Remark:
        desk = self.desk
        if self._refusal:
            return Remark(self._refusal)
        if self.topic:
            return self._origin(level)[self._step]
        if self.taking_back:
            return Remark((Message("real_cards.prompt.take_back"),))
        if not desk.piles[ROW]:
            return Remark((Message("real_cards.prompt.pile"), Message("real_cards.prompt.order")))
        advice = _COACH.advice(desk.view, self.names, level)
        others = "entered" if any(desk.catches[1:]) else "empty"
        return replace(advice, sentences=(*advice.sentences, Message(f"real_cards.assumes.{others}")))

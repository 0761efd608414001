"""The cards of a game of Little Fish that is played on paper, and the ways they can lie."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from fish_classroom.games.little_fish.box import STANDARD_BOX, Box
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Card, Cards, without
from fish_classroom.games.little_fish.moves import HIGHEST_CALL
from fish_classroom.games.little_fish.rules import MOST_PLAYERS, ONE_ROUND, Position, twin_place
from fish_classroom.games.little_fish.view import View, view_of
from fish_classroom.games.match import FEWEST_PLAYERS
from fish_classroom.games.protocol import with_seat
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import fish

ROW, OUT, CATCH = range(3)
"""The piles. `CATCH` is the first player's, and the other players' follow, clockwise."""


class Fault(NamedTuple):
    """Why cards cannot lie like this."""

    cause: str
    card: Card = CUTTLEFISH

    @property
    def is_of_the_box(self) -> bool:
        """Whether another box might allow them."""
        return self.cause in ("too_many", "extra_cuttlefish", "no_cuttlefish")

    def sentences(self, box: Box) -> Sentences:
        name, copies = fish(self.card.species), box.deck.count(self.card)
        return (
            Message(f"real_cards.cannot.{self.cause}", fish=name, value=self.card.value, copies=copies),
            Message("real_cards.other_box")
            if self.is_of_the_box
            else Message(f"real_cards.instead.{self.cause}"),
        )


@dataclass(frozen=True)
class Desk:
    """The cards that have left the deck, and whose turn it is."""

    piles: tuple[Cards, ...] = ((),) * (CATCH + FEWEST_PLAYERS)
    box: Box = STANDARD_BOX
    turn: int = 0
    stolen: int | None = None
    """After a cuttlefish: how many cards the player to move has stolen so far. None outside a steal."""

    @property
    def own_catch(self) -> int:
        """The pile of the player to move."""
        return CATCH + self.turn

    @property
    def piles_to_rob(self) -> list[int]:
        return [pile for pile in range(CATCH, len(self.piles)) if self.piles[pile] and pile != self.own_catch]

    @property
    def is_stealing(self) -> bool:
        return self.stolen is not None

    @property
    def catches(self) -> tuple[Cards, ...]:
        return self.piles[CATCH:]

    @property
    def cards(self) -> Cards:
        return sum(self.piles, ())

    @cached_property
    def position(self) -> Position:
        """As in a game of one round."""
        deck, scores = without(self.box.deck, self.cards), (0,) * len(self.catches)
        row, is_calling = self.piles[ROW], self.stolen == 0
        return Position(
            ONE_ROUND, scores, deck, self.catches, self.turn, row=row, stealing=is_calling, box=self.box
        )

    @cached_property
    def view(self) -> View:
        return view_of(self.position, self.turn)

    @property
    def fault(self) -> Fault | None:
        row = self.piles[ROW]
        if CUTTLEFISH in self.cards and not self.box.cuttlefish:
            return Fault("no_cuttlefish")
        if CUTTLEFISH in row:
            return Fault("cuttlefish_in_row")
        if any(CUTTLEFISH in catch for catch in self.catches):
            return Fault("cuttlefish_in_catch")
        if card := next(iter(Counter(self.cards) - Counter(self.box.deck)), None):
            return Fault("extra_cuttlefish" if card == CUTTLEFISH else "too_many", card)
        for place, card in enumerate(row):
            if twin_place(row, card) != place:
                return Fault("twin", card)
        return Fault("empty_deck") if len(self.cards) == len(self.box.deck) else None

    def after_bust(self, card: Card) -> "Desk":
        """A twin or a cuttlefish has come up. What a twin spares joins the catch, and a steal may follow."""
        row, spared = self.piles[ROW], twin_place(self.piles[ROW], card) or 0
        desk = self.with_pile(ROW, ()).with_added(self.own_catch, row[:spared])
        desk = desk.with_added(OUT, (*row[spared:], card))
        return replace(desk, stolen=0) if card == CUTTLEFISH and desk.piles_to_rob else desk.with_next_turn()

    def after_steal_of(self, card: Card, pile: int) -> "Desk":
        """A card of the player's own catch is lost to the die's −1. The turn ends once no more can follow."""
        desk, stolen = self.with_pile(pile, without(self.piles[pile], [card])), (self.stolen or 0) + 1
        if pile == self.own_catch:
            return desk.with_added(OUT, (card,)).with_next_turn()
        desk = replace(desk.with_added(self.own_catch, (card,)), stolen=stolen)
        return desk if desk.piles[pile] and stolen < HIGHEST_CALL else desk.with_next_turn()

    def with_row_moved(self, pile: int) -> "Desk":
        """A row that leaves the table ends the turn."""
        row = self.piles[ROW]
        return self.with_added(pile, row).with_pile(ROW, ()).with_next_turn() if row else self

    def with_next_turn(self) -> "Desk":
        return replace(self, turn=(self.turn + 1) % len(self.catches), stolen=None)

    def with_next_player_count(self) -> "Desk":
        """After the most come the fewest. The cards of those who leave stay out of the deck."""
        piles, kept = self.piles, CATCH + FEWEST_PLAYERS
        if len(self.catches) < MOST_PLAYERS:
            return Desk((*piles, ()), self.box, self.turn)
        turn = self.turn if self.turn < FEWEST_PLAYERS else 0
        return Desk(piles[:kept], self.box, turn).with_added(OUT, sum(piles[kept:], ()))

    def cleared(self, box: Box) -> "Desk":
        return Desk(((),) * len(self.piles), box)

    def with_box(self, box: Box) -> "Desk":
        """Without the cards that cannot lie here in that box."""
        desk = replace(self.cleared(box), turn=self.turn)
        for pile, cards in enumerate(self.piles):
            for card in cards:
                fuller = desk.with_added(pile, (card,))
                desk = desk if fuller.fault else fuller
        return desk

    def with_added(self, pile: int, cards: Cards) -> "Desk":
        return self.with_pile(pile, self.piles[pile] + cards)

    def with_pile(self, pile: int, cards: Cards) -> "Desk":
        return replace(self, piles=with_seat(self.piles, pile, cards))


def desk_like(position: Position) -> Desk:
    """A twin or a cuttlefish that has just come up goes back into the deck."""
    turn, row = position.turn, position.row
    if row and (row[-1] == CUTTLEFISH or twin_place(row[:-1], row[-1]) is not None):
        row = row[:-1]
    desk = Desk((row, position.discard, *position.catches[turn:], *position.catches[:turn]), position.box)
    return desk.cleared(position.box) if desk.fault else desk

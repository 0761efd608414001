"""Finds a real Little Fish game that leads to the table a lesson wants."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Cards, without
from fish_classroom.games.little_fish.game import LittleFishMatch, read_cards
from fish_classroom.games.little_fish.moves import Flip, Move, Stop
from fish_classroom.games.little_fish.rules import ONE_ROUND
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.registry import LITTLE_FISH
from fish_classroom.teaching.lessons.facts import CHILD
from fish_classroom.teaching.lessons.script import Stage


def cards_named(names: str) -> Cards:
    return read_cards(names.split())


@dataclass(frozen=True)
class _Round:
    """The cards that are out of the deck, and the moves that took them out."""

    cards: Cards = ()
    moves: tuple[Move, ...] = ()
    turns: int = 0

    def and_turn(self, row: Cards, stops: bool = False) -> "_Round":
        moves: tuple[Move, ...] = (*(Flip(),) * len(row), *(Stop(),) * stops)
        return _Round(self.cards + row, self.moves + moves, self.turns + 1)


def deal(
    top: str,
    catches: Sequence[str] = ("", ""),
    row: int = 0,
    turn: int = CHILD,
    is_last: bool = False,
    target: int = ONE_ROUND,
    earlier: Sequence[Sequence[str]] = (),
    told: bool = False,
) -> Stage[LittleFishMatch]:
    """`top` is the top of the deck, or with `is_last` all of it, and its first `row` cards are flipped.

    `earlier` holds the catches of finished rounds. Cards are named as in a record.
    """

    def match() -> LittleFishMatch:
        staged = Deal(LITTLE_FISH, ("",) * len(catches), target, 0, turn)
        moves: list[Move] = []
        for finished in earlier:
            whole = _played(finished, (), Match.replay(staged, moves).position.turn, None, uses_up=True)
            staged = replace(staged, decks=(*staged.decks, whole.cards))
            moves += whole.moves
        ahead = cards_named(top)
        begun = _played(catches, ahead, Match.replay(staged, moves).position.turn, turn, is_last)
        deck = (*begun.cards, *ahead, *without(STANDARD_BOX.deck, begun.cards + ahead))
        staged = replace(staged, decks=(*staged.decks, deck))
        return Match.replay(staged, [*moves, *begun.moves, *(Flip(),) * row])

    return Stage(match, told)


def _played(catches: Sequence[str], ahead: Cards, first: int, turn: int | None, uses_up: bool) -> _Round:
    """Each player stops for their catch, and spends every other turn on a twin."""
    wanted = [cards_named(catch) for catch in catches]
    spare = without(STANDARD_BOX.deck, [*ahead, *(card for catch in wanted for card in catch)])
    rows = [_rows_of(catch) for catch in wanted]
    played, players = _Round(), len(catches)
    fewer = 0
    if uses_up:
        # Before anybody has a catch, a cuttlefish is a whole turn.
        for _ in range(spare.count(CUTTLEFISH)):
            played = played.and_turn((CUTTLEFISH,))
        if turn is not None:
            fewer = (first + played.turns + sum(map(len, rows)) + len(_twin_rows(spare, 0)) - turn) % players
    twins = _twin_rows(spare, fewer) if uses_up else [row[:1] + row[-1:] for row in _twin_rows(spare, 0)]
    while any(rows) or (twins if uses_up else (first + played.turns) % players != turn):
        own = rows[(first + played.turns) % players]
        played = played.and_turn(own.pop(), stops=True) if own else played.and_turn(twins.pop())
    return played


def _rows_of(catch: Cards) -> list[Cards]:
    """Rows with no twin in them."""
    piles = [[card for card in catch if card.species == species] for species in STANDARD_BOX.all_species]
    return [
        tuple(pile[depth] for pile in piles if depth < len(pile)) for depth in range(max(map(len, piles)))
    ]


def _twin_rows(cards: Cards, fewer: int) -> list[Cards]:
    """Rows that are discarded whole. A fish with no pair goes between two twins."""
    piles = [[card for card in cards if card.species == species] for species in STANDARD_BOX.all_species]
    rows = [tuple(pile[place : place + 2]) for pile in piles for place in range(0, len(pile) - 1, 2)]
    loose = [pile[-1] for pile in piles if len(pile) % 2]
    loose += [card for _ in range(fewer) for card in rows.pop()]
    for card in loose:
        place = next(n for n, row in enumerate(rows) if all(card.species != fish.species for fish in row))
        rows[place] = (rows[place][0], card, *rows[place][1:])
    return rows

"""Go Fish behind the common protocol, with its part of the record."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import cast

from fish_classroom.games import fields
from fish_classroom.games.errors import RecordError
from fish_classroom.games.fields import Json
from fish_classroom.games.go_fish import fullest, odds, players, rules
from fish_classroom.games.go_fish.events import Event as OwnEvent
from fish_classroom.games.go_fish.rules import Ask, Happenings, Position
from fish_classroom.games.go_fish.view import View, view_of
from fish_classroom.games.match import Match
from fish_classroom.games.protocol import Deck, Event, Level, Move, Shuffle

GoFishMatch = Match[Position, Ask, View]


class GoFish:
    name = "go_fish"
    rules: tuple[str, ...] = (
        "deal",
        "dealt_set",
        "first_player",
        "ask",
        "ask_whom",
        "give_all",
        "given_set",
        "given_no_set",
        "go_fish",
        "drawn_asked_set",
        "drawn_asked_no_set",
        "drawn_other",
        "drawn_other_set",
        "empty_own_turn",
        "empty_other_turn",
        "empty_pond",
        "sit_out",
        "game_end",
    )
    house_rules = frozenset({"dealt_set", "ask_whom", "empty_pond"})
    short_size = 6
    full_size = 13
    has_secret_hands = True

    def most_players(self, size: int) -> int:
        return rules.most_players(size)

    def fresh_deck(self, size: int) -> Deck:
        return rules.fresh_deck(size)

    def start(self, players: int, first: int, size: int, deck: Deck) -> Happenings:
        return rules.start(players, first, size, cast(tuple[int, ...], deck))

    def legal(self, position: Position) -> list[Ask]:
        return rules.legal(position)

    def resolve(self, position: Position, choice: Ask, luck: Random, earlier: Move[Ask] | None = None) -> Ask:
        return choice

    def play(self, position: Position, move: Move[Ask], shuffle: Shuffle) -> Happenings:
        return rules.play(position, move.choice)

    def progress(self, position: Position) -> int:
        return position.asks

    def shows_secret(self, move: Move[Ask]) -> bool:
        return True

    def decks_begun(self, position: Position) -> int:
        return 1

    def view(self, position: Position, events: Sequence[Event], seat: int) -> View:
        return view_of(position, cast(Sequence[OwnEvent], events), seat)

    computer_choice = staticmethod(players.choose)

    def count(self, view: View) -> Iterator[None]:
        return fullest.count(view)

    def advised(self, view: View, level: Level) -> Ask:
        return fullest.best_ask(view)

    def advice_json(self, view: View, level: Level) -> Json:
        return {}

    def odds_json(self, view: View) -> Json:
        chances = odds.ask_chances(view).items()
        return {"asks": [{"from": ask.target, "kind": ask.kind, "chance": float(p)} for ask, p in chances]}

    def read_deal(self, data: Json) -> tuple[int, tuple[Deck, ...]]:
        kinds = fields.whole_between(data, "kinds", rules.FEWEST_KINDS, rules.MOST_KINDS)
        deck = tuple(fields.listed(data, "deck"))
        for card in deck:
            if not fields.is_whole(card) or not 1 <= card <= kinds:
                raise RecordError("unknown_card", value=fields.quoted(card))
        fields.check_deck(deck, rules.fresh_deck(kinds), str)
        return kinds, (deck,)

    def write_deal(self, size: int, decks: Sequence[Deck]) -> Json:
        return {"kinds": size, "deck": list(decks[0])}

    def read_move(self, data: Json) -> Ask:
        if fields.required(data, "do") != "ask":
            raise RecordError("unknown_move", value=fields.quoted(data["do"]))
        return Ask(fields.whole(data, "from"), fields.whole(data, "kind"))

    def write_move(self, move: Move[Ask]) -> Json:
        return {"do": "ask", "from": move.choice.target, "kind": move.choice.kind}

"""Little Fish behind the common protocol, with its part of the record."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import cast

from fish_classroom.games import fields, protocol
from fish_classroom.games.errors import RecordError
from fish_classroom.games.fields import Json
from fish_classroom.games.little_fish import ladder, odds, players, rules
from fish_classroom.games.little_fish.box import STANDARD_BOX, Box, box_keys
from fish_classroom.games.little_fish.cards import CARD_NAMED, Cards
from fish_classroom.games.little_fish.moves import Call, Choice, Flip, Move, Pass, Steal, Stop
from fish_classroom.games.little_fish.rules import Happenings, Position
from fish_classroom.games.little_fish.view import View, view_of
from fish_classroom.games.match import Match
from fish_classroom.games.protocol import Deck, Event, Level, Shuffle

LittleFishMatch = Match[Position, Choice, View]

_PLAIN_MOVES: dict[str, Move] = {"flip": Flip(), "stop": Stop(), "pass": Pass()}


def read_cards(names: Sequence[object]) -> Cards:
    cards = []
    for name in names:
        if not isinstance(name, str) or name not in CARD_NAMED:
            raise RecordError("unknown_card", value=fields.quoted(name))
        cards.append(CARD_NAMED[name])
    return tuple(cards)


class LittleFish:
    name = "little_fish"
    short_size = rules.ONE_ROUND
    full_size = rules.FULL_TARGET
    rules: tuple[str, ...] = (
        "first_player",
        "flip",
        "stop",
        "twin",
        "cuttlefish",
        "steal_call",
        "steal_pass",
        "steal_won",
        "steal_missed",
        "steal_minus",
        "last_card",
        "round_score",
        "next_round",
        "game_end",
    )
    house_rules = frozenset(
        {"steal_call", "steal_pass", "steal_minus", "last_card", "next_round", "game_end"}
    )
    has_secret_hands = False

    def __init__(self, box: Box = STANDARD_BOX) -> None:
        self.box = box

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LittleFish) and other.box == self.box

    def __hash__(self) -> int:
        return hash(self.box)

    def most_players(self, size: int) -> int:
        return rules.MOST_PLAYERS

    def fresh_deck(self, size: int) -> Deck:
        return self.box.deck

    def start(self, players: int, first: int, size: int, deck: Deck) -> Happenings:
        return rules.start(players, first, size, cast(Cards, deck), self.box)

    def legal(self, position: Position) -> list[Choice]:
        return rules.legal(position)

    def resolve(
        self, position: Position, choice: Choice, luck: Random, earlier: protocol.Move[Choice] | None = None
    ) -> Move:
        earlier = earlier if isinstance(earlier, Steal) else None
        return rules.roll(position, choice, luck, earlier) if isinstance(choice, Call) else choice

    def play(self, position: Position, move: protocol.Move[Choice], shuffle: Shuffle) -> Happenings:
        assert isinstance(move, Move)
        return rules.play(position, move, lambda number: cast(Cards, shuffle(number)))

    def progress(self, position: Position) -> int:
        # Two for each card, because a cuttlefish has a second secret: its roll.
        flipped = (position.round + 1) * len(self.box.deck) - len(position.deck)
        return 2 * flipped - position.stealing

    def shows_secret(self, move: protocol.Move[Choice]) -> bool:
        return isinstance(move, Flip | Steal)

    def decks_begun(self, position: Position) -> int:
        return position.round + 1

    def view(self, position: Position, events: Sequence[Event], seat: int) -> View:
        return view_of(position, seat)

    computer_choice = staticmethod(players.choose)

    def count(self, view: View) -> Iterator[None]:
        return ladder.count(view)

    def advised(self, view: View, level: Level) -> Choice:
        return ladder.suggested(view, level)

    def advice_json(self, view: View, level: Level) -> Json:
        if level is Level.COACH or view.stealing:
            return {}
        scales = ladder.scales_at(view, Level.SCALES)
        misses = level is Level.POCKET and ladder.pocket_misses(view)
        return {"misses": misses, "scales": {"win": scales.win, "lose": scales.lose}}

    def odds_json(self, view: View) -> Json:
        if view.stealing:
            steals = [
                {"from": o.call.target, "count": o.call.count, "faces": o.faces, "points": float(o.points)}
                for o in odds.call_odds(view)
            ]
            return {"steals": steals}
        flip = odds.flip_odds(view)
        return {
            "safe": flip.safe,
            "twin": flip.twin,
            "cuttlefish": flip.cuttlefish,
            "stop_points": flip.stop_points,
            "flip_points": float(flip.flip_points),
        }

    def read_deal(self, data: Json) -> tuple[int, tuple[Deck, ...]]:
        target = fields.whole(data, "target")
        if target < 1:
            raise RecordError("not_positive", key="target", value=fields.quoted(target))
        decks = tuple(
            read_cards(fields.listed({"decks": deck}, "decks")) for deck in fields.listed(data, "decks")
        )
        for deck in decks:
            fields.check_deck(deck, self.box.deck, str)
        return target, decks

    def write_deal(self, size: int, decks: Sequence[Deck]) -> Json:
        return {
            **box_keys(self.box),
            "target": size,
            "decks": [[str(card) for card in deck] for deck in decks],
        }

    def read_move(self, data: Json) -> Move:
        name = fields.required(data, "do")
        if name == "steal":
            call = Call(fields.whole(data, "from"), fields.whole(data, "count"))
            return Steal(call, fields.whole(data, "die"), read_cards(fields.listed(data, "cards")))
        if not isinstance(name, str) or name not in _PLAIN_MOVES:
            raise RecordError("unknown_move", value=fields.quoted(name))
        return _PLAIN_MOVES[name]

    def write_move(self, move: protocol.Move[Choice] | Choice) -> Json:
        if isinstance(move, Steal):
            return {
                **self.write_move(move.call),
                "die": move.die,
                "cards": [str(card) for card in move.cards],
            }
        if isinstance(move, Call):
            return {"do": "steal", "from": move.target, "count": move.count}
        return {"do": next(name for name, plain in _PLAIN_MOVES.items() if plain == move)}

"""A match to and from its JSON record."""

import zlib
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from fish_classroom.games import fields
from fish_classroom.games.errors import RecordedMoveError, RecordError
from fish_classroom.games.fields import BOX_FORMAT, DEEPEST_NESTING, FIRST_FORMAT, Json, check_format
from fish_classroom.games.match import FEWEST_PLAYERS, Deal, Match, SomeMatch
from fish_classroom.games.protocol import C, Deck, Move, P, SomeGame, V, has_luck
from fish_classroom.games.registry import GAMES, game_of_record

MOST_MOVES = 10_000
_LARGEST_SEED = 2**63


def read_record(data: object, is_own: bool = False) -> SomeMatch:
    """Raises `RecordError` or `RecordedMoveError`. Our own save may have been played past the limit."""
    if not isinstance(data, Mapping):
        raise RecordError("not_object")
    _check_nesting(data)
    check_format(data, BOX_FORMAT)
    name = fields.required(data, "game")
    if not isinstance(name, str) or name not in GAMES:
        raise RecordError("unknown_game", value=fields.quoted(name))
    game = game_of_record(name, data)
    moves = fields.listed(data, "moves")
    if len(moves) > MOST_MOVES and not is_own:
        raise RecordError("too_many_moves", limit=MOST_MOVES)
    size, decks = game.read_deal(dict(data))
    players = _read_players(data, game.most_players(size))
    first = fields.whole_between(data, "first", 0, len(players) - 1)
    seed = data.get("seed")
    if not isinstance(seed, int) or abs(seed) > _LARGEST_SEED:
        seed = zlib.crc32(repr(decks[:1]).encode())
    later_decks, known_luck = _read_ahead(game, data)

    deal = Deal(game, players, size, seed, first, decks + later_decks, known_luck)
    try:
        match = Match.replay(deal, (_read_move(game, move, number) for number, move in enumerate(moves, 1)))
    except RecordedMoveError as error:
        # A move may look illegal only because its round was played with a deck that the record lacks.
        sound = (_read_move(game, move, 0) for move in moves[: error.number - 1])
        _check_decks(Match.replay(deal, sound), len(decks))
        raise
    _check_decks(match, len(decks))
    return match


def write_record(match: Match[P, C, V]) -> Json:
    deal, game = match.deal, match.game
    begun = game.decks_begun(match.position)
    record = {
        "format": FIRST_FORMAT,
        "game": game.name,
        "players": list(deal.players),
        "first": deal.first,
        **game.write_deal(deal.size, [deal.deck(number) for number in range(begun)]),
        "moves": [game.write_move(turn.move) for turn in match.turns],
        "seed": deal.seed,
    }
    ahead: Json = {}
    if deal.known_luck:
        ahead["luck"] = {str(place): game.write_move(move) for place, move in deal.known_luck.items()}
    if deal.decks[begun:]:
        ahead["deal"] = game.write_deal(deal.size, deal.decks[begun:])
    return {**record, "ahead": ahead} if ahead else record


def _check_nesting(data: Iterable[object]) -> None:
    level = [data]
    for _ in range(DEEPEST_NESTING):
        children = (item.values() if isinstance(item, Mapping) else item for item in level)
        # By identity, so that a list that holds itself many times cannot blow up.
        inner: dict[int, Iterable[object]] = {
            id(child): child
            for group in children
            for child in group
            if isinstance(child, dict | list | tuple)
        }
        level = list(inner.values())
    if level:
        raise RecordError("too_deep", limit=DEEPEST_NESTING)


def _check_decks(match: Match[P, C, V], given: int) -> None:
    if match.game.decks_begun(match.position) > given:
        raise RecordError("missing_deck", round=given + 1)


def _read_players(data: Mapping[str, Any], most: int) -> tuple[str, ...]:
    players = fields.listed(data, "players")
    if not FEWEST_PLAYERS <= len(players) <= most:
        raise RecordError("player_count", found=len(players), low=FEWEST_PLAYERS, high=most)
    for name in players:
        if not isinstance(name, str):
            raise RecordError("player_name", value=fields.quoted(name))
    return tuple(players)


def _read_move(game: SomeGame, data: object, number: int) -> Move[Hashable]:
    try:
        if not isinstance(data, Mapping):
            raise RecordError("unknown_move", value=fields.quoted(data))
        return game.read_move(dict(data))
    except RecordError as reason:
        raise RecordedMoveError(number, game.name, reason) from None


def _read_ahead(
    game: SomeGame, data: Mapping[str, Any]
) -> tuple[tuple[Deck, ...], dict[int, Move[Hashable]]]:
    """What Undo took back. The key is optional and another program may use it, so a misfit is ignored."""
    try:
        ahead = data["ahead"]
        decks = game.read_deal(ahead["deal"])[1] if "deal" in ahead else ()
        moves = {int(place): game.read_move(move) for place, move in ahead.get("luck", {}).items()}
    except (LookupError, TypeError, AttributeError, ValueError):
        return (), {}
    return decks, {place: move for place, move in moves.items() if has_luck(move)}

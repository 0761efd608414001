"""A position of paper cards to and from its JSON file."""

from collections.abc import Mapping
from dataclasses import replace

from fish_classroom.games import fields
from fish_classroom.games.errors import RecordError
from fish_classroom.games.fields import BOX_FORMAT, FIRST_FORMAT, Json, is_whole
from fish_classroom.games.little_fish.box import box_keys, box_of_file
from fish_classroom.games.little_fish.game import read_cards
from fish_classroom.games.little_fish.moves import HIGHEST_CALL
from fish_classroom.games.little_fish.rules import MOST_PLAYERS
from fish_classroom.games.match import FEWEST_PLAYERS
from fish_classroom.teaching.little_fish.desk import OUT, ROW, Desk

FORMAT = BOX_FORMAT
KIND = "real_cards"


def write_desk(desk: Desk) -> Json:
    """The file's first catch is that of the player to move, so it is true without its optional keys."""
    catches = desk.catches[desk.turn :] + desk.catches[: desk.turn]
    data: dict[str, object] = {
        "format": FIRST_FORMAT,
        "kind": KIND,
        **box_keys(desk.box),
        "row": list(map(str, desk.piles[ROW])),
        "catches": [list(map(str, catch)) for catch in catches],
        "out": list(map(str, desk.piles[OUT])),
    }
    if desk.turn:
        data["turn"] = desk.turn
    if desk.is_stealing:
        data["stolen"] = desk.stolen
    return data


def read_desk(data: object) -> Desk:
    """Raises `RecordError`. An optional key that does not fit is ignored."""
    if not isinstance(data, Mapping):
        raise RecordError("not_object")
    if data.get("kind") != KIND:
        raise RecordError("desk.game_record" if "moves" in data else "desk.other_kind", kind=KIND)
    fields.check_format(data, FORMAT)
    catches = fields.listed(data, "catches")
    if not FEWEST_PLAYERS <= len(catches) <= MOST_PLAYERS:
        raise RecordError("desk.players", found=len(catches), low=FEWEST_PLAYERS, high=MOST_PLAYERS)
    turn = data.get("turn")
    turn = turn if is_whole(turn) and 0 <= turn < len(catches) else 0
    by_seat = [catches[(seat - turn) % len(catches)] for seat in range(len(catches))]
    piles = (
        fields.listed(data, "row"),
        fields.listed(data, "out"),
        *(fields.listed({"catches": catch}, "catches") for catch in by_seat),
    )
    desk = Desk(tuple(map(read_cards, piles)), box_of_file(data), turn)
    if fault := desk.fault:
        raise RecordError(
            f"desk.{fault.cause}", value=str(fault.card), copies=desk.box.deck.count(fault.card)
        )
    stolen, can_steal = data.get("stolen"), desk.piles_to_rob and not desk.piles[ROW]
    return (
        replace(desk, stolen=stolen)
        if can_steal and is_whole(stolen) and 0 <= stolen < HIGHEST_CALL
        else desk
    )

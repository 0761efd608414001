"""The one list of the games' rules."""

from collections.abc import Mapping
from typing import cast

from fish_classroom.games.fields import FIRST_FORMAT, check_format
from fish_classroom.games.go_fish.game import GoFish
from fish_classroom.games.little_fish.box import box_of_file
from fish_classroom.games.little_fish.game import LittleFish
from fish_classroom.games.protocol import SomeGame

LITTLE_FISH = LittleFish()
GO_FISH = GoFish()
GAMES: dict[str, SomeGame] = {game.name: cast(SomeGame, game) for game in (LITTLE_FISH, GO_FISH)}


def game_of_record(name: str, data: Mapping[str, object]) -> SomeGame:
    """With the record's own box. Raises `RecordError`."""
    if name == LITTLE_FISH.name:
        return cast(SomeGame, LittleFish(box_of_file(data)))
    check_format(data, FIRST_FORMAT)
    return GAMES[name]

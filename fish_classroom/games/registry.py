"""The one list of the games' rules."""

from typing import cast

from fish_classroom.games.go_fish.game import GoFish
from fish_classroom.games.little_fish.game import LittleFish
from fish_classroom.games.protocol import SomeGame

LITTLE_FISH = LittleFish()
GO_FISH = GoFish()
GAMES: dict[str, SomeGame] = {game.name: cast(SomeGame, game) for game in (LITTLE_FISH, GO_FISH)}

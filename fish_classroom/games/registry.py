"""The one list of the games' rules."""

from fish_classroom.games.go_fish.game import GoFish
from fish_classroom.games.little_fish.game import LittleFish
from fish_classroom.games.protocol import Game

LITTLE_FISH: Game = LittleFish()
GO_FISH: Game = GoFish()
GAMES = {game.name: game for game in (LITTLE_FISH, GO_FISH)}

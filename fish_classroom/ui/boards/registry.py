"""The one list of the games' boards."""

from fish_classroom.games.registry import GO_FISH, LITTLE_FISH
from fish_classroom.ui.boards.board import Board
from fish_classroom.ui.boards.go_fish.board import GoFishBoard
from fish_classroom.ui.boards.little_fish.board import LittleFishBoard

BOARDS: dict[str, Board] = {LITTLE_FISH.name: LittleFishBoard(), GO_FISH.name: GoFishBoard()}

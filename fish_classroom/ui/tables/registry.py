"""The one list of the games' boards."""

from fish_classroom.games.registry import GO_FISH, LITTLE_FISH
from fish_classroom.ui.tables.board import Board
from fish_classroom.ui.tables.go_fish_board import GoFishBoard
from fish_classroom.ui.tables.little_fish_board import LittleFishBoard

BOARDS: dict[str, Board] = {LITTLE_FISH.name: LittleFishBoard(), GO_FISH.name: GoFishBoard()}

"""The one list of the games' boards."""

from typing import cast

from fish_classroom.games.protocol import C, Game, P, V
from fish_classroom.games.registry import GO_FISH, LITTLE_FISH
from fish_classroom.ui.boards.board import Board, SomeBoard
from fish_classroom.ui.boards.go_fish.board import GoFishBoard
from fish_classroom.ui.boards.little_fish.board import LittleFishBoard


def _entry(game: Game[P, C, V], board: Board[P, V]) -> tuple[str, SomeBoard]:
    return game.name, cast(SomeBoard, board)


BOARDS = dict([_entry(LITTLE_FISH, LittleFishBoard()), _entry(GO_FISH, GoFishBoard())])


def board_of(game: Game[P, C, V]) -> Board[P, V]:
    return cast(Board[P, V], BOARDS[game.name])

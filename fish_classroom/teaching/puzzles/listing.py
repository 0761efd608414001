"""Puzzles found in real, seeded play."""

from fish_classroom.teaching.go_fish.puzzles.go_again import GO_AGAIN
from fish_classroom.teaching.go_fish.puzzles.may_ask import MAY_ASK
from fish_classroom.teaching.go_fish.puzzles.whom_to_ask import WHOM_TO_ASK
from fish_classroom.teaching.little_fish.puzzles.keep import KEEP
from fish_classroom.teaching.little_fish.puzzles.score import SCORE
from fish_classroom.teaching.little_fish.puzzles.stop_or_flip import STOP_OR_FLIP
from fish_classroom.teaching.little_fish.puzzles.which_call import WHICH_CALL
from fish_classroom.teaching.puzzles.puzzle import Kind

KINDS = {kind.name: kind for kind in (KEEP, SCORE, STOP_OR_FLIP, WHICH_CALL, MAY_ASK, GO_AGAIN, WHOM_TO_ASK)}


def kinds_of(game_name: str) -> list[Kind]:
    return [kind for kind in KINDS.values() if kind.game.name == game_name]

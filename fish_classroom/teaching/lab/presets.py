"""The ways into the lab: a preset by its name, or a position of either game."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from fish_classroom.games.protocol import Game
from fish_classroom.games.registry import GO_FISH, LITTLE_FISH
from fish_classroom.language.message import Message
from fish_classroom.language.names import Names, of_animals
from fish_classroom.teaching.go_fish import experiments as go_fish
from fish_classroom.teaching.go_fish.lessons.kit import BUNNY, CAT, DOG, FROG, HEDGEHOG, OWL, deal
from fish_classroom.teaching.lab.experiment import Experiment, Kind
from fish_classroom.teaching.lessons.questions import robot
from fish_classroom.teaching.little_fish import experiments as little_fish
from fish_classroom.teaching.little_fish import staging as little_fish_staging

_ROW = ("1:2", "4:3", "8:1", "3:4", "6:2")
_AT_POSITION: dict[str, Callable[[Any, Names, int | None], Experiment | None]] = {
    LITTLE_FISH.name: little_fish.experiment_at,
    GO_FISH.name: go_fish.experiment_at,
}


class Preset(NamedTuple):
    kind: Kind
    label: Message
    build: Callable[[], Experiment]


def experiment_at(game: Game, view: Any, names: Names, selected: int | None = None) -> Experiment | None:
    """None where the game is over, and nothing is left to chance."""
    return _AT_POSITION[game.name](view, names, selected)


def _flip(fish: int) -> Preset:
    def build() -> Experiment:
        return little_fish.next_flip(little_fish_staging.deal(" ".join(_ROW[:fish]), row=fish).match().view)

    return Preset(Kind.FLIP, Message("lab.preset.fish", count=fish), build)


def _ask(with_clue: bool) -> Experiment:
    """Only the child's hand and what was said aloud reach the experiment."""
    hands = (OWL, CAT, CAT, BUNNY, FROG), (DOG, DOG, HEDGEHOG, FROG, CAT), (OWL, OWL, BUNNY, HEDGEHOG, DOG)
    names = Message("lesson.me"), robot(1), robot(2)
    if not with_clue:
        return go_fish.ask(deal(*hands, kinds=6).match().view, names, OWL)
    view = deal(*hands, kinds=6, pond=(FROG,), first=2, asks=[(1, OWL)]).match().view
    clue = Message("lab.ask.clue", asker=names[2], animals=of_animals(OWL), asked=names[1])
    return go_fish.ask(view, names, OWL, (clue,))


PRESETS = {
    "flip.short_row": _flip(1),
    "flip": _flip(3),
    "flip.long_row": _flip(5),
    "die": Preset(Kind.DIE, Message("lab.preset.die"), little_fish.die),
    "ask": Preset(Kind.ASK, Message("lab.preset.no_clue"), partial(_ask, with_clue=False)),
    "ask.clue": Preset(Kind.ASK, Message("lab.preset.clue"), partial(_ask, with_clue=True)),
    "race": Preset(Kind.RACE, Message("lab.preset.race"), little_fish.race),
}
"""Lesson plans use these names. Each kind's own name is its usual preset."""

"""Counts every card on a table, to show that none is made or lost."""

from collections import Counter

from fish_classroom.games.go_fish import rules as go_fish
from fish_classroom.games.little_fish import rules as little_fish
from fish_classroom.games.protocol import Position, SomeCard


def cards_on(position: Position) -> Counter[SomeCard]:
    if isinstance(position, go_fish.Position):
        return Counter(sum(position.hands, position.pond) + sum(position.sets, ()) * go_fish.SET_SIZE)
    assert isinstance(position, little_fish.Position)
    return Counter(sum(position.catches, position.deck + position.row + position.discard))

"""The chance of each ask in Go Fish."""

from math import comb

from fish_classroom.games.go_fish.rules import SET_SIZE, Ask
from fish_classroom.games.go_fish.view import View


def ask_chances(view: View) -> dict[Ask, float]:
    """A rough count that uses no clues."""
    hidden = sum(view.hand_sizes) - len(view.hand) + view.pond_size
    return {
        ask: 1
        - comb(hidden - SET_SIZE + view.hand.count(ask.kind), view.hand_sizes[ask.target])
        / comb(hidden, view.hand_sizes[ask.target])
        for ask in view.legal
    }

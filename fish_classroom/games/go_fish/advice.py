"""The suggested ask in Go Fish."""

from dataclasses import dataclass

from fish_classroom.games.go_fish.odds import ask_chances
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.go_fish.view import View


@dataclass(frozen=True)
class Advice:
    choice: Ask


def advise(view: View) -> Advice:
    chances = ask_chances(view)
    return Advice(max(chances, key=lambda ask: chances[ask]))

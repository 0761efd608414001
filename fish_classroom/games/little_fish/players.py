"""The computer players of Little Fish."""

from random import Random

from fish_classroom.games.little_fish.advice import advise
from fish_classroom.games.little_fish.moves import Choice
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Skill


def choose(view: View, skill: Skill, whim: Random) -> Choice:
    return whim.choice(view.legal) if skill is Skill.BEGINNER else advise(view).choice

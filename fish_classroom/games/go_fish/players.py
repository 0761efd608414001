"""The computer players of Go Fish."""

from random import Random

from fish_classroom.games.go_fish.advice import advise
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.protocol import Skill


def choose(view: View, skill: Skill, whim: Random) -> Ask:
    return whim.choice(view.legal) if skill is Skill.BEGINNER or not view.pond_size else advise(view).choice

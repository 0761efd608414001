"""The computer players of Little Fish."""

from random import Random

from fish_classroom.games.little_fish.advice import best_choice
from fish_classroom.games.little_fish.moves import Call, Choice, Flip, Stop
from fish_classroom.games.little_fish.odds import counted_choice
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Skill

PLEASING_VALUE = 2


def choose(view: View, skill: Skill, whim: Random) -> Choice:
    if skill is Skill.BEGINNER:
        return _forgetful_choice(view, whim)
    return counted_choice(view) if skill is Skill.FAIR else best_choice(view)


def _forgetful_choice(view: View, whim: Random) -> Choice:
    """Remembers no card but the newest one."""
    if view.stealing:
        return whim.choice([choice for choice in view.legal if isinstance(choice, Call)])
    return Stop() if view.row and view.row[-1].value >= PLEASING_VALUE else Flip()

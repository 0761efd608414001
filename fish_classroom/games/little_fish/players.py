"""The computer players of Little Fish."""

from random import Random

from fish_classroom.games.little_fish.ladder import suggested
from fish_classroom.games.little_fish.moves import Call, Choice, Flip, Stop
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level, Skill

PLEASING_VALUE = 2
LEVELS = {Skill.FAIR: Level.SCALES, Skill.COACH: Level.COACH}


def choose(view: View, skill: Skill, whim: Random) -> Choice:
    if skill is Skill.BEGINNER:
        return _forgetful_choice(view, whim)
    return suggested(view, LEVELS[skill])


def _forgetful_choice(view: View, whim: Random) -> Choice:
    """Remembers no card but the newest one."""
    if view.stealing:
        return whim.choice([choice for choice in view.legal if isinstance(choice, Call)])
    return Stop() if view.row and view.row[-1].value >= PLEASING_VALUE else Flip()

"""The computer players of Go Fish.

The chances take an ask to mean only "I hold one". So the beginner and the fair player ask again for an animal
that they are known to hold, which tells nothing of their other cards. The coach would lose games by it.
None repeats an ask that was refused after the pond ran out, so every game between them ends.
"""

from random import Random

from fish_classroom.games.go_fish.ladder import best_ask, heard_from, heard_of, is_heard_set
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.protocol import Level, Skill


def choose(view: View, skill: Skill, whim: Random) -> Ask:
    if skill is Skill.COACH:
        return best_ask(view, Level.COACH)
    return whim.choice(_beginner_asks(view) if skill is Skill.BEGINNER else _fair_asks(view))


def _beginner_asks(view: View) -> list[Ask]:
    """Sticks to one animal, and heeds no answer until the pond is empty."""
    return _discreet(view, view.legal if view.pond_size else _hopeful(view))


def _fair_asks(view: View) -> list[Ask]:
    """Remembers the asks and answers, and builds on a large pile, but counts no chances."""
    asks = [ask for ask in view.legal if is_heard_set(view, ask)] or _discreet(view, _hopeful(view))
    largest = max(view.hand.count(ask.kind) for ask in asks)
    return [ask for ask in asks if view.hand.count(ask.kind) == largest]


def _hopeful(view: View) -> list[Ask]:
    return [ask for ask in view.legal if heard_of(view, ask) != 0] or view.legal


def _discreet(view: View, asks: list[Ask]) -> list[Ask]:
    known = {heard.kind for heard in heard_from(view, view.seat) if heard.at_least}
    return [ask for ask in asks if ask.kind in known] or asks

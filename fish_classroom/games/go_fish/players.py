"""The computer players of Go Fish.

None repeats an ask that was refused after the pond ran out, so every game between them ends.
"""

from dataclasses import replace
from random import Random

from fish_classroom.games.go_fish.clues import clues_about
from fish_classroom.games.go_fish.events import Asked, Event, Refused
from fish_classroom.games.go_fish.ladder import best_ask
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.protocol import Level, Skill


def choose(view: View, skill: Skill, whim: Random) -> Ask:
    if skill is Skill.COACH:
        return best_ask(view, Level.COACH)
    return whim.choice(_beginner_asks(view) if skill is Skill.BEGINNER else _fair_asks(view))


def _beginner_asks(view: View) -> list[Ask]:
    """Forgets everything but its own refusals at the very end."""
    refused = {
        Ask(event.target, event.kind)
        for event in view.history
        if isinstance(event, Refused) and event.seat == view.seat and event.rule == "empty_pond"
    }
    return [ask for ask in view.legal if ask not in refused]


def _fair_asks(view: View) -> list[Ask]:
    """Remembers the asks and answers, and builds on its largest pile, but counts no chances."""
    brief = _without_repeats(view)
    clues = {kind: clues_about(brief, kind) for kind in set(view.hand)}
    sets = [
        ask
        for ask in view.legal
        if clues[ask.kind][ask.target].at_least + view.hand.count(ask.kind) == SET_SIZE
    ]
    hopeful = [ask for ask in view.legal if not clues[ask.kind][ask.target].has_none] or view.legal
    largest = max(view.hand.count(ask.kind) for ask in hopeful)
    return sets or [ask for ask in hopeful if view.hand.count(ask.kind) == largest]


def _without_repeats(view: View) -> View:
    """The same clues in a history of bounded length: only refusals at an empty pond can go on for ever."""
    events, refused = list[Event](), set[tuple[int, int, int]]()
    for event in view.history:
        if isinstance(event, Asked):  # Its answer gives the same clue.
            continue
        if isinstance(event, Refused) and event.rule == "empty_pond":
            if (ask := (event.seat, event.target, event.kind)) in refused:
                continue
            refused.add(ask)
        events.append(event)
    return replace(view, history=tuple(events))

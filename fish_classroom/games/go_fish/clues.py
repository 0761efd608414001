"""The plain clues about one animal: what a child can remember without any counting."""

from dataclasses import dataclass, replace

from fish_classroom.games.go_fish.events import Asked, Drew, Given, Refused
from fish_classroom.games.go_fish.view import View


@dataclass(frozen=True)
class Clue:
    """What the whole table has seen of one player and one animal."""

    at_least: int = 0
    emptied_by: Given | Refused | None = None
    """The last answer after which this player had none."""
    draws_since: int = 0
    """Secret cards drawn after that answer."""

    @property
    def has_none(self) -> bool:
        return self.emptied_by is not None and not self.draws_since


def clues_about(view: View, kind: int) -> list[Clue]:
    """One for each seat."""
    clues = [Clue()] * len(view.hand_sizes)
    for event in view.history:
        if isinstance(event, Drew):
            if event.rule not in ("drawn_asked_set", "drawn_other_set"):
                clue = clues[event.seat]
                clues[event.seat] = replace(clue, draws_since=clue.draws_since + 1)
        elif isinstance(event, Asked | Given | Refused) and event.kind == kind:
            held = max(clues[event.seat].at_least, 1)
            if isinstance(event, Given):
                held += event.count
            if not isinstance(event, Asked):
                clues[event.target] = Clue(emptied_by=event)
            clues[event.seat] = Clue(at_least=held)
    return clues

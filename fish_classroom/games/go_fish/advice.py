"""The suggested ask in Go Fish.

Only sets win. Cards that come without a set end the turn, bring no card from the pond,
and show the whole table a pile to ask for.
"""

from dataclasses import dataclass
from enum import Enum, auto

from fish_classroom.games.go_fish.odds import holdings
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask
from fish_classroom.games.go_fish.view import View

EXPOSURE_COST = 0.1
"""What getting cards without a set costs, in sets."""
_LIKELIER = 0.01
"""A smaller lead in chance is not worth telling."""
_DIGITS = 9
"""Equal asks stay equal in spite of rounding."""


@dataclass(frozen=True)
class Prospect:
    """The chances that the answer to an ask brings any cards, and that it completes a set."""

    of_cards: float
    of_set: float

    @property
    def exposure(self) -> float:
        return round(self.of_cards - self.of_set, _DIGITS)

    @property
    def worth(self) -> float:
        return round(self.of_set - EXPOSURE_COST * self.exposure, _DIGITS)


class Reason(Enum):
    ONLY_ASK = auto()
    SURE_SET = auto()
    BEST_SET_CHANCE = auto()
    LESS_EXPOSED = auto()
    """The asks that are likelier, to bring cards or a set, more often bring cards without a set."""
    DRAW_INSTEAD = auto()
    """The same, and this ask is sure to be refused."""
    NOTHING_TO_GET = auto()
    NO_SET_YET = auto()
    """No ask can bring a set, and those that can bring cards are all alike."""


@dataclass(frozen=True)
class Advice:
    choice: Ask
    reason: Reason
    is_likeliest: bool


def prospects(view: View) -> dict[Ask, Prospect]:
    return {
        ask: Prospect(1 - shares[0], shares[SET_SIZE - view.hand.count(ask.kind)])
        for ask, shares in holdings(view).items()
    }


def is_idle(view: View, prospect: Prospect) -> bool:
    """Nothing can come of such an ask. Players who never make one always finish the game."""
    return not view.pond_size and not prospect.of_cards


def advise(view: View) -> Advice:
    options = {ask: prospect for ask, prospect in prospects(view).items() if not is_idle(view, prospect)}
    # Among equals the largest pile comes first: the card drawn for it may complete it and earn another ask.
    choice = max(options, key=lambda ask: (options[ask].worth, view.hand.count(ask.kind)))
    chosen, rivals = options[choice], list(options.values())
    reason = Reason.ONLY_ASK if len(view.legal) == 1 else _reason(chosen, rivals)
    return Advice(choice, reason, all(rival.of_cards < chosen.of_cards + _LIKELIER for rival in rivals))


def _reason(chosen: Prospect, rivals: list[Prospect]) -> Reason:
    if chosen.of_set == 1:
        return Reason.SURE_SET
    if chosen.of_set and all(round(rival.of_set - chosen.of_set, _DIGITS) <= 0 for rival in rivals):
        return Reason.BEST_SET_CHANCE
    if any(rival.exposure > chosen.exposure for rival in rivals):
        return Reason.LESS_EXPOSED if chosen.of_cards else Reason.DRAW_INSTEAD
    return Reason.NO_SET_YET if chosen.of_cards else Reason.NOTHING_TO_GET

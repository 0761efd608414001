"""The help that an activity has for a choice, and the one decision on how much of it shows."""

from collections.abc import Hashable
from dataclasses import KW_ONLY, dataclass, replace
from enum import IntEnum, auto
from typing import Generic

from fish_classroom.games.protocol import Level, V_co
from fish_classroom.language.message import Sentences
from fish_classroom.teaching.guidance.audience import Audience, Players
from fish_classroom.teaching.guidance.spots import Spot


class Help(IntEnum):
    """How much of the picture a child has been introduced to. Only a first game starts with less than all."""

    NONE = auto()
    CHANCE = auto()
    """The part that is only counted, such as the risky cards."""
    ALL = auto()
    """The part that decides too, with the suggestion, the hints and the warnings."""


@dataclass(frozen=True)
class Odds(Generic[V_co]):
    """What the picture of the chances is drawn from."""

    view: V_co
    level: Level
    shows_reason: bool = True
    """Whether the part that decides stands out. Otherwise the crab holds the scales."""
    chosen: Hashable = None
    """While a move is being told: the choice that was made from this picture."""
    help: Help = Help.ALL


@dataclass(frozen=True)
class Advice:
    """An activity offers all the help that it has. `visible` then takes away what must not show yet."""

    odds: Odds[Hashable] | None = None
    sentences: Sentences = ()
    suggested: Spot | None = None
    _: KW_ONLY
    gives_choice_away: bool = False
    """Whether a choice is open that a class could guess."""
    is_held_back: bool = False
    """Whether the child is to find the reason herself, from the picture alone."""
    introduced: Help = Help.ALL
    is_covered: bool = False
    """Set by `visible`, where the advice waits until the class has guessed."""


def visible(advice: Advice, audience: Audience, is_uncovered: bool) -> Advice:
    """A class in a plan votes from the held picture. The teacher's own cover hides that too."""
    if advice.introduced is not Help.ALL:
        is_in_sight = advice.odds and advice.introduced is Help.CHANCE
        first_part = advice.odds and replace(advice.odds, shows_reason=False, help=advice.introduced)
        return Advice(first_part if is_in_sight else None)
    held = advice.odds and replace(advice.odds, shows_reason=False)
    if advice.gives_choice_away and audience.guesses_first and not is_uncovered:
        return Advice(held if audience.players is Players.WHOLE_CLASS else None, is_covered=True)
    return Advice(held, is_held_back=True) if advice.is_held_back else advice

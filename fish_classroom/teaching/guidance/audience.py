"""Who is looking at the screen. It decides the text size, the pace, the vote and when advice shows."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from fish_classroom.storage.settings import Settings


class Players(Enum):
    CHILDREN = auto()
    """One child, or a few who take turns."""
    TEAMS = auto()
    WHOLE_CLASS = auto()
    """In a part of a lesson plan. Every choice goes to a show of fingers."""


@dataclass(frozen=True)
class Audience:
    players: Players = Players.CHILDREN
    is_projected: bool = False
    """The guide then says one large sentence at a time."""
    guesses_first: bool = False
    """Whether the chances are covered until the class has guessed."""

    @classmethod
    def of(cls, settings: Settings, players: Players = Players.CHILDREN) -> Self:
        return cls(players, settings.projector, settings.cover_chances or players is Players.WHOLE_CLASS)

    @property
    def can_vote(self) -> bool:
        return self.is_projected or self.guesses_first or self.players is not Players.CHILDREN

    @property
    def hears_every_step(self) -> bool:
        """A class that only watches is told every step. One that plays wants to get on with its game."""
        return self.is_projected and self.players is Players.CHILDREN

"""What a game's staged first game decides: its cards, its robot, and when each part of the help comes in."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Protocol

from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import C, P, V
from fish_classroom.teaching.guidance.advice import Help
from fish_classroom.teaching.guidance.remark import Remark

CHILD, ROBOT = 0, 1
"""The seats of every first game."""


def with_unseen_cards(match: Match[P, C, V], unseen: Sequence[Hashable]) -> Match[P, C, V]:
    """The same moves, from a deck that ends in these cards."""
    whole = match.deal.deck(0)
    deck = (*whole[: len(whole) - len(unseen)], *unseen)
    return Match.replay(replace(match.deal, decks=(deck,)), (turn.move for turn in match.turns))


class FirstGame(Protocol[P, C, V]):
    """Every method depends on the match alone, so a saved first game goes on as it would have.

    The match may be a first game that an earlier release dealt.
    """

    @property
    def deal(self) -> Deal[P, C, V]: ...

    def arranged(self, match: Match[P, C, V], choice: C) -> Match[P, C, V]:
        """The same game, with the unseen cards put in the order that this choice should meet."""

    def robot_choice(self, match: Match[P, C, V]) -> C: ...

    def help_due(self, match: Match[P, C, V]) -> Help | None:
        """The help that the child's choice in this position should have. None leaves it as it was."""

    def sort_of_choice(self, match: Match[P, C, V]) -> Hashable:
        """Each sort has a picture of its own, which is introduced separately."""

    def introduction(self, match: Match[P, C, V], help: Help) -> Sequence[Remark]:
        """What the guide says, a page at a time, at the first choice of its sort that has this help."""

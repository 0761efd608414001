"""A new child's first game of Go Fish."""

from collections.abc import Sequence

from fish_classroom.games.go_fish.game import GoFishMatch
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.match import Deal
from fish_classroom.games.protocol import Skill
from fish_classroom.games.registry import GO_FISH
from fish_classroom.teaching.guidance.advice import Help
from fish_classroom.teaching.guidance.remark import Remark

FIRST_GAME = Deal(GO_FISH, ("", ""), GO_FISH.short_size, seed=230)
"""In this shuffle her first ask is answered, every main rule comes up, a known card fills a slot,
and asking for the fullest four soon wins."""


class GoFishFirstGame:
    deal = FIRST_GAME

    def arranged(self, match: GoFishMatch, choice: Ask) -> GoFishMatch:
        return match

    def robot_choice(self, match: GoFishMatch) -> Ask:
        return match.computer_choice(Skill.BEGINNER)

    def help_due(self, match: GoFishMatch) -> Help | None:
        return Help.ALL

    def introduction(self, match: GoFishMatch, help: Help) -> Sequence[Remark]:
        return ()

"""The lesson plans of Little Fish. Every deal is of the quick box, which the groups have on paper."""

from dataclasses import replace
from typing import cast

from fish_classroom.games.little_fish.box import QUICK_BOX
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Cards, without
from fish_classroom.games.little_fish.game import LittleFish
from fish_classroom.games.little_fish.moves import Choice
from fish_classroom.games.little_fish.rules import ONE_ROUND, Position
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.match import Deal
from fish_classroom.games.protocol import Level
from fish_classroom.games.registry import LITTLE_FISH
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.little_fish import experiments
from fish_classroom.teaching.little_fish.boxes import call_chance
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER as PRESENTER
from fish_classroom.teaching.little_fish.staging import cards_named
from fish_classroom.teaching.plans.exercises import CLASS_SETTINGS, ClassGame, LabTrials
from fish_classroom.teaching.plans.plan import DeskTrials, Deskwork, Handout, Per, Plan, PlanPart, Talk

_QUICK = replace(CLASS_SETTINGS, box=QUICK_BOX)


def _deal(top: str, seed: int, first: int = 0) -> Deal[Position, Choice, View]:
    """The seed shuffles the other fish and rolls the die. Cuttlefish come last, unless they are named."""
    deal, named = Deal(LittleFish(QUICK_BOX), ("", ""), ONE_ROUND, seed, first), cards_named(top)
    rest = without(cast(Cards, deal.shuffled(0)), named)
    return replace(deal, decks=((*named, *sorted(rest, key=lambda card: card == CUTTLEFISH)),))


def _risk_in_the_lab() -> Chance:
    """The groups try what the lab then asks."""
    inquiry = experiments.USUAL_ROW.build(_QUICK)
    chance = inquiry.experiment.bars[inquiry.guessed_bar or 0].chance
    assert chance
    return chance


_FIRST = ClassGame(PRESENTER, _deal("6:1 4:3 2:3 6:2 5:1 5:2", 1), moves=7, votes=3)
"""The third fish tips the scales to Stop. A twin then comes, to the class or to the robot."""
_FOUR_FISH = ClassGame(PRESENTER, _deal("1:1 7:1 3:1 8:2 7:2", 2), moves=3, votes=3, begins_after=2)
"""The scales tip to Stop at the fourth fish, as the pocket rule says."""
_STEAL = ClassGame(PRESENTER, _deal("6:3 2:2 5:1 cuttlefish", 13, first=1), moves=2, votes=1, begins_after=4)
_BAD_LUCK = ClassGame(PRESENTER, _deal("2:1 2:3", 4), moves=1, votes=1, begins_after=1)
_MOST_ARE_SAFE = ClassGame(PRESENTER, _deal("1:2 6:3 8:3 6:1", 5), moves=2, votes=2, begins_after=2)
"""At the third fish most cards are safe, and the scales still say stop."""
_EXTRA_WEIGHT = ClassGame(PRESENTER, _deal("", 127), 1, 1, Level.COACH, begins_after=11)
"""The plain scales are almost level, and the coach's weight for a steal tips them to Flip."""

DANGER = Plan(
    "danger",
    LITTLE_FISH.name,
    ("fish-1", "fish-3"),
    (
        Handout("quick_cards", Per.GROUP),
        Handout("little_fish_rules", Per.GROUP),
        Handout("recording_sheet", Per.GROUP),
        Handout("score_sheet", Per.GROUP),
        Handout("pocket_card", Per.CHILD),
    ),
    (
        PlanPart("flip", 6, _FIRST, "flip", replaces=("twin", "keep")),
        PlanPart("flip_trials", 9, DeskTrials(4, _risk_in_the_lab(), tries=10), "twin"),
        PlanPart("flip_lab", 4, LabTrials(experiments.USUAL_ROW, _QUICK), "twin"),
        PlanPart("pocket", 5, _FOUR_FISH, "stop", "four-fish", replaces=("flip_teams",)),
        PlanPart("flip_groups", 8, Deskwork(3), "stop"),
        PlanPart("flip_talk", 3, Talk(3), "twin"),
    ),
)
LUCK = Plan(
    "luck",
    LITTLE_FISH.name,
    ("cuttlefish", "die-3"),
    (
        Handout("quick_cards", Per.GROUP),
        Handout("little_fish_rules", Per.GROUP),
        Handout("die", Per.GROUP),
        Handout("recording_sheet", Per.GROUP),
        Handout("score_sheet", Per.GROUP),
        Handout("worksheet", Per.CHILD),
    ),
    (
        PlanPart("steal", 3, _STEAL, "steal_call"),
        PlanPart(
            "die_trials",
            9,
            DeskTrials(3, call_chance(QUICK_BOX, 3), tries=12),
            "steal_won",
            replaces=("die_lab",),
        ),
        PlanPart("scales", 4, _MOST_ARE_SAFE, "stop", "scales", replaces=("memory",)),
        PlanPart("coach", 2, _EXTRA_WEIGHT, "flip", "guide-thinks"),
        PlanPart("race", 4, LabTrials(experiments.RACE), "stop", "trophy"),
        PlanPart("die_groups", 8, Deskwork(3), "steal_minus", replaces=("real_cards",)),
        PlanPart("luck", 2, _BAD_LUCK, "twin"),
        PlanPart("die_talk", 3, Talk(3), "steal_call"),
    ),
)

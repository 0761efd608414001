"""The lesson plan of Go Fish."""

from dataclasses import replace

from fish_classroom.games.match import Deal
from fish_classroom.games.registry import GO_FISH
from fish_classroom.teaching.go_fish import experiments
from fish_classroom.teaching.go_fish.presenter import GO_FISH_PRESENTER
from fish_classroom.teaching.plans.exercises import ClassGame, LabTrials
from fish_classroom.teaching.plans.plan import Deskwork, Handout, Per, Plan, PlanPart, Talk

_DEAL = Deal(GO_FISH, ("", ""), GO_FISH.short_size, seed=230)
_FIRST = ClassGame(GO_FISH_PRESENTER, _DEAL, moves=4, votes=2)
_HEARD_SET = ClassGame(GO_FISH_PRESENTER, replace(_DEAL, seed=87), moves=2, votes=2, begins_after=8)
"""What the robot was heard to hold fills a set, and it is not that of the biggest pile."""

CLUES = Plan(
    "clues",
    GO_FISH.name,
    ("animal-1", "animal-6"),
    (
        Handout("go_fish_short_cards", Per.GROUP),
        Handout("go_fish_rules", Per.GROUP),
        Handout("pocket_card", Per.CHILD),
    ),
    (
        PlanPart("sort", 3, Deskwork(2), "deal"),
        PlanPart("ask", 7, _FIRST, "ask", replaces=("draw", "ask_teams")),
        PlanPart("ask_groups", 7, Deskwork(3), "deal"),
        PlanPart("blind_lab", 4, LabTrials(experiments.BLIND_ASK), "ask"),
        PlanPart("heard", 4, _HEARD_SET, "given_set", replaces=("ask_lab",)),
        PlanPart("heard_groups", 7, Deskwork(3), "given_set"),
        PlanPart("ask_talk", 3, Talk(3), "game_end"),
    ),
)

"""The three lesson plans."""

from fish_classroom.games.registry import GO_FISH, LITTLE_FISH
from fish_classroom.teaching.plans.plan import (
    Desk,
    Lab,
    Lesson,
    Part,
    Plan,
    Puzzles,
    RealCards,
    Talk,
    TeamGame,
)

_CLUES = Plan(
    "clues",
    GO_FISH,
    ("animal-1", "animal-6"),
    ("go_fish_cards", "go_fish_rules"),
    (
        Part("sort", 3, Desk(3), "deal"),
        Part("ask", 3, Lesson("go_fish.ask"), "ask"),
        Part("draw", 3, Lesson("go_fish.draw"), "go_fish"),
        Part("ask_teams", 5, TeamGame(1001, turns=6), "given_set"),
        Part("ask_groups", 12, Desk(3), "deal"),
        Part("blind_lab", 2, Lab("ask", trials=100), "ask"),
        Part("ask_lab", 2, Lab("ask.clue", trials=100), "give_all"),
        Part("ask_talk", 5, Talk(3), "game_end"),
    ),
)
_DANGER = Plan(
    "danger",
    LITTLE_FISH,
    ("fish-1", "fish-3"),
    ("little_fish_cards", "little_fish_rules", "score_sheet", "voting_cards"),
    (
        Part("flip", 3, Lesson("little_fish.flip"), "flip"),
        Part("twin", 2, Lesson("little_fish.twin"), "twin"),
        Part("keep", 2, Puzzles("keep", 2), "twin"),
        Part("flip_trials", 6, Desk(3), "flip"),
        Part("flip_lab", 3, Lab("flip"), "cuttlefish"),
        Part("flip_teams", 4, TeamGame(2014, turns=4), "stop"),
        Part("flip_groups", 11, Desk(3), "round_score"),
        Part("flip_talk", 4, Talk(3), "twin"),
    ),
)
_LUCK = Plan(
    "luck",
    LITTLE_FISH,
    ("cuttlefish", "die-3"),
    ("little_fish_cards", "little_fish_rules", "die", "score_sheet", "worksheet"),
    (
        Part("steal", 3, Lesson("little_fish.steal"), "steal_call"),
        Part("die_trials", 6, Desk(3), "steal_won"),
        Part("die_lab", 3, Lab("die"), "steal_missed"),
        Part("memory", 3, Lesson("chance.memory"), "flip"),
        Part("die_groups", 11, Desk(3), "steal_minus"),
        Part("real_cards", 2, RealCards(), "stop"),
        Part("luck", 3, Lesson("chance.luck"), "cuttlefish"),
        Part("die_talk", 4, Talk(3), "steal_call"),
    ),
)
PLANS = {plan.name: plan for plan in (_CLUES, _DANGER, _LUCK)}

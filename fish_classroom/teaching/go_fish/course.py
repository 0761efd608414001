"""The lessons, puzzles, experiments and plans of Go Fish."""

from fish_classroom.games.registry import GO_FISH
from fish_classroom.teaching.course import Course
from fish_classroom.teaching.go_fish import experiments
from fish_classroom.teaching.go_fish.lessons import (
    ask,
    chance_clues,
    chance_words,
    deal,
    draw,
    empty_hand,
    empty_pond,
    end,
    full_set,
    whom,
)
from fish_classroom.teaching.go_fish.puzzles.go_again import GO_AGAIN
from fish_classroom.teaching.go_fish.puzzles.may_ask import MAY_ASK
from fish_classroom.teaching.go_fish.puzzles.whom_to_ask import WHOM_TO_ASK
from fish_classroom.teaching.go_fish.teacher import GO_FISH_TEACHER
from fish_classroom.teaching.plans.exercises import LabTrials, TeamGame, WholeLesson
from fish_classroom.teaching.plans.plan import Deskwork, Handout, Per, Plan, PlanPart, Talk

_PATH = deal, ask, draw, full_set, whom, empty_hand, empty_pond, end, chance_words, chance_clues

_CLUES = Plan(
    "clues",
    GO_FISH.name,
    ("animal-1", "animal-6"),
    (
        Handout("go_fish_short_cards", Per.GROUP),
        Handout("go_fish_rules", Per.GROUP),
        Handout("pocket_card", Per.CHILD),
    ),
    (
        PlanPart("sort", 3, Deskwork(3), "deal"),
        PlanPart("ask", 3, WholeLesson(ask.LESSON), "ask"),
        PlanPart("draw", 3, WholeLesson(draw.LESSON), "go_fish"),
        PlanPart("ask_teams", 5, TeamGame(GO_FISH_TEACHER, 1001, turns=6), "given_set"),
        PlanPart("ask_groups", 12, Deskwork(3), "deal"),
        PlanPart("blind_lab", 2, LabTrials(experiments.BLIND_ASK, trials=100), "ask"),
        PlanPart("ask_lab", 2, LabTrials(experiments.ASK_WITH_CLUE, trials=100), "give_all"),
        PlanPart("ask_talk", 5, Talk(3), "game_end"),
    ),
)

GO_FISH_COURSE = Course(
    lessons=tuple(module.LESSON for module in _PATH),
    puzzles=(MAY_ASK, GO_AGAIN, WHOM_TO_ASK),
    presets=(experiments.BLIND_ASK, experiments.ASK_WITH_CLUE),
    plans=(_CLUES,),
    inquiry_at=experiments.inquiry_at,
)

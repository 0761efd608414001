"""The lessons, puzzles, experiments and plans of Little Fish."""

from fish_classroom.games.registry import LITTLE_FISH
from fish_classroom.teaching.course import Course
from fish_classroom.teaching.little_fish import experiments
from fish_classroom.teaching.little_fish.lessons import (
    chance_call,
    chance_coach,
    chance_count,
    chance_danger,
    chance_luck,
    chance_memory,
    chance_pocket,
    chance_scales,
    cuttlefish,
    die,
    end,
    flip,
    last_card,
    score,
    steal,
    twin,
)
from fish_classroom.teaching.little_fish.puzzles.keep import KEEP
from fish_classroom.teaching.little_fish.puzzles.score import SCORE
from fish_classroom.teaching.little_fish.puzzles.stop_or_flip import STOP_OR_FLIP
from fish_classroom.teaching.little_fish.puzzles.which_call import WHICH_CALL
from fish_classroom.teaching.little_fish.puzzles.why_stop import WHY_STOP
from fish_classroom.teaching.little_fish.real_cards import RealCardsDemo
from fish_classroom.teaching.little_fish.teacher import LITTLE_FISH_TEACHER
from fish_classroom.teaching.plans.exercises import FewPuzzles, LabTrials, TeamGame, WholeLesson
from fish_classroom.teaching.plans.plan import Deskwork, Plan, PlanPart, Talk

_RULES = flip, twin, cuttlefish, steal, die, score, last_card, end
_CHANCE = (
    chance_pocket,
    chance_count,
    chance_danger,
    chance_memory,
    chance_call,
    chance_luck,
    chance_scales,
    chance_coach,
)

_DANGER = Plan(
    "danger",
    LITTLE_FISH.name,
    ("fish-1", "fish-3"),
    ("little_fish_cards", "little_fish_rules", "score_sheet", "voting_cards"),
    (
        PlanPart("flip", 3, WholeLesson(flip.LESSON), "flip"),
        PlanPart("twin", 2, WholeLesson(twin.LESSON), "twin"),
        PlanPart("keep", 2, FewPuzzles(KEEP, 2), "twin"),
        PlanPart("flip_trials", 6, Deskwork(3), "flip"),
        PlanPart("flip_lab", 3, LabTrials(experiments.USUAL_ROW), "cuttlefish"),
        PlanPart("flip_teams", 4, TeamGame(LITTLE_FISH_TEACHER, 2014, turns=4), "stop"),
        PlanPart("flip_groups", 11, Deskwork(3), "round_score"),
        PlanPart("flip_talk", 4, Talk(3), "twin"),
    ),
)
_LUCK = Plan(
    "luck",
    LITTLE_FISH.name,
    ("cuttlefish", "die-3"),
    ("little_fish_cards", "little_fish_rules", "die", "score_sheet", "worksheet"),
    (
        PlanPart("steal", 3, WholeLesson(steal.LESSON), "steal_call"),
        PlanPart("die_trials", 6, Deskwork(3), "steal_won"),
        PlanPart("die_lab", 3, LabTrials(experiments.ROLLS), "steal_missed"),
        PlanPart("memory", 3, WholeLesson(chance_memory.LESSON), "flip"),
        PlanPart("die_groups", 11, Deskwork(3), "steal_minus"),
        PlanPart("real_cards", 2, RealCardsDemo(), "stop"),
        PlanPart("luck", 3, WholeLesson(chance_luck.LESSON), "cuttlefish"),
        PlanPart("die_talk", 4, Talk(3), "steal_call"),
    ),
)

LITTLE_FISH_COURSE = Course(
    lessons=tuple(module.LESSON for module in _RULES + _CHANCE),
    puzzles=(KEEP, SCORE, STOP_OR_FLIP, WHY_STOP, WHICH_CALL),
    presets=(
        experiments.SHORT_ROW,
        experiments.USUAL_ROW,
        experiments.LONG_ROW,
        experiments.ROLLS,
        experiments.RACE,
    ),
    plans=(_DANGER, _LUCK),
    inquiry_at=experiments.inquiry_at,
)

from dataclasses import replace

import pytest

from fish_classroom.games.little_fish.cards import CUTTLEFISH
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.printing.printouts import printouts
from fish_classroom.teaching.guidance.prompt import FINISH, NEXT
from fish_classroom.teaching.little_fish.desk import ROW, Desk
from fish_classroom.teaching.little_fish.desk_file import write_desk
from fish_classroom.teaching.plans.exercises import TeamGame
from fish_classroom.teaching.plans.guide import plan_sections
from fish_classroom.teaching.plans.run import OPEN_PART, PlanRun
from fish_classroom.teaching.registry import all_plans
from fish_classroom.teaching.restoring import restore
from tests.pupil import StandInPupil
from tests.staging import cards, example

PLANS = all_plans()
each_plan = pytest.mark.parametrize("plan", PLANS.values(), ids=PLANS)


def test_three_plans_of_35_minutes_with_at_most_15_at_the_screen():
    assert [plan.minutes for plan in PLANS.values()] == [35] * 3
    assert all(0 < plan.screen_minutes <= 15 for plan in PLANS.values())


@each_plan
def test_the_timetable_runs_without_gaps(plan):
    spans = [dict(entry.head.arguments) for entry in plan_sections(plan)[1].entries]
    assert [span["start"] for span in spans] + [35] == [0] + [span["end"] for span in spans]


@each_plan
def test_what_it_asks_for_can_be_printed(plan):
    assert {handout.name for handout in plan.printouts} < {printout.name for printout in printouts()}


@each_plan
def test_the_class_hears_short_sentences(plan):
    said = [translate(step, language) for part in plan.parts for step in part.steps for language in LANGUAGES]
    assert [sentence for sentence in said if len(sentence) > 75] == []


def test_the_team_game_before_stealing_is_taught_opens_without_a_cuttlefish():
    plan = PLANS["danger"]
    (game,) = (part.doing for part in plan.parts if isinstance(part.doing, TeamGame))
    assert CUTTLEFISH not in game.begin(StandInPupil(), {}).activity.match.position.deck[:20]


def place(run):
    return run.part.name, run.step, run.is_opened


def without(plan, name):
    return replace(plan, parts=tuple(part for part in plan.parts if part.name != name))


@each_plan
def test_every_slide_is_saved_but_the_untouched_first(plan):
    run = PlanRun(plan)
    assert run.saved == {}
    while run.prompt.next != FINISH:
        for spot in (OPEN_PART, NEXT) if run.part.is_at_screen else (NEXT,):
            run.act(spot)
            assert place(PlanRun(plan, run.saved)) == place(run)


@pytest.mark.parametrize("saved", [{"plan": "gone"}, {"plan": []}])
def test_a_plan_that_this_release_lacks_is_not_damage(saved):
    assert restore(saved, StandInPupil()) is None


@pytest.mark.parametrize(("step", "nearest"), [(7, 2), (-1, 0), ("x", 0)])
def test_a_step_that_a_part_lacks_gives_way_to_the_nearest(step, nearest):
    run = restore({"plan": "luck", "part": "die_groups", "step": step}, StandInPupil())
    assert place(run) == ("die_groups", nearest, False)


@pytest.mark.parametrize("format", [1, 2])
def test_a_part_that_was_dropped_gives_way_to_the_one_before(format):
    saved = {"plan": "luck", "part": "memory", "step": 0, "opened": True}
    saved = saved if format == 1 else PlanRun(PLANS["luck"], saved).saved
    assert place(PlanRun(without(PLANS["luck"], "memory"), saved)) == ("die_lab", 0, False)


def test_a_part_that_now_does_something_else_begins_afresh():
    saves = [
        {
            "lesson": "go_fish.end",
            "seed": 1,
            "step": 2,
            "clicks": [],
            "tried": [],
            "guesses": [],
            "trials": [],
        },
        example("go-fish-first-ask"),
        write_desk(Desk().with_pile(ROW, cards("1:1"))),
    ]
    for part in (part for plan in PLANS.values() for part in plan.parts if part.is_at_screen):
        for saved in saves[:2] if part.name == "real_cards" else saves:
            assert part.doing.begin(StandInPupil(), saved).activity.saved == {}

from dataclasses import replace

import pytest

from fish_classroom.drawing.plan_pictures import TRIAL_ROW
from fish_classroom.games.go_fish.known import heard_hands, known
from fish_classroom.games.little_fish.box import QUICK_BOX
from fish_classroom.games.little_fish.cards import CUTTLEFISH
from fish_classroom.games.little_fish.ladder import scales_at
from fish_classroom.games.little_fish.moves import Flip, Stop
from fish_classroom.games.little_fish.odds import flip_odds
from fish_classroom.games.protocol import Level
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.printing.printouts import printouts
from fish_classroom.teaching.guidance.prompt import NEXT
from fish_classroom.teaching.little_fish.desk import ROW, Desk
from fish_classroom.teaching.little_fish.desk_file import write_desk
from fish_classroom.teaching.little_fish.reasons import reason_at
from fish_classroom.teaching.plans.exercises import ClassGame
from fish_classroom.teaching.plans.notes import plan_sections
from fish_classroom.teaching.plans.plan import POCKET_RULE
from fish_classroom.teaching.plans.run import END, OPEN_PART, PREVIOUS, PartSpot, PlanRun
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


def test_no_cuttlefish_can_come_before_stealing_is_taught():
    for game in (part.doing for part in PLANS["danger"].parts if isinstance(part.doing, ClassGame)):
        assert CUTTLEFISH not in game.deal.deck(0)[: game.begins_after + game.moves]


def test_the_screen_has_the_deck_that_the_groups_have():
    for game in (
        part.doing for plan in PLANS.values() for part in plan.parts if isinstance(part.doing, ClassGame)
    ):
        assert sorted(game.deal.deck(0)) in (sorted(QUICK_BOX.deck), sorted([*range(1, 7)] * 4))


def opening(plan, name):
    (part,) = (part for part in PLANS[plan].parts if part.name == name)
    return part.doing.begin({}).activity.match


def needles(match):
    """Where the scales point now, and after each of two flips."""
    matches = match, match.choose(Flip()), match.choose(Flip()).choose(Flip())
    return [scales_at(each.view, Level.SCALES).needle for each in matches]


def test_each_staged_choice_shows_what_its_note_says():
    match = opening("danger", "flip").choose(Flip()).choose(Flip()).choose(Flip())
    assert (match.latest[-1].event.rule, len(match.position.catches[0])) == ("twin", 1)
    match = opening("danger", "pocket")
    assert (len(match.view.row), needles(match)[:2]) == (3, [Flip(), Stop()])
    assert sum(fish.value for fish in match.choose(Flip()).view.row) == 5
    view = Desk(box=QUICK_BOX).with_pile(ROW, TRIAL_ROW).view
    assert (sum(fish.value for fish in view.row), scales_at(view, Level.SCALES).needle) == (6, None)
    assert scales_at(view, Level.SCALES).pans == (30, 34)
    match = opening("luck", "steal")
    assert match.position.stealing and match.before(-1).view.row and not match.position.catches[0]
    assert 6 not in opening("clues", "ask").view.hand
    view = opening("danger", "weigh").view
    assert (flip_odds(view).safe, flip_odds(view).total, scales_at(view, Level.SCALES).pans) == (
        15,
        23,
        (30, 50),
    )
    view = opening("luck", "coach").view
    assert (scales_at(view, Level.SCALES).needle, reason_at(view, Level.COACH)) == (None, "steal_follows")
    match = opening("luck", "luck")
    assert scales_at(match.view, Level.SCALES).needle == Flip()
    assert match.choose(Flip()).latest[-1].event.rule == "twin"
    match = opening("clues", "heard")
    ask = match.game.advised(match.view, Level.POCKET)
    assert (ask.kind, heard_hands(match.view)[ask.target].count(3)) == (3, 3)
    assert (match.view.hand.count(3), match.view.hand.count(4)) == (1, 3)


def test_the_clue_game_knows_only_what_its_slides_have_told():
    match = opening("clues", "heard")
    assert [turn.move.choice.kind for turn in match.turns if turn.before.turn] == [3, 6]
    assert sorted(heard_hands(match.view)[1]) == [3, 3, 3, 6]
    fours = [known(match.view).four(kind) for kind in match.view.hand]
    assert match.position.turn == 0 and not any(four.in_pond for four in fours)


@each_plan
def test_no_rule_slide_names_the_cuttlefish_before_its_own(plan):
    naming = [slide for slide in plan.rule_slides if "cuttlefish" in translate(slide.sentence, "en")]
    assert not naming or naming[0].rules == ("cuttlefish",)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_race_recalls_the_pocket_rule_in_its_one_wording(language):
    (race,) = (part for part in PLANS["luck"].parts if part.name == "race")
    assert translate(POCKET_RULE, language) in translate(race.steps[0], language)


def place(run):
    return run.part.name, run.step, run.is_opened


def without(plan, name):
    return replace(plan, parts=tuple(part for part in plan.parts if part.name != name))


@each_plan
def test_every_slide_is_saved_but_the_untouched_first(plan):
    run = PlanRun(plan)
    assert run.saved == {}
    while (onward := run.prompt.actions.next.spot) != END:
        for spot in (OPEN_PART, NEXT) if onward == OPEN_PART else (NEXT,):
            run.act(spot)
            again = PlanRun(plan, run.saved)
            assert (place(again), again.slide) == (place(run), run.slide)


def test_a_desk_timer_goes_on_after_a_step_away_and_after_a_power_cut():
    now, run = [0], PlanRun(PLANS["clues"])
    run.start_clock(lambda: now[0])
    now[0] += 45
    assert PlanRun(run.plan, run.saved).seconds_left == 120 - 40
    run.act(PartSpot("ask_rules"))
    now[0] += 30
    again = PlanRun(run.plan, run.saved)
    for each, left in ((run, 120 - 45), (again, 120 - 40)):
        each.act(PREVIOUS)
        assert each.seconds_left == left


@pytest.mark.parametrize("timers", [7, {"sort": "x"}, {"sort": -5}, {"gone": 50}])
def test_a_timer_that_cannot_be_starts_afresh(timers):
    assert PlanRun(PLANS["clues"], {"part": "sort", "timers": timers}).seconds_left == 120


@pytest.mark.parametrize("saved", [{"plan": "gone"}, {"plan": []}])
def test_a_plan_that_this_release_lacks_is_not_damage(saved):
    assert restore(saved, StandInPupil()) is None


@pytest.mark.parametrize(("step", "nearest"), [(7, 2), (-1, 0), ("x", 0)])
def test_a_step_that_a_part_lacks_gives_way_to_the_nearest(step, nearest):
    run = restore({"plan": "luck", "part": "die_groups", "step": step}, StandInPupil())
    assert place(run) == ("die_groups", nearest, False)


def test_a_part_that_was_dropped_gives_way_to_the_one_before():
    saved = PlanRun(PLANS["luck"], {"plan": "luck", "part": "coach", "step": 0, "opened": True}).saved
    assert place(PlanRun(without(PLANS["luck"], "coach"), saved)) == ("luck", 0, False)


@pytest.mark.parametrize(
    ("plan", "heirs"),
    [
        ("clues", "draw:ask ask_teams:ask ask_lab:heard ask_talk:ask_talk"),
        ("danger", "twin:flip keep:flip flip_teams:pocket flip_groups:flip_groups"),
        ("luck", "die_lab:die_trials memory:luck real_cards:die_groups luck:luck"),
    ],
)
def test_a_save_of_format_1_opens_at_the_nearest_part(plan, heirs):
    for old, new in (pair.split(":") for pair in heirs.split()):
        assert PlanRun(PLANS[plan], {"plan": plan, "part": old, "step": 0, "format": 1}).part.name == new


@pytest.mark.parametrize(("results", "kept"), [([3, 11, -1, "4", True, 0], (3, 0)), (7, ())])
def test_results_and_minutes_that_cannot_be_are_dropped(results, kept):
    run = PlanRun(PLANS["danger"], {"part": "flip_trials", "step": 3, "results": results, "minutes": "x"})
    assert (run.tally.results, run.time.seconds) == (kept, 0)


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
    for part in (part for plan in PLANS.values() for part in plan.parts if part.exercise):
        for saved in saves:
            assert part.doing.begin(saved).activity.saved == part.doing.begin({}).activity.saved


def test_a_short_list_of_guesses_has_the_right_one():
    (part,) = (part for part in PLANS["clues"].parts if part.name == "blind_lab")
    inquiry = part.doing.begin({}).activity.inquiry
    assert round(10 * inquiry.experiment.bars[inquiry.guessed_bar].chance.value) in inquiry.guesses

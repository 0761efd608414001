import pytest

from fish_classroom.games.errors import RecordError
from fish_classroom.games.little_fish.cards import CUTTLEFISH
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.printing.printouts import printouts
from fish_classroom.teaching.plans.guide import plan_sections
from fish_classroom.teaching.plans.listing import PLANS
from fish_classroom.teaching.plans.plan import TeamGame
from fish_classroom.teaching.plans.run import Place, read_place, write_place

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
    assert set(plan.printouts) < {printout.name for printout in printouts()}


@each_plan
def test_the_class_hears_short_sentences(plan):
    said = [translate(step, language) for part in plan.parts for step in part.steps for language in LANGUAGES]
    assert [sentence for sentence in said if len(sentence) > 75] == []


def test_the_team_game_before_stealing_is_taught_opens_without_a_cuttlefish():
    plan = PLANS["danger"]
    (game,) = (part.activity for part in plan.parts if isinstance(part.activity, TeamGame))
    assert CUTTLEFISH not in game.table(plan.game).match.position.deck[:20]


@pytest.mark.parametrize(
    "stored", [{"plan": "gone"}, {"plan": "luck", "part": "luck", "step": 7}, {"plan": []}]
)
def test_a_saved_place_that_fits_no_plan_is_refused(stored):
    with pytest.raises(RecordError):
        read_place(stored)
    assert read_place(write_place(Place(PLANS["luck"], 2), opened=False)) == Place(PLANS["luck"], 2)

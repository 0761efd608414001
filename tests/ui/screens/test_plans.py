from random import Random

import pytest

from fish_classroom.storage.roster import GUEST
from fish_classroom.teaching.plans.run import PlanRun
from fish_classroom.teaching.registry import all_plans
from fish_classroom.ui.screens.teacher.plans import PlansScreen
from tools.driver import Driver


def open_plans(folder):
    driver = Driver(folder)
    driver.click("teacher", "plans")
    return driver


def run(folder, name):
    driver = open_plans(folder)
    driver.click(f"run.{name}")
    assert "Projector mode is on" in driver.texts and driver.session.settings.projector
    driver.press("Next")
    return driver


@pytest.mark.parametrize("plan", all_plans().values(), ids=all_plans())
def test_a_clicker_alone_walks_a_plan_from_end_to_end(tmp_path, plan):
    driver, whim = run(tmp_path, plan.name), Random(1)
    screen, place, shown, opened = driver.guided, driver.activity(PlanRun), [], []
    for _ in range(1500):
        top = driver.navigator.screen
        if isinstance(top, PlansScreen):
            break
        if top is screen:
            assert driver.scene.say(place.prompt.sentences[0]) in driver.texts
            shown.append(place.prompt.sentences[0])
        elif place.part not in opened:
            opened.append(place.part)
        driver.press("Prior" if driver.navigator.focus and whim.random() < 0.4 else "Next")
    assert shown == [step for part in plan.parts for step in part.steps]
    assert opened == [part for part in plan.parts if part.is_at_screen]
    assert driver.has("keys") and not driver.has("go_on")


def test_leaving_a_part_goes_on_and_page_up_comes_back_to_it(tmp_path):
    driver = run(tmp_path, "clues")
    screen, place = driver.guided, driver.activity(PlanRun)
    driver.click("part.ask_teams", "next")
    assert "Plan" in driver.texts and any("1001" in text for text in driver.texts)
    driver.click("rules", "home")
    assert driver.navigator.screen is screen and place.part.name == "ask_groups"
    driver.press("Prior")
    assert place.part.name == "ask_teams"


def test_the_place_outlives_a_power_cut(tmp_path):
    driver = run(tmp_path, "danger")
    driver.click("part.flip_trials", "next")
    again = open_plans(tmp_path)
    again.press("Return")
    place = again.activity(PlanRun)
    assert (place.part.name, place.step) == ("flip_trials", 1)


def test_the_class_plays_as_the_guest(tmp_path):
    driver = open_plans(tmp_path)
    driver.session.roster.add(["Olia"])
    driver.session.pass_to(driver.session.roster.children[0].id)
    assert driver.session.learner.id != GUEST
    driver.click("run.danger")
    assert driver.session.learner.id == GUEST


def test_a_plan_offers_just_its_own_printouts(tmp_path):
    driver = open_plans(tmp_path)
    driver.host.chosen = tmp_path / "out"
    driver.click("read.clues")
    driver.loop.perform(driver.scene.targets["print"].action)
    wanted = [printout.name for printout in driver.navigator.screen.job.wanted]
    assert wanted == ["go_fish_cards", "go_fish_rules", "teachers_guide"]

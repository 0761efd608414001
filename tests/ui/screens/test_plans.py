from random import Random

import pytest

from fish_classroom.teaching.plans.listing import PLANS
from fish_classroom.ui.screens.teacher.plan_run import PlanRunScreen
from fish_classroom.ui.screens.teacher.plans import PlansScreen
from tools.driver import Driver


def open_plans(folder):
    driver = Driver(folder)
    driver.open(PlansScreen(driver.app))
    return driver


def run(folder, name):
    driver = open_plans(folder)
    driver.click(f"run.{name}")
    assert "Projector mode is on" in driver.texts and driver.app.settings.projector
    driver.press("Next")
    return driver


@pytest.mark.parametrize("plan", PLANS.values(), ids=PLANS)
def test_a_clicker_alone_walks_a_plan_from_end_to_end(tmp_path, plan):
    driver, whim = run(tmp_path, plan.name), Random(1)
    screen, shown, opened = driver.app.screen, [], []
    for _ in range(1500):
        top = driver.app.screen
        if isinstance(top, PlansScreen):
            break
        if top is screen:
            assert driver.scene.say(screen.place.sentence) in driver.texts
            shown.append(screen.place.sentence)
        elif screen.place.part not in opened:
            opened.append(screen.place.part)
        driver.press("Prior" if driver.app.focus and whim.random() < 0.4 else "Next")
    assert shown == [step for part in plan.parts for step in part.steps]
    assert opened == [part for part in plan.parts if part.is_at_screen]
    assert driver.has("keys") and not driver.has("go_on")


def test_leaving_a_part_goes_on_and_page_up_comes_back_to_it(tmp_path):
    driver = run(tmp_path, "clues")
    screen = driver.app.screen
    driver.click("part.ask_teams", "next")
    assert "Plan" in driver.texts and any("1001" in text for text in driver.texts)
    driver.click("rules", "home")
    assert driver.app.screen is screen and screen.place.part.name == "ask_groups"
    driver.press("Prior")
    assert screen.place.part.name == "ask_teams"


def test_the_place_outlives_a_power_cut(tmp_path):
    driver = run(tmp_path, "danger")
    driver.click("part.flip_trials", "next")
    again = open_plans(tmp_path)
    again.press("Return")
    assert isinstance(again.app.screen, PlanRunScreen)
    assert (again.app.screen.place.part.name, again.app.screen.place.step) == ("flip_trials", 1)


def test_the_class_plays_as_the_guest(tmp_path):
    driver = open_plans(tmp_path)
    driver.app.roster.add(["Olia"])
    driver.app.pass_to(driver.app.roster.children[0].id)
    assert driver.app.child
    driver.click("run.danger")
    assert driver.app.child is None


def test_a_plan_offers_just_its_own_printouts(tmp_path):
    driver = open_plans(tmp_path)
    driver.host.chosen = tmp_path / "out"
    driver.click("read.clues")
    driver.app.perform(driver.scene.targets["print"].action)
    wanted = [printout.name for printout in driver.app.screen.job.wanted]
    assert wanted == ["go_fish_cards", "go_fish_rules", "teachers_guide"]

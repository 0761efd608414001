"""Lessons and their path, clicked through as a child does."""

import pytest

from fish_classroom.language.catalog import LANGUAGES
from fish_classroom.teaching.lessons.listing import all_lessons, lesson_named
from fish_classroom.teaching.lessons.script import Guess, Trials
from fish_classroom.ui.screens.learn.lesson import LessonScreen
from fish_classroom.ui.screens.learn.path import PathScreen
from tools.driver import Driver
from tools.tours.lessons import take_step, tutor_of


def opened(folder, lesson_id, language="en", **settings):
    driver = Driver(folder, language)
    driver.app.change(motion=False, **settings)
    driver.open(LessonScreen(driver.app, lesson_named(lesson_id)))
    return driver


@pytest.mark.parametrize(("number", "lesson_id"), list(enumerate(lesson.id for lesson in all_lessons())))
def test_a_lesson_can_be_finished_with_a_clicker(number, lesson_id, tmp_path):
    driver = opened(tmp_path, lesson_id, LANGUAGES[number % len(LANGUAGES)], projector=number % 2 == 1)
    tutor = tutor_of(driver)
    for _ in range(100):
        if isinstance(driver.app.screen, LessonScreen):
            driver.press("Return" if isinstance(tutor.beat.task, Guess) else "Next")
    assert len(driver.app.screens) == 1
    assert driver.app.progress.lessons == {lesson_id: 1}
    assert not driver.app.saves.exist()


def test_the_path_moves_on_and_first_tries_are_kept(tmp_path):
    driver = Driver(tmp_path)
    driver.click("learn.go_fish", "start")
    assert "Lesson · staged cards" in driver.texts
    tutor = tutor_of(driver)
    while not tutor.right_spots:
        take_step(driver)
    driver.click("seat.1")
    assert "Try again" in driver.texts
    while not tutor.is_over:
        take_step(driver)
    driver.click("undo")
    take_step(driver)
    driver.click("next")
    assert isinstance(driver.app.screen, PathScreen)
    assert driver.app.screen.next_lesson.id == "go_fish.ask"
    progress = Driver(tmp_path).app.progress
    assert (progress.lessons, progress.wrong) == ({"go_fish.deal": 1}, {"go_fish.deal": 1})
    assert progress.right["go_fish.dealt_set"] == 2


def test_continue_and_the_path_reopen_the_same_trials(tmp_path):
    driver = opened(tmp_path, "chance.call")
    assert not driver.app.saves.exist()
    while not isinstance(tutor_of(driver).beat.task, Trials):
        take_step(driver)
    driver.click("run.10", "run.10")
    for way in (["continue"], ["learn.little_fish", "lesson.chance.call"]):
        again = Driver(tmp_path)
        again.click(*way)
        assert again.texts == driver.texts
        assert tutor_of(again).tallies == tutor_of(driver).tallies


def test_a_damaged_save_is_set_aside(tmp_path):
    driver = Driver(tmp_path)
    driver.app.saves.new().keep({"lesson": "go_fish.ask", "step": "far"})
    driver.click("learn.go_fish", "lesson.go_fish.ask")
    assert tutor_of(driver).work.step == 0
    driver.click("leave", "home", "continue")
    assert "A saved file was damaged" in driver.texts


def test_rules_open_at_the_rule_in_play(tmp_path):
    driver = opened(tmp_path, "little_fish.twin")
    take_step(driver)
    take_step(driver)
    driver.click("rules")
    assert driver.app.screen.rule == "twin"

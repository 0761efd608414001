"""A clicker or a touch board, outside a lesson plan."""

from fish_classroom.teaching.guidance.prompt import HINT
from fish_classroom.teaching.guidance.spots import AnswerSpot
from fish_classroom.teaching.lessons.tasks import Choose, Find
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.teaching.puzzles.practice import Practice
from fish_classroom.teaching.registry import all_lessons, all_puzzles
from fish_classroom.teaching.table.table import Table
from fish_classroom.ui.shell import destinations as to
from tools.driver import Driver


def ring_and_press(driver, id):
    driver.press("Next", *["Prior"] * driver.scene.ring.index(id), "Next")


def test_a_clicker_can_give_a_wrong_answer_to_any_question_of_a_lesson(tmp_path):
    driver, asked = Driver(tmp_path), set()
    for lesson in all_lessons().values():
        for step, lesson_step in enumerate(Tutor(lesson, driver.session.learner).steps):
            if not isinstance(lesson_step.task, Choose | Find) or getattr(lesson_step.task, "arrow", False):
                continue
            tutor = Tutor(lesson, driver.session.learner)
            tutor.state.place = step
            driver.begin(tutor)
            right = {spot.id for spot in tutor.answering.right_spots}
            assert right < {*driver.scene.ring}, lesson_step.id
            ring_and_press(driver, next(id for id in driver.scene.ring if id not in right))
            assert tutor.answering.is_mistaken, lesson_step.id
            asked.add(type(lesson_step.task))
            driver.do(driver.navigator.back)
    assert asked == {Choose, Find}


def test_page_down_submits_no_answer_to_a_puzzle_and_any_can_be_given(tmp_path):
    driver = Driver(tmp_path)
    driver.begin(practice := Practice(all_puzzles()["keep"], driver.session.learner))
    driver.press("Next")
    assert not set(practice.attempt.presses) - {HINT}
    driver.press("Prior", "Next")
    assert practice.attempt.presses == [AnswerSpot(1)]


def test_covered_chances_are_covered_in_real_cards(tmp_path):
    driver = Driver(tmp_path)
    driver.session.change(cover_chances=True)
    driver.open(to.Page.REAL_CARDS)
    driver.click("card.1:3")
    assert "Risky: 11 out of 65" not in driver.texts and not any("I would" in text for text in driver.texts)
    driver.click("reveal")
    assert "Risky: 11 out of 65" in driver.texts


def test_a_touch_on_a_field_gives_the_class_or_a_keypad(tmp_path):
    driver = Driver(tmp_path)
    driver.session.roster.add([f"Child {number:02}" for number in range(30)])
    driver.open(to.GameSetup("go_fish"))
    last = driver.session.named_children()[-1][0]
    driver.click("player.1", "done", "name.0", "page.later", f"child.{last}")
    driver.click("deal_number", "key.4", "key.7", "key.erase", "key.0", "key.done", "start")
    deal = driver.activity(Table).match.deal
    assert (deal.players[0], deal.seed) == ("Child 29", 40)

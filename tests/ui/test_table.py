"""What a child sees at a table."""

from dataclasses import replace

import pytest

from fish_classroom.games.little_fish.moves import Flip, Stop
from fish_classroom.games.protocol import Skill
from fish_classroom.games.registry import GAMES, GO_FISH
from fish_classroom.language.catalog import translate
from fish_classroom.language.message import Message
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.teaching.registry import all_lessons
from fish_classroom.teaching.table.seating import Seating
from fish_classroom.teaching.table.step_queue import Phase
from fish_classroom.teaching.table.table import Table
from tests.staging import little_fish, random_game
from tools.driver import Driver, point_on
from tools.tours.lessons import take_step
from tools.tours.tables import seat_table, skip_to_choice

ALONE = Seating((None, Skill.BEGINNER))


def seated(folder, match, seating=ALONE):
    driver = Driver(folder)
    table = seat_table(driver, match, seating)
    skip_to_choice(driver, table)
    return driver, table


def pictures(driver):
    return {getattr(node.look, "name", "") for node in driver.scene.nodes}


@pytest.mark.parametrize("game", GAMES)
def test_play_opens_the_first_game_and_after_a_skip_a_real_one_in_one_click(game, tmp_path):
    driver = Driver(tmp_path)
    driver.click(f"play.{game}")
    assert driver.activity(Table).history.seating.is_first_game
    driver.click("skip")
    assert driver.activity(Table).history.seating == replace(ALONE, is_new_shuffle=True)
    driver = Driver(tmp_path)
    driver.click(f"play.{game}")
    assert driver.activity(Table).history.seating == replace(ALONE, is_new_shuffle=True)


def test_a_click_on_the_deck_leaves_the_twins_sentence_up(tmp_path):
    driver, _ = seated(tmp_path, little_fish("1:1 1:2"))
    driver.click("flip", "flip")
    sentence, _bad_luck = driver.guided.prompt.saying.sentences
    driver.click("deck")
    assert translate(sentence, "en") in " ".join(driver.texts)


def test_a_click_on_the_deck_leaves_a_lessons_question_up(tmp_path):
    driver = Driver(tmp_path)
    driver.begin(tutor := Tutor(all_lessons()["little_fish.twin"], driver.session.learner))
    while not tutor.step.task or driver.has("flip"):
        take_step(driver)
    question = translate(tutor.prompt.saying.sentences[-1], "en")
    driver.click("deck")
    assert question in " ".join(driver.texts)


def test_clicking_on_where_next_was_asks_for_no_hint(tmp_path):
    driver, table = seated(tmp_path, little_fish("1:1 1:2 2:4 3:4"))
    driver.click("flip", "flip")
    point = point_on(driver.scene, "next")
    for _ in range(20):
        driver.now += 1
        driver.loop.click(*point)
        driver.settle()
    assert (table.steps.phase, table.choosing.hints_given) == (Phase.CHOICE, 0)
    assert "Your turn" in driver.texts


def test_every_fish_in_the_row_shows_what_it_adds(tmp_path):
    match = little_fish("1:3 2:2 9:1 1:4 2:2 3:4")
    for choice in (Flip(), Flip(), Stop(), Flip(), Stop(), Flip(), Flip(), Flip()):
        match = match.choose(choice)
    driver, _ = seated(tmp_path, match)
    assert [text for text in driver.texts if text.startswith("+")] == ["+1", "+0", "+4"]
    assert "Stop +5" in driver.texts


@pytest.mark.parametrize("last", ["1:2", "C"])
def test_a_row_that_is_being_lost_promises_no_points(last, tmp_path):
    driver, table = seated(tmp_path, little_fish(f"1:3 2:2 {last} 3:4 4:1").choose(Flip()).choose(Flip()))
    driver.session.change(warnings=False)
    assert [text for text in driver.texts if text.startswith("+")] == ["+3", "+2"]
    driver.click("flip")
    while len(table.telling.shown.position.row) < 3:
        driver.click("flip" if driver.has("flip") else "next")
    assert not [text for text in driver.texts if text.startswith("+")]


def test_at_the_end_of_go_fish_no_card_is_in_her_hand(tmp_path):
    driver, table = seated(tmp_path, random_game(GO_FISH, 2, 6, 0))
    assert table.is_finished and table.match.position.sets[0]
    assert [id for id in driver.scene.places if id.startswith("pile.")] == []


def test_a_loss_with_no_set_gets_a_kind_word_and_no_trophy(tmp_path):
    games = (random_game(GO_FISH, 2, 6, seed) for seed in range(200))
    driver, table = seated(tmp_path, next(match for match in games if match.position.scores == (0, 6)))
    assert Message("table.lost") in table.prompt.saying.sentences
    assert pictures(driver) & {"guide-kind", "trophy", "confetti"} == {"guide-kind"}

"""A data folder as each released format wrote it must open whole. Never edit the samples: add new ones."""

import shutil

import pytest

from fish_classroom.games.little_fish.moves import Call
from fish_classroom.games.protocol import Skill
from fish_classroom.storage.roster import GUEST
from fish_classroom.storage.settings import Settings
from tests.staging import ROOT
from tools.driver import Driver

CHILD = "87d9ea899709"


@pytest.fixture
def driver(tmp_path):
    driver = Driver(shutil.copytree(ROOT / "tests" / "stored" / "format-1", tmp_path / "data"))
    yield driver
    assert not list(tmp_path.rglob("*damaged*"))


def test_settings_class_and_progress(driver):
    app = driver.app
    assert app.settings == Settings(
        language="ru", level="fractions", motion=False, warnings=False, second_language="en", child=CHILD
    )
    assert [child.name for child in app.roster.children] == ["Оля", "Тарас", "Оля"]
    assert vars(app.progress) == {
        "lessons": {"little_fish.flip": 1},
        "right": {"little_fish.twin": 1},
        "wrong": {"little_fish.twin": 2},
        "solved": {"keep": 3},
        "owed": {"keep.between": 1},
    }


def test_a_lesson(driver):
    driver.click("continue")
    tutor = driver.app.screen.tutor
    assert (tutor.lesson.id, tutor.work.step, tutor.work.trials) == ("chance.count", 5, {4: 100})


def test_a_game_of_little_fish_just_after_undo(driver):
    driver.click("teacher", "saved", "play.0")
    table = driver.app.screen.table
    assert (len(table.match.turns), table.unjudged, table.next_card_seen) == (43, {43}, True)
    roll = table.match.choose(Call(1, 1)).turns[-1].move
    assert (roll.die, str(roll.cards[0]), str(table.match.position.deck[0])) == (3, "2:2", "9:1")


def test_a_game_of_go_fish(driver):
    driver.click("teacher", "saved", "play.1")
    table = driver.app.screen.table
    assert (len(table.match.turns), table.cursor) == (3, 2)
    assert table.seating.computers == (None, Skill.BEGINNER, None)


def test_a_lesson_plan(driver):
    driver.app.pass_to(GUEST)
    driver.click("continue")
    place = driver.app.screen.place
    assert (place.plan.name, place.part.name) == ("danger", "flip_trials")


def test_real_cards(driver):
    driver.click("teacher", "real_cards")
    piles = {" ".join(map(str, pile)) for pile in driver.app.screen.entry.desk.piles}
    assert piles == {"1:3 8:2 4:4", "1:2 5:4", "2:3", "", "cuttlefish 3:1"}

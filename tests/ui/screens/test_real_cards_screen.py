import pytest

from fish_classroom.teaching.lab.visit import LabVisit
from fish_classroom.teaching.little_fish.desk import CATCH, ROW, Desk
from fish_classroom.teaching.little_fish.desk_file import write_desk
from fish_classroom.teaching.little_fish.real_cards import RealCards
from tests.staging import ROOT
from tools.driver import Driver


def opened(folder):
    driver = Driver(folder)
    driver.click("teacher", "real_cards")
    return driver


def shown(driver):
    return write_desk(driver.activity(RealCards).desk)


@pytest.fixture
def driver(tmp_path):
    driver = opened(tmp_path / "home")
    driver.click("card.1:3", "card.8:2", "card.4:4")
    return driver


def test_three_clicks_give_the_picture_its_origin_and_the_lab(driver):
    assert {"Risky: 21 out of 63", "Could win", "Could lose"} <= set(driver.texts)
    driver.click("number.chances.risky")
    assert driver.activity(RealCards).comment
    for _ in range(8):
        if driver.activity(RealCards).comment:
            driver.press("Next")
    assert not driver.activity(RealCards).comment
    desk = driver.activity(RealCards).desk
    driver.click("lab")
    assert driver.activity(LabVisit).inquiry.setting.view == desk.view


def test_cards_are_moved_removed_cleared_and_brought_back(driver):
    driver.click("row_to_catch", f"pile.{CATCH}", "take_back", "card.2:2")
    assert any("That card is not here." in text for text in driver.texts)
    driver.click("card.8:2", f"pile.{ROW}", "card.2:1", "row_out")
    before = shown(driver)
    assert (before["row"], before["catches"], before["out"]) == ([], [["1:3", "4:4"], []], ["2:1"])
    driver.click("clear")
    assert shown(driver) == write_desk(Desk())
    driver.click("undo")
    assert shown(driver) == before


def test_the_position_survives_a_power_cut_and_a_torn_file(driver):
    folder = driver.session.folder.path
    assert shown(opened(folder)) == shown(driver)
    before = shown(driver)
    driver.click("card.2:2")
    (path,) = folder.glob("children/guest/saves/*.json")
    path.write_text('{"format": 1, "ro')
    again = opened(folder)
    assert shown(again) == before
    assert again.navigator.notices[0].title.id == "ui.damaged.title"


def test_a_position_of_a_newer_release_is_left_alone(driver):
    (path,) = driver.session.folder.path.glob("children/guest/saves/*.json")
    newer = '{"kind":"real_cards","format":99}'
    path.write_text(newer)
    again = opened(driver.session.folder.path)
    assert again.navigator.notices
    again.click("notice.close", "card.1:1")
    assert path.read_text() == newer


def test_a_saved_position_opens_again(driver, tmp_path):
    before = shown(driver)
    driver.click("save", "open")
    assert not driver.navigator.notices
    driver.host.chosen = tmp_path / "позиція.json"
    driver.click("save", "notice.close", "clear", "open")
    assert shown(driver) == before


def test_a_failed_save_says_so(driver, tmp_path):
    driver.host.chosen = tmp_path / "gone" / "position.json"
    driver.click("save")
    assert driver.navigator.notices[0].title.id == "ui.unsaved.title"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"row: 1:3", "The JSON is broken"),
        (b" " * 2**21, "too large"),
        (b'{"format": 99, "kind": "real_cards"}', "newer format"),
        (b'{"format": 1, "language": "uk"}', "not a position"),
        ((ROOT / "tests/examples/little-fish-steal.json").read_bytes(), "record of a whole game"),
    ],
    ids=["broken", "huge", "newer", "other", "record"],
)
def test_a_wrong_file_is_named_and_nothing_is_lost(driver, tmp_path, content, words):
    before = shown(driver)
    driver.host.chosen = tmp_path / "wrong.json"
    driver.host.chosen.write_bytes(content)
    driver.click("open")
    assert any("wrong.json" in text and words in text for text in driver.texts)
    assert shown(driver) == before

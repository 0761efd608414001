import json

import pytest

from fish_classroom.games.little_fish.box import QUICK_BOX, SHEET_BOX, STANDARD_BOX, Box
from fish_classroom.printing.printouts import printouts
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.lab.visit import LabVisit
from fish_classroom.teaching.little_fish.desk_file import read_desk, write_desk
from fish_classroom.teaching.little_fish.experiments import LONG_ROW, ROLLS
from fish_classroom.teaching.little_fish.real_cards import RealCards
from fish_classroom.teaching.table.setup import Setup
from fish_classroom.teaching.table.table import Table
from fish_classroom.ui.shell import destinations as to
from tests.boxes import NOTABLE
from tools.driver import Driver


@pytest.fixture
def driver(tmp_path):
    return Driver(tmp_path)


def started(driver, *clicks):
    driver.open(to.GameSetup("little_fish"))
    driver.click(*clicks, "start")
    match = driver.activity(Table).match
    return match.deal.size, match.position.box


def test_her_own_box_is_copied_by_touch_and_outlives_a_restart(driver, tmp_path):
    driver.open(to.Page.TEACHER)
    driver.click("box", "box.quick", "box.own", "species.minus", "values.plus", "value.3", "face.0")
    driver.click(*["cuttlefish.minus"] * 3)
    own = Box(7, (1, 2, 3, 4), 0, (1, 1, 1, 2, 3, 3))
    assert "28 cards" in driver.texts and Driver(tmp_path).session.settings.box == own
    driver.click("box.standard", "done")
    again = Driver(tmp_path)
    again.open(to.BoxChoice())
    assert again.session.settings.box == STANDARD_BOX and not again.has("value.0")
    again.click("box.own")
    assert again.session.settings.box == own


def test_a_spoilt_box_in_the_settings_gives_the_standard_one(tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps({"format": 1, "box": {"species": 3}, "own_box": 5}))
    settings = Driver(tmp_path).session.settings
    assert (settings.box, settings.own_box) == (STANDARD_BOX, None)


def test_a_short_game_is_quick_and_a_full_one_has_the_laptops_box(driver):
    assert started(driver) == (1, QUICK_BOX)
    assert any("Quick box" in text for text in driver.texts)
    assert started(driver, "size.full") == (77, STANDARD_BOX)
    assert not any("box" in text for text in driver.texts)
    driver.session.change(box=SHEET_BOX)
    assert started(driver, "size.full") == (77, SHEET_BOX)


def test_a_box_picked_in_set_up_is_for_that_game_and_its_rematch(driver, tmp_path):
    assert started(driver, "box", "box.sheet", "done", "size.full") == (77, SHEET_BOX)
    assert driver.session.settings.box == STANDARD_BOX
    assert Setup.like(driver.activity(Table)).game.box == SHEET_BOX
    driver.press(*["Return"] * 4)
    again = Driver(tmp_path)
    again.open(to.Page.CONTINUE)
    assert again.activity(Table).match.position.box == SHEET_BOX


def test_go_fish_offers_no_box(driver):
    driver.open(to.GameSetup("go_fish"))
    assert driver.has("start") and not driver.has("box")


def test_a_card_that_the_box_lacks_leads_to_another_box(driver):
    driver.open(to.Page.REAL_CARDS)
    cards = driver.activity(RealCards)
    driver.click("pile.1", "card.1:3", "card.1:3")
    assert "Standard box, 66 cards" in driver.texts and any("Press “Box”" in text for text in driver.texts)
    driver.click("box", "box.sheet", "done", "card.1:3")
    assert write_desk(cards.desk)["out"] == ["1:3", "1:3"] and write_desk(cards.desk)["format"] == 2
    assert read_desk(write_desk(cards.desk)) == cards.desk
    assert cards.desk.view.box == driver.session.settings.box == SHEET_BOX


def test_a_smaller_box_has_fewer_keys_and_drops_cards_until_undo(driver):
    driver.open(to.Page.REAL_CARDS)
    cards = driver.activity(RealCards)
    driver.click("pile.1", "card.1:4", "card.2:2", "card.9:1", "box", "box.quick", "done")
    assert write_desk(cards.desk)["out"] == ["2:2"]
    assert {id for id in driver.scene.targets if id.startswith("card.")} == {
        f"card.{card}" for card in QUICK_BOX.deck
    }
    driver.click("undo")
    assert (len(cards.desk.cards), cards.desk.box) == (3, STANDARD_BOX)


def test_real_cards_keep_a_box_that_was_left_by_home(driver, tmp_path):
    driver.open(to.Page.REAL_CARDS)
    driver.click("card.2:2", "box", "box.quick", "home")
    again = Driver(tmp_path)
    again.open(to.Page.REAL_CARDS)
    assert len(again.activity(RealCards).desk.view.unseen) == 25


def test_the_lab_and_the_print_screen_use_the_laptops_box(driver):
    driver.open(to.Printing())
    driver.click("box", "box.quick", "done")
    assert "26 cards, 2 two-sided sheets" in driver.texts
    driver.open(to.Page.LAB)
    driver.click("preset.flip")
    assert driver.activity(LabVisit).run.bars[0].chance.counted == (8, 23)


@pytest.mark.parametrize("box", NOTABLE)
def test_any_box_can_be_tried_and_printed(box):
    settings = Settings(box=box)
    view = LONG_ROW.build(settings).setting.view
    assert (
        sorted(view.row + view.unseen) == sorted(box.deck) and len({fish.species for fish in view.row}) == 5
    )
    assert ROLLS.build(settings).setting.die == box.die
    cards, *others = printouts(box=box)[:3]
    assert len(list(cards.pages("uk"))) == 2 * -(-len(box.deck) // 16)
    for printout in others:
        (page,) = printout.pages("uk")
        assert not any(writing.clipped for writing in page.writings)

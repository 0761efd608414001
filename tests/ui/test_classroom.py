"""The projector, the clicker and the class vote."""

from random import Random

import pytest

from fish_classroom.drawing.typeset import font
from fish_classroom.games.registry import GAMES
from fish_classroom.language.catalog import translate
from fish_classroom.teaching.guidance.chance import Level
from fish_classroom.teaching.table.seating import Seating
from fish_classroom.teaching.table.table import Phase, Table
from fish_classroom.ui.screens.play.table import TableScreen
from tests.staging import go_fish, little_fish
from tools.driver import Driver, point_on


def projected(folder, match, pixels=(1024, 768), **settings):
    driver = Driver(folder, "en", pixels)
    driver.app.change(projector=True, **settings)
    table = Table(match, Seating((None,) * len(match.deal.players), open_hands=True))
    driver.open(TableScreen(driver.app, table))
    return driver, table


def to_choice(driver, table):
    while table.phase is not Phase.CHOICE:
        driver.press("Next")


def start(driver, game, deal_number):
    driver.click(f"play.{game}", "deal_number")
    driver.type(deal_number)
    driver.click("start")
    return driver.app.screen.table


@pytest.mark.parametrize("pixels", [(1024, 768), (1280, 1024), (1366, 768), (1920, 1080)])
def test_the_projector_shows_one_sentence_whose_lowercase_is_3_percent_high(pixels, tmp_path):
    driver, table = projected(tmp_path, little_fish("1:1"), pixels, second_language="uk")
    first, second = table.remark(Level.COUNTS).sentences
    shown = {writing.text: writing.node.look.block.size for writing in driver.scene.writings}
    assert translate(second, "en") not in shown
    size = shown[translate(first, "en")]
    assert -font(size, False).getbbox("x", anchor="ls")[1] >= 0.03 * pixels[1]
    assert shown[translate(first, "uk")] == pytest.approx(size / 2, abs=1)
    driver.press("Next")
    assert translate(second, "en") in driver.texts
    driver.click("language.ru")
    assert translate(second, "ru") in driver.texts
    driver.press("Prior")
    assert translate(first, "ru") in driver.texts


@pytest.mark.parametrize("game", GAMES)
def test_a_clicker_alone_plays_a_whole_game_and_none_of_its_keys_loses_it(game, tmp_path):
    driver, whim = Driver(tmp_path), Random(3)
    driver.app.change(projector=True, cover_chances=True)
    table = start(driver, game, "11")
    screen, moves = driver.app.screen, 0
    while table.phase is not Phase.OVER:
        driver.press(whim.choices(["Next", "Prior", "period", "F5", "Escape"], [30, 6, 1, 1, 1])[0])
        assert driver.app.screen is screen
        assert len(table.match.turns) >= moves
        moves = len(table.match.turns)


def test_the_period_blanks_the_screen_and_the_next_key_only_wakes_it(tmp_path):
    driver, table = projected(tmp_path, little_fish("1:1"))
    before = driver.texts
    driver.press("period")
    assert driver.picture().getextrema() == ((0, 0),) * 3
    driver.press("Next")
    assert (driver.texts, table.cursor) == (before, 0)


def test_one_deal_number_deals_the_same_cards_on_every_laptop(tmp_path):
    tables = [
        start(Driver(tmp_path / number[-1]), "little_fish", number[:3]) for number in ("123a", "123b", "124c")
    ]
    assert tables[0].match.position.deck == tables[1].match.position.deck != tables[2].match.position.deck


def test_covered_chances_and_advice_wait_for_the_guess(tmp_path):
    driver, table = projected(tmp_path, little_fish("1:4 2:4"), cover_chances=True)
    to_choice(driver, table)
    driver.click("flip")
    assert "54 out of 65" not in driver.texts
    assert not driver.app.screen.guide.has_more
    driver.click("reveal")
    assert "54 out of 65" in driver.texts
    assert driver.app.screen.guide.has_more
    driver.click("flip")
    assert driver.has("reveal")


def test_a_vote_shows_the_bars_then_the_chances_then_plays(tmp_path):
    driver, table = projected(tmp_path, little_fish("1:4 2:4"))
    to_choice(driver, table)
    driver.click("flip", "vote")
    driver.press("9", "Return", "1", "7", "plus")
    assert {"9", "18"} <= set(driver.texts)
    assert "54 out of 65" not in driver.texts
    driver.press("Return")
    assert {"54 out of 65", "The class picks “Stop”: 18 out of 27."} <= set(driver.texts)
    while table.vote:
        driver.press("Next")
    assert table.step.rule == "stop"


def test_the_teacher_settles_a_tie_and_an_ask_takes_two_votes(tmp_path):
    driver, table = projected(tmp_path, go_fish("11122", "23456", "34566"))
    to_choice(driver, table)
    driver.click("vote", "digit.5", "next", "digit.5", "next")
    assert table.vote.winner is None
    driver.click("vote.1", "digit.2", "next", "digit.8", "next", "vote.1")
    assert tuple(table.match.turns[0].move) == (2, 2)


def test_open_hands_label_their_chances(tmp_path):
    driver, table = projected(tmp_path, go_fish("11122", "23456"))
    to_choice(driver, table)
    assert "if the cards were hidden" in driver.texts


def shared_screen(folder):
    driver = Driver(folder)
    table = Table(go_fish("11234", "23456", pond="6"), Seating((None, None)))
    driver.open(TableScreen(driver.app, table))
    driver.click("next", "next", "next", "pile.2", "ask.1", "next", "next")
    return driver, table


def test_a_double_click_on_next_does_not_lift_the_cover(tmp_path):
    driver, table = shared_screen(tmp_path)
    point = point_on(driver.scene, "next")
    for _ in range(3):
        driver.stage.click(*point)
    assert table.phase is Phase.COVER


def test_the_cover_repeats_the_asks_that_the_next_child_missed(tmp_path):
    driver, _ = shared_screen(tmp_path)
    driver.click("next")
    assert any("Оля" in text and "Dogs" in text for text in driver.texts)


def test_after_undo_the_cover_names_its_child_and_then_the_guide_says_what_was_seen(tmp_path):
    driver, _ = shared_screen(tmp_path)
    driver.click("next", "next", "undo")
    assert any(text.startswith("Оля plays next") for text in driver.texts)
    driver.click("next")
    assert any("already seen" in text for text in driver.texts)


@pytest.mark.parametrize("game", GAMES)
def test_page_down_alone_finishes_a_game_and_no_hurried_click_leaves_its_result(game, tmp_path):
    driver = Driver(tmp_path)
    table = start(driver, game, "2014")
    used = set()
    for _ in range(1500):
        used |= {point_on(driver.scene, id) for id in ("next", "flip", "stop", "ask.1") if driver.has(id)}
        if table.phase is not Phase.OVER:
            driver.press("Next")
        elif driver.has("again"):
            break
    for point in used:
        driver.stage.click(*point)
    assert (table.phase, driver.app.screen.table) == (Phase.OVER, table)

"""The projector, the clicker and the class vote."""

from random import Random

import pytest

from fish_classroom.drawing.typeset import font
from fish_classroom.games.registry import GAMES
from fish_classroom.language.catalog import translate
from fish_classroom.teaching.guidance.activity import unwrapped
from fish_classroom.teaching.guidance.prompt import Emphasis
from fish_classroom.teaching.lab.visit import LabVisit
from fish_classroom.teaching.little_fish.real_cards import RealCards
from fish_classroom.teaching.puzzles.practice import Practice
from fish_classroom.teaching.registry import all_puzzles
from fish_classroom.teaching.table.look_back import LookBack
from fish_classroom.teaching.table.seating import Seating
from fish_classroom.teaching.table.step_queue import Phase
from fish_classroom.teaching.table.table import Table
from tests.staging import go_fish, little_fish
from tools.driver import Driver, point_on
from tools.tours.tables import seat_table


def projected(folder, match, pixels=(1024, 768), **settings):
    driver = Driver(folder, "en", pixels)
    driver.session.change(projector=True, **settings)
    return driver, seat_table(driver, match, Seating((None,) * len(match.deal.players), open_hands=True))


def to_choice(driver, table):
    while table.steps.phase is not Phase.CHOICE:
        driver.press("Next")


def start(driver, game, deal_number):
    driver.click(f"setup.{game}", "deal_number")
    driver.type(deal_number)
    driver.click("start")
    return driver.activity(Table)


@pytest.mark.parametrize("pixels", [(1024, 768), (1280, 1024), (1366, 768), (1920, 1080)])
def test_the_projector_shows_one_sentence_whose_lowercase_is_3_percent_high(pixels, tmp_path):
    driver, table = projected(tmp_path, little_fish("1:1"), pixels, second_language="uk")
    first, second = table.prompt.saying.sentences
    shown = {writing.text: writing.node.look.block.size for writing in driver.scene.writings}
    assert translate(second, "en") not in shown
    size = shown[translate(first, "en")]
    assert -font(size, False).getbbox("x", anchor="ls")[1] >= 0.03 * pixels[1]
    assert shown[translate(first, "uk")] == pytest.approx(size / 2, abs=1)
    driver.press("Next")
    assert translate(second, "en") in driver.texts
    driver.click("language.uk", "language.ru")
    assert translate(second, "ru") in driver.texts
    driver.press("Prior")
    assert translate(first, "ru") in driver.texts


@pytest.mark.parametrize("game", GAMES)
def test_a_clicker_alone_plays_a_whole_game_and_none_of_its_keys_loses_it(game, tmp_path):
    driver, whim = Driver(tmp_path), Random(3)
    driver.session.change(projector=True, cover_chances=True)
    table = start(driver, game, "11")
    screen, moves = driver.navigator.screen, 0
    while table.steps.phase is not Phase.OVER:
        driver.press(whim.choices(["Next", "Prior", "period", "F5", "Escape"], [30, 6, 1, 1, 1])[0])
        assert driver.navigator.screen is screen
        assert len(table.match.turns) >= moves
        moves = len(table.match.turns)


def test_the_period_blanks_the_screen_and_the_next_key_only_wakes_it(tmp_path):
    driver, table = projected(tmp_path, little_fish("1:1"))
    before = driver.texts
    driver.press("period")
    assert driver.picture().getextrema() == ((0, 0),) * 3
    driver.press("Next")
    assert (driver.texts, table.steps.cursor) == (before, 0)


def test_one_deal_number_deals_the_same_cards_on_every_laptop(tmp_path):
    tables = [
        start(Driver(tmp_path / number[-1]), "little_fish", number[:3]) for number in ("123a", "123b", "124c")
    ]
    assert tables[0].match.position.deck == tables[1].match.position.deck != tables[2].match.position.deck


def test_covered_chances_and_advice_wait_for_the_guess(tmp_path):
    driver, table = projected(tmp_path, little_fish("1:4 2:4"), cover_chances=True)
    to_choice(driver, table)
    driver.click("flip")
    assert "Risky: 11 out of 65" not in driver.texts
    assert not driver.navigator.screen.guide.has_more
    driver.click("reveal")
    assert "Risky: 11 out of 65" in driver.texts
    assert driver.navigator.screen.guide.has_more
    driver.click("flip")
    assert driver.has("reveal")


def test_a_vote_shows_the_bars_then_the_chances_then_plays(tmp_path):
    driver, table = projected(tmp_path, little_fish("1:4 2:4"))
    to_choice(driver, table)
    driver.click("flip", "vote")
    driver.press("9", "Return", "1", "7", "plus")
    assert {"9", "18"} <= set(driver.texts)
    assert "Risky: 11 out of 65" not in driver.texts
    driver.press("Return")
    assert {"Risky: 11 out of 65", "The class picks “Stop +4”: 18 out of 27."} <= set(driver.texts)
    assert [each.emphasis for each in driver.guided.prompt.actions.options] == [
        Emphasis.PLAIN,
        Emphasis.CHOSEN,
    ]
    while driver.vote:
        driver.press("Next")
    assert table.steps.step.rule == "stop"


def test_the_teacher_settles_a_tie_and_an_ask_takes_two_votes(tmp_path):
    driver, table = projected(tmp_path, go_fish("11122", "23456", "34566"))
    to_choice(driver, table)
    driver.click("vote", "digit.5", "next", "digit.5", "next")
    assert driver.vote.winner is None
    driver.click("vote.1", "digit.2", "next", "digit.8", "next", "vote.1")
    assert tuple(table.match.turns[0].move) == (2, 2)


def test_open_hands_label_their_chances(tmp_path):
    driver, table = projected(tmp_path, go_fish("11122", "23456"))
    to_choice(driver, table)
    assert "The chances are as if the cards were hidden" in driver.texts


def shared_screen(folder):
    driver = Driver(folder)
    driver.session.change(every_step=True)
    table = seat_table(driver, go_fish("11234", "23456", pond="6"), Seating((None, None)))
    driver.click("next", "next", "my_cards", "pile.2", "next", "my_cards", "pile.2", "next")
    return driver, table


def test_clicking_on_and_on_at_next_does_not_lift_the_cover(tmp_path):
    driver, table = shared_screen(tmp_path)
    point = point_on(driver.scene, "next")
    for _ in range(3):
        driver.now += 1
        driver.loop.click(*point)
    assert table.steps.phase is Phase.COVER


def test_the_cover_pictures_the_asks_that_the_next_child_missed(tmp_path):
    driver, _ = shared_screen(tmp_path)
    driver.click("next")
    shown = {getattr(node.look, "name", "") for node in driver.scene.nodes}
    assert driver.has("my_cards") and {name for name in shown if name.startswith("animal-")} == {"animal-2"}


def test_after_undo_the_cover_names_its_child_and_then_the_guide_says_what_was_seen(tmp_path):
    driver, _ = shared_screen(tmp_path)
    driver.click("next", "my_cards", "undo")
    assert any(text.startswith("Оля plays next") for text in driver.texts)
    driver.click("my_cards")
    assert any("already seen" in text for text in driver.texts)


@pytest.mark.parametrize("game", GAMES)
def test_page_down_alone_finishes_a_game_and_no_hurried_click_leaves_its_result(game, tmp_path):
    driver = Driver(tmp_path)
    table = start(driver, game, "2014")
    used = set()
    for _ in range(1500):
        used |= {point_on(driver.scene, id) for id in ("next", "flip", "stop", "ask.1") if driver.has(id)}
        if table.steps.phase is not Phase.OVER:
            driver.press("Next")
        elif driver.has("again"):
            break
    for point in used:
        driver.now += 1
        driver.loop.click(*point)
    assert (table.steps.phase, driver.activity(Table)) == (Phase.OVER, table)


def test_digits_count_hands_in_a_vote_though_they_name_animals_too(tmp_path):
    driver, table = projected(tmp_path, go_fish("11122", "23456"))
    to_choice(driver, table)
    driver.click("vote")
    driver.press("1", "2", "Return", "2")
    assert driver.vote.hands == [12, 2]


def test_a_clicker_reaches_the_vote_and_plays_its_result(tmp_path):
    driver, table = projected(tmp_path, little_fish("1:4 2:4"), cover_chances=True)
    to_choice(driver, table)
    driver.click("flip")
    driver.press("Next", "Prior", "Prior", "Prior", "Next")
    assert driver.vote
    while driver.vote:
        driver.press("Next")
    assert len(table.match.turns) == 2


def press_on_until(driver, is_through):
    for _ in range(1500):
        if is_through():
            return True
        driver.press("Next")
    return False


@pytest.fixture(params=[False, True], ids=["desk", "projector"])
def driver(request, tmp_path):
    driver = Driver(tmp_path)
    driver.session.change(projector=request.param, cover_chances=request.param)
    return driver


@pytest.mark.parametrize("game", GAMES)
def test_page_down_alone_gets_through_a_game_and_its_look_back(driver, game):
    table = start(driver, game, "11")
    assert press_on_until(driver, lambda: table.is_finished)
    driver.click("review")
    look = driver.activity(LookBack)
    assert press_on_until(driver, lambda: unwrapped(driver.guided.activity) is table)
    assert look.page == 2 * len(look.moments) - 1 > 1


@pytest.mark.parametrize("kind", all_puzzles())
def test_page_down_alone_solves_one_puzzle_after_another(driver, kind):
    driver.begin(practice := Practice(all_puzzles()[kind], driver.session.learner))
    assert press_on_until(driver, lambda: len(practice.outcomes) == 2 and practice.is_solved)


@pytest.mark.parametrize("preset", ["flip", "die", "ask"])
def test_page_down_alone_guesses_and_runs_trials(driver, preset):
    driver.click("lab", f"preset.{preset}")
    assert press_on_until(driver, lambda: driver.activity(LabVisit).run.done == 100)


def test_page_down_alone_hears_out_the_real_cards(driver):
    driver.click("teacher", "real_cards", "card.1:3", "card.8:2")
    cards = driver.activity(RealCards)
    assert press_on_until(driver, lambda: cards.prompt.advice.sentences[-1] in driver.guided.guide.saying)
    driver.click("number.chances.risky")
    assert cards.comment
    assert press_on_until(driver, lambda: not cards.comment)


def test_page_down_goes_on_whatever_the_keyboard_has_ringed(tmp_path):
    driver, table = projected(tmp_path, little_fish("1:4 2:4"))
    to_choice(driver, table)
    driver.click("flip", "stop")
    driver.press("Tab", "Tab", "Tab")
    assert driver.navigator.focus not in (None, "next")
    assert press_on_until(driver, lambda: len(table.match.turns) == 3)
    assert driver.activity(Table) is table

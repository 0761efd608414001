import pytest

from fish_classroom.games.registry import GAMES
from fish_classroom.teaching.paper_game import PaperGame
from fish_classroom.teaching.registry import course_of
from fish_classroom.teaching.table.table import Table
from fish_classroom.ui.shell import destinations as to
from tests.teaching.table.test_telling import moments
from tools.driver import Driver

NEEDED = {
    "little_fish": ["Shuffle", "youngest", "face down", "best fish of each species", "Write", "again", "77"],
    "go_fish": [
        "5 cards",
        "hidden",
        "pond",
        "birthday",
        "that you hold",
        "no set, your turn ends",
        "most sets",
    ],
}


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("game", GAMES)
def test_the_pages_tell_how_to_begin_and_end_and_store_nothing(game, tmp_path):
    driver, told = Driver(tmp_path), ""
    driver.open(to.LessonPath(game))
    path, before = driver.navigator.screen, files(tmp_path)
    driver.click("paper", "next", "step_back")
    for page in course_of(GAMES[game]).paper_pages:
        assert driver.activity(PaperGame).page == page
        assert driver.scene.speech.words == page.sentences
        told += " ".join(driver.texts)
        is_done = "Done" in driver.texts
        driver.click("next")
    assert is_done and driver.navigator.screen is path
    assert [words for words in NEEDED[game] if words not in told] == []
    assert files(tmp_path) == before


@pytest.mark.parametrize("game", GAMES)
def test_the_first_game_ends_on_the_offer_and_done_returns_to_a_real_game(game, tmp_path):
    driver = Driver(tmp_path)
    driver.click(f"play.{game}")
    list(moments(driver.activity(Table)))
    driver.do()
    driver.click("paper")
    assert driver.activity(PaperGame).game.name == game
    driver.click(*["next"] * len(course_of(GAMES[game]).paper_pages), "again")
    assert not driver.activity(Table).history.seating.is_first_game

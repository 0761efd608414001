from fish_classroom.language.catalog import translate
from fish_classroom.teaching.puzzles.listing import KINDS
from fish_classroom.ui.screens.learn.puzzle import PuzzleScreen
from tools.driver import Driver


def opened(folder, name):
    driver = Driver(folder)
    driver.click(f"puzzles.{KINDS[name].game.name}", f"kind.{name}")
    return driver, driver.app.screen.practice.puzzle


def test_a_wrong_answer_is_explained_and_the_keyboard_can_finish(tmp_path):
    driver, puzzle = opened(tmp_path, "keep")
    wrong = 0 if puzzle.answer else 1
    driver.click(f"option.{wrong}")
    assert translate(puzzle.options[wrong].why.sentences[0], "en") in " ".join(driver.texts)
    driver.press(str(puzzle.answer + 1))
    assert "That’s right!" in " ".join(driver.texts)
    driver.press("Return")
    assert "One more like the last" in driver.texts
    assert driver.app.screen.practice.puzzle != puzzle


def test_hurried_enters_give_no_answer(tmp_path):
    driver, _ = opened(tmp_path, "score")
    driver.press("Return", "Return", "Return", "Return")
    assert not driver.app.screen.practice.tried


def test_a_clicker_rings_an_answer_before_it_gives_it(tmp_path):
    driver, _ = opened(tmp_path, "score")
    driver.press("Next", "Prior")
    assert not driver.app.screen.practice.tried
    driver.press("Next")
    assert list(driver.app.screen.practice.tried) == [1]


def test_a_click_on_a_player_answers_whom_to_ask(tmp_path):
    driver, puzzle = opened(tmp_path, "whom_to_ask")
    driver.click(puzzle.options[puzzle.answer].spot)
    assert driver.app.progress.solved == {"whom_to_ask": 1}


def test_the_rules_open_at_the_puzzles_rule_and_lead_back(tmp_path):
    driver, puzzle = opened(tmp_path, "go_again")
    driver.click("rules")
    assert driver.app.screen.rule == puzzle.rule
    driver.click("close")
    assert isinstance(driver.app.screen, PuzzleScreen)
    assert driver.app.screen.practice.puzzle is puzzle

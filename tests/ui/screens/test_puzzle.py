from fish_classroom.language.catalog import translate
from fish_classroom.teaching.guidance.prompt import HINT
from fish_classroom.teaching.guidance.spots import AnswerSpot
from fish_classroom.teaching.puzzles.practice import Practice
from fish_classroom.teaching.puzzles.search import make_puzzle
from fish_classroom.teaching.registry import all_puzzles
from tools.driver import Driver


def opened(folder, name):
    driver = Driver(folder)
    driver.click(f"puzzles.{all_puzzles()[name].game.name}", f"kind.{name}")
    return driver, driver.activity(Practice).puzzle


def test_a_wrong_answer_is_explained_and_the_keyboard_can_finish(tmp_path):
    driver, puzzle = opened(tmp_path, "keep")
    wrong = 0 if puzzle.question.right_place else 1
    driver.click(f"answer.{wrong}")
    assert translate(puzzle.question.answers[wrong].why.sentences[0], "en") in " ".join(driver.texts)
    driver.press(str(puzzle.question.right_place + 1))
    assert "That’s right!" in " ".join(driver.texts)
    driver.press("Return")
    assert "Puzzle 2 of 5" in driver.texts
    assert driver.activity(Practice).puzzle != puzzle


def test_hurried_enters_give_no_answer(tmp_path):
    driver, _ = opened(tmp_path, "score")
    driver.press("Return", "Return", "Return", "Return")
    assert not set(driver.activity(Practice).attempt.presses) - {HINT}


def test_a_clicker_rings_an_answer_before_it_gives_it(tmp_path):
    driver, _ = opened(tmp_path, "score")
    driver.press("Next", "Prior")
    assert not set(driver.activity(Practice).attempt.presses) - {HINT}
    driver.press("Next")
    assert driver.activity(Practice).attempt.presses == [AnswerSpot(1)]


def test_a_click_on_a_player_answers_whom_to_ask(tmp_path):
    driver, puzzle = opened(tmp_path, "whom_to_ask")
    driver.click(puzzle.question.answers[puzzle.question.right_place].spot.id)
    assert driver.session.learner.progress.first_tries == (1, 0)


def test_the_rules_open_at_the_puzzles_rule_and_lead_back(tmp_path):
    driver, puzzle = opened(tmp_path, "go_again")
    driver.click("rules")
    assert driver.navigator.screen.rule == puzzle.rule
    driver.click("close")
    assert driver.activity(Practice).puzzle is puzzle


def test_page_up_brings_the_question_back(tmp_path):
    driver, puzzle = opened(tmp_path, "score")
    driver.click("hint")
    assert driver.guided.guide.saying != puzzle.question.asks
    driver.press("Prior")
    assert driver.guided.guide.saying == puzzle.question.asks


def test_a_vote_calls_an_answer_that_is_only_cards_by_its_number(tmp_path):
    driver, puzzle = opened(tmp_path, "keep")
    place = next(
        place for place, answer in enumerate(puzzle.question.answers) if answer.cards and answer.label == ""
    )
    driver.do(lambda: driver.session.change(cover_chances=True))
    driver.click("vote", f"vote.{place}", "digit.7")
    assert f"Hands up for: {place + 1}!" in driver.texts
    while driver.vote:
        driver.click("next")
    assert driver.activity(Practice).attempt.presses == [AnswerSpot(place)]


def test_a_touch_on_a_fish_says_where_to_answer_and_counts_for_nothing(tmp_path):
    driver, _ = opened(tmp_path, "keep")
    driver.click("picture")
    assert "Press one of the buttons." in " ".join(driver.texts)
    assert not driver.activity(Practice).attempt.presses


def test_she_has_the_same_face_in_whatever_seat_a_puzzle_puts_her():
    puzzles = [make_puzzle(all_puzzles()["keep"], 0, seed) for seed in range(8)]
    assert len({puzzle.shown.actor for puzzle in puzzles}) > 1
    looks = {
        (name, each.shown.look_of(seat)) for each in puzzles for seat, name in enumerate(each.shown.names)
    }
    assert len(looks) == len({name for name, _ in looks})


def test_a_risky_card_tells_what_it_would_take_and_that_is_help(tmp_path):
    driver, _ = opened(tmp_path, "stop_or_flip")
    driver.click(next(id for id in driver.scene.targets if id.startswith("number.risky.")))
    assert "would take" in " ".join(driver.texts)
    assert driver.activity(Practice).attempt.presses == [HINT]

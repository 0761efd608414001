import pytest

from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Skill
from fish_classroom.games.registry import GAMES
from fish_classroom.teaching.lab.visit import LabVisit
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.teaching.registry import all_lessons
from fish_classroom.teaching.table.seating import Seating
from fish_classroom.ui.screens.lab.menu import LabMenuScreen
from tools.driver import Driver, point_on
from tools.tours.lessons import take_step
from tools.tours.tables import seat_table, skip_to_choice


def test_the_guess_comes_first_and_the_chance_after_the_first_trials(tmp_path):
    driver = Driver(tmp_path)
    driver.click("lab", "topic.flip")
    assert not driver.has("run.1")
    driver.click("answer.7")
    assert not any("about" in text for text in driver.texts)
    driver.click("run.1", "run.100")
    assert {"about 33 out of 100", "Tries: 100"} <= set(driver.texts)
    assert any("less often than you guessed" in text for text in driver.texts)
    driver.click("again")
    assert driver.has("answer.7") and "Tries: 0" in driver.texts


def pictures(driver):
    return {getattr(node.look, "name", "") for node in driver.scene.nodes}


def test_the_risky_cards_show_their_faces_before_the_guess(tmp_path):
    driver = Driver(tmp_path)
    driver.click("lab", "topic.flip")
    assert "cuttlefish" in pictures(driver)


@pytest.mark.parametrize(
    ("lesson", "counted"),
    [
        ("chance.words", {"animal-1", "animal-6", "animal-13"}),
        ("chance.clues", {"animal-1", "animal-6"}),
        ("chance.count", {"cuttlefish"}),
    ],
)
def test_a_lessons_trials_show_the_animals_that_they_count(lesson, counted, tmp_path):
    driver = Driver(tmp_path)
    driver.begin(Tutor(all_lessons()[lesson], driver.session.learner))
    while not driver.has("run.100"):
        take_step(driver)
    driver.click("run.100")
    assert counted <= pictures(driver)


def test_a_long_run_shows_progress_and_stops_with_its_trials_kept(tmp_path):
    driver = Driver(tmp_path)
    driver.click("lab", "preset.race", "answer.3")
    run = driver.activity(LabVisit).run
    driver.now += 1
    driver.loop.click(*point_on(driver.scene, "run.1000"))
    while run.done < 2:
        driver.loop.tick()
    made = run.done
    assert 0 < driver.activity(LabVisit).prompt.top.progress == made / 1000
    driver.click("stop")
    assert run.done == made and driver.has("run.1")


def test_a_clicker_alone_runs_an_experiment_on_the_projector(tmp_path):
    driver = Driver(tmp_path)
    driver.session.change(projector=True)
    driver.click("lab", "preset.die")
    driver.press("Next", "Next", "Prior", "Next")
    run = driver.activity(LabVisit).run
    assert driver.activity(LabVisit).guess == 1
    driver.press("Next", "Next", "Next")
    assert run.done == 100


def test_a_game_opens_its_experiment_and_a_finished_one_opens_the_menu(tmp_path):
    driver = Driver(tmp_path)
    for game in GAMES.values():
        match = Match.replay(Deal(game, ("Olia", "Taras"), game.short_size, 1))
        skip_to_choice(driver, seat_table(driver, match, Seating((None, None), open_hands=True)))
        driver.click("lab", "answer.5", "run.10")
        assert sum(driver.activity(LabVisit).run.hits) == 10
        while not match.over:
            match = match.choose(match.computer_choice(Skill.BEGINNER))
        skip_to_choice(driver, seat_table(driver, match, Seating((None, None))))
        driver.click("lab")
        assert isinstance(driver.navigator.screen, LabMenuScreen)

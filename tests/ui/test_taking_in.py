"""Words stay long enough to be taken in, and the guide is never silent when it is needed."""

import pytest

from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Skill
from fish_classroom.games.registry import GO_FISH
from fish_classroom.language.catalog import translate
from fish_classroom.storage.progress import Did
from fish_classroom.teaching.table.seating import Seating
from tests.staging import little_fish
from tools.driver import Driver
from tools.tours.tables import seat_table, skip_to_choice

ALONE = Seating((None, Skill.BEGINNER))


def at_a_twin_told_once_before(folder, has_sound):
    driver = Driver(folder)
    driver.session.change(voice=has_sound, motion=False, warnings=False)
    driver.session.learner.record(Did.HEARD, "little_fish.brief.twins_together")
    skip_to_choice(driver, seat_table(driver, little_fish("1:1 1:2"), ALONE))
    driver.click("flip", "flip")
    return driver


def test_with_no_sound_new_words_stay_until_she_could_have_read_them(tmp_path):
    driver = at_a_twin_told_once_before(tmp_path, has_sound=False)
    words = sum(len(translate(each, "en").split()) for each in driver.guided.guide.saying)
    assert words >= 10 and driver.loop.pause_left >= words * 60 / 45
    moment = driver.guided.prompt.timing.moment
    driver.click("hurry")
    assert driver.guided.prompt.timing.moment != moment


def test_with_sound_they_stay_until_the_voice_has_ended(tmp_path):
    driver = at_a_twin_told_once_before(tmp_path, has_sound=True)
    assert 2 < driver.loop.pause_left == driver.loop.voice.seconds_left < 10


def at_a_silent_turn(folder, has_sound):
    driver = Driver(folder)
    driver.session.change(voice=has_sound)
    for id in ("little_fish.brief.goal", "little_fish.prompt.flip") * 2:
        driver.session.learner.record(Did.HEARD, id)
    skip_to_choice(driver, seat_table(driver, little_fish("1:1"), ALONE))
    assert not driver.guided.guide.saying
    return driver


def test_a_turn_that_is_hers_is_not_silent_for_long(tmp_path):
    driver = at_a_silent_turn(tmp_path, has_sound=True)
    assert driver.wait() <= 6 and "Touch the deck to flip a card." in driver.texts
    assert driver.loop.pause_left is None


@pytest.mark.parametrize("has_sound", [True, False])
def test_a_silent_guide_answers_a_press(tmp_path, has_sound):
    driver = at_a_silent_turn(tmp_path, has_sound)
    driver.click("crab")
    assert "Touch the deck to flip a card." in driver.texts


def test_with_no_sound_the_guide_waves_at_a_press_and_keeps_its_words(tmp_path):
    driver = Driver(tmp_path)
    driver.do(lambda: driver.session.change(voice=False))
    texts = driver.texts
    driver.click("crab")
    assert driver.texts == texts and "guide-cheers" in {
        getattr(node.look, "name", "") for node in driver.scene.nodes
    }


def three_silent_first_asks(folder):
    driver = Driver(folder)
    driver.session.change(voice=False, motion=False, warnings=False)
    for _ in range(3):
        match = Match.replay(Deal(GO_FISH, ("", ""), GO_FISH.short_size, 1207))
        skip_to_choice(driver, seat_table(driver, match, ALONE))
        yield driver


def test_with_no_sound_her_own_question_is_a_glance_only_after_she_has_read_it_twice(tmp_path):
    pauses = []
    for driver in three_silent_first_asks(tmp_path):
        driver.click(driver.guided.prompt.advice.suggested.id)
        assert translate(driver.guided.guide.saying[0], "en").startswith("You ask")
        pauses.append(driver.loop.pause_left)
        driver.wait()
    assert min(pauses[:2]) >= 4 * 60 / 45 > 4 > pauses[2] > 2


def test_with_no_sound_the_reason_for_an_easy_ask_is_given_twice(tmp_path):
    lengths = []
    for driver in three_silent_first_asks(tmp_path):
        lengths.append(len(driver.guided.prompt.advice.sentences))
        driver.click(driver.guided.prompt.advice.suggested.id)
    assert lengths == [2, 2, 1]

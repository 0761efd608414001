"""What the app says, and when, through a silent stand-in for the loudspeaker."""

from random import Random

import pytest

from fish_classroom.language.clips import INDEX, Clips, Sound
from fish_classroom.language.message import Message
from fish_classroom.language.names import fish
from fish_classroom.teaching.guidance.spots import AnswerSpot
from fish_classroom.teaching.puzzles.practice import Practice
from fish_classroom.teaching.registry import PRESENTERS, all_puzzles
from fish_classroom.teaching.table.setup import Seat, Setup
from fish_classroom.teaching.table.step_queue import Phase
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell import voice
from fish_classroom.ui.shell.loudspeaker import NoOutput
from fish_classroom.ui.shell.scene import Scene, Speech
from fish_classroom.ui.shell.voice import REST_SECONDS, pieces_of
from tools.driver import Driver, point_on


@pytest.fixture
def driver(tmp_path):
    return Driver(tmp_path)


def bubble(driver):
    return pieces_of(driver.navigator.screen.guide.saying, driver.session.language)


def test_home_greets_her_and_a_language_switch_cuts_it_off(driver):
    english = driver.output.playing
    assert english == bubble(driver) != []
    driver.click("language.uk")
    assert driver.output.playing == bubble(driver) != english


def test_a_redraw_says_nothing_again_and_the_crab_repeats(driver):
    driver.output.playing = []
    driver.do()
    assert driver.output.playing == []
    driver.click("repeat")
    assert driver.output.playing == bubble(driver)


def test_one_click_mutes_it_and_that_is_remembered(driver, tmp_path):
    driver.click("mute")
    assert driver.output.playing == []
    again = Driver(tmp_path)
    assert again.output.playing == []
    again.click("mute")
    assert again.output.playing == bubble(again)


def test_the_projector_is_silent_until_asked_and_so_are_the_teachers_screens(driver):
    driver.do(lambda: driver.navigator.project(True))
    assert driver.output.playing == []
    driver.click("mute")
    assert driver.output.playing == bubble(driver)
    driver.open(to.Page.TEACHER)
    assert driver.output.playing == []


def test_resting_on_a_button_says_its_name_once_the_guide_has_finished(driver):
    loop = driver.loop
    loop.point(point_on(driver.scene, "play.go_fish"))
    assert loop.next_tick_in == pytest.approx(max(REST_SECONDS, loop.voice.seconds_left))
    driver.now += loop.next_tick_in + 0.001
    loop.tick()
    assert driver.output.playing == ["Go Fish"]
    assert loop.next_tick_in is None


def test_ringing_a_button_says_its_name(driver):
    driver.press("Tab")
    assert driver.output.playing == pieces_of([driver.scene.targets[driver.scene.focus].name], "en") != []


def test_answers_are_read_after_their_question(driver):
    driver.begin(Practice(all_puzzles()["go_again"], driver.session.learner))
    answers = [
        each.label for each in driver.guided.prompt.actions.options if isinstance(each.spot, AnswerSpot)
    ]
    assert answers
    assert driver.output.playing == bubble(driver) + pieces_of(answers, "en")


def steps_of_a_game(driver, game, seats=None):
    setup, whim = Setup(PRESENTERS[game]), Random(1)
    setup.seats, setup.deal_number = seats or setup.seats, "7"
    driver.begin(table := setup.start(driver.session.learner))
    while not table.is_finished:
        yield table
        if driver.loop.pause_left is not None:
            driver.wait()
        else:
            driver.click(whim.choice(driver.moves or [table.prompt.actions.lead.id]))


def test_a_turn_that_plays_by_itself_waits_for_a_working_voice_only(driver, monkeypatch):
    slow = Clips(voice.LOCALES / "en")
    slow.index = {key: clip._replace(milliseconds=60_000) for key, clip in slow.index.items()}
    monkeypatch.setattr(voice, "clips_of", lambda language: slow)
    next(
        _
        for _ in steps_of_a_game(driver, "go_fish")
        if driver.guided.prompt.timing.goes_on_after and bubble(driver)
    )
    assert driver.loop.pause_left > 50
    driver.output.is_working = False
    assert driver.loop.pause_left < 10


def test_the_time_left_counts_the_lead_in_of_a_device_that_has_to_be_opened(driver):
    driver.click("repeat")
    when_open = driver.loop.voice.seconds_left
    driver.output.lead_in_left = 0.3
    driver.click("repeat")
    assert driver.loop.voice.seconds_left == pytest.approx(when_open + 0.3)
    driver.click("mute")
    assert driver.loop.voice.seconds_left == 0


def test_words_added_after_a_silence_count_the_lead_in_once():
    def seconds_left(lead_in):
        output, scene = NoOutput(), Scene((1024, 768), "en")
        output.lead_in_left, speaking = lead_in, voice.Voice(output, lambda: 0)
        for count in range(3):
            scene.speech = Speech((Message("spoken.see_numbers"),) * count)
            speaking.follow(scene, "screen", is_on=True)
        return speaking.seconds_left

    assert seconds_left(0.3) == pytest.approx(seconds_left(0) + 0.3)


def test_a_game_has_its_sounds(driver):
    heard = {key for _ in steps_of_a_game(driver, "little_fish") for key in driver.output.playing}
    assert Sound.FLIP in heard


def test_a_game_goes_on_in_silence_with_no_clips(driver, monkeypatch, tmp_path):
    (tmp_path / INDEX).write_text("[")
    monkeypatch.setattr(voice, "clips_of", lambda language: Clips(tmp_path))
    assert not any(driver.output.playing for _ in steps_of_a_game(driver, "go_fish"))


def test_only_an_animal_that_both_children_have_heard_of_is_spoken(driver):
    driver.session.change(every_step=True)
    animals = {kind: pieces_of([Message(f"cards.animal.{kind}.one")], "en")[0][:4] for kind in range(1, 14)}
    choices = 0
    for table in steps_of_a_game(driver, "go_fish", [Seat("Ann"), Seat("Bob")]):
        heard = list(driver.output.playing)
        if table.steps.phase is Phase.CHOICE:
            choices += 1
            for id in [id for id in driver.scene.targets if id.startswith(("pile", "hint"))]:
                driver.do(lambda id=id: setattr(driver.navigator, "focus", id))
                heard += driver.output.playing
            for _ in range(3 * driver.has("hint")):
                driver.click("hint")
                heard += driver.output.playing
        if table.steps.phase is Phase.CHOICE or getattr(table.steps.step, "rule", "") == "drawn_other":
            assert not [
                piece for piece in heard for name in (*animals.values(), "Ann", "Bob") if name in piece
            ]
    assert choices > 5


def test_an_answer_that_is_only_cards_is_read_by_its_fish(driver):
    driver.click("puzzles.little_fish", "kind.keep")
    with_cards = [option for option in driver.guided.prompt.actions.options if option.cards]
    assert with_cards
    for option in with_cards:
        names = pieces_of([fish(card.species) for card in option.cards], "en")
        assert pieces_of([driver.scene.targets[option.spot.id].name], "en") == names
        assert set(names) <= set(driver.output.playing)

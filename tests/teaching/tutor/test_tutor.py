"""A lesson in play: mistakes, help, trials and saving."""

import json

import pytest

from fish_classroom.games.errors import RecordError
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.teaching.guidance.problems import problem
from fish_classroom.teaching.lessons.listing import lesson_named
from fish_classroom.teaching.lessons.saved import read_lesson, write_lesson
from fish_classroom.teaching.lessons.script import Choose, Do, Find, Trials
from fish_classroom.teaching.lessons.tutor import Tutor, Work


def at(lesson_id, kind, number=0, seed=1):
    tutor = Tutor(lesson_named(lesson_id), Work(seed))
    tutor.work.step = [step for step, beat in enumerate(tutor.beats) if isinstance(beat.task, kind)][number]
    return tutor


def test_the_arrow_comes_back_after_two_mistakes_or_a_hint():
    tutor = at("little_fish.twin", Find, 2)
    tutor.click("row.2")
    assert tutor.arrow is None
    tutor.click("row.3")
    assert tutor.arrow == "row.0"
    tutor.click("row.0")
    assert (tutor.arrow, tutor.can_advance) == ("row.1", False)
    tutor = at("little_fish.twin", Find, 2)
    tutor.hint()
    assert tutor.arrow == "row.0"


def test_only_a_first_try_with_no_hint_is_noted():
    tutor = at("go_fish.ask", Choose)
    tutor.click("answer.0")
    tutor.click("answer.1")
    tutor.advance()
    tutor.step_back()
    tutor.click("answer.1")
    assert tutor.first_tries == [("go_fish.given_no_set", False)]
    tutor = at("chance.count", Choose)
    tutor.click("answer.1")
    assert tutor.first_tries == [("chance.count", True)]
    tutor = at("chance.count", Choose)
    tutor.hint()
    tutor.click("answer.1")
    assert tutor.is_solved and tutor.first_tries == []


def test_a_move_is_judged_by_its_meaning_and_refused_by_the_real_rules():
    tutor = at("little_fish.flip", Do)
    step = tutor.work.step
    tutor.click("stop")
    assert (tutor.sentences[0].id, tutor.rule) == ("refusal.flip_first", "flip")
    tutor.click("deck")
    assert tutor.work.step == step + 1


def test_trials_add_up_to_a_hundred_and_then_start_afresh():
    tutor = at("chance.count", Trials)
    tutor.run(1)
    tutor.run(10)
    first_eleven = tutor.tallies[0].outcomes
    assert len(first_eleven) == 11 and not tutor.can_advance
    tutor.run(100)
    hundred = tutor.tallies[0].outcomes
    assert len(hundred) == 100 and hundred[:11] == first_eleven and tutor.can_advance
    tutor.run(100)
    assert len(tutor.tallies[0].outcomes) == 100 and tutor.tallies[0].outcomes != hundred
    other = at("chance.count", Trials, seed=2)
    other.run(100)
    assert other.tallies[0].outcomes != hundred


def test_a_saved_lesson_comes_back_the_same():
    running, marking = at("chance.call", Trials), at("little_fish.twin", Find, 2)
    running.run(10)
    marking.click("row.0")
    marking.click("row.3")
    for tutor in (running, marking):
        again = read_lesson(json.loads(json.dumps(write_lesson(tutor))))
        assert again.work == tutor.work
        assert (again.sentences, again.shown, again.tallies) == (tutor.sentences, tutor.shown, tutor.tallies)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("lesson", "gone"),
        ("lesson", []),
        ("seed", "x"),
        ("step", 500),
        ("step", -1),
        ("clicks", ["answer.9"]),
        ("clicks", [[]]),
        ("tried", [{}]),
        ("guesses", [[0, 0]]),
        ("guesses", [[3, 3]]),
        ("trials", [[4, -1]]),
        ("trials", None),
    ],
)
def test_a_malformed_save_is_refused_with_its_cause(key, value):
    with pytest.raises(RecordError) as refused:
        read_lesson({**write_lesson(at("chance.count", Choose)), key: value})
    assert all(key in translate(problem(refused.value), language) for language in LANGUAGES)

"""A lesson in play: mistakes, help, trials and saving."""

import json
from dataclasses import replace

import pytest

from fish_classroom.games.errors import RecordError
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.language.message import Message
from fish_classroom.storage.progress import Did
from fish_classroom.teaching.guidance.problems import problem
from fish_classroom.teaching.guidance.prompt import HINT, NEXT
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.guidance.spots import DECK, AnswerSpot, RowSpot, SeatSpot
from fish_classroom.teaching.lab.trials import RunSpot
from fish_classroom.teaching.lessons.script import Choose, Do, Find, Say, Trials
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.teaching.little_fish.spots import STOP
from fish_classroom.teaching.registry import all_lessons
from fish_classroom.teaching.restoring import restore
from tests.pupil import StandInPupil


def at(lesson_id, kind, number=0, seed=1):
    tutor = Tutor(all_lessons()[lesson_id], StandInPupil())
    tutor.effort.seed = seed
    tutor.effort.step = [step for step, beat in enumerate(tutor.beats) if isinstance(beat.task, kind)][number]
    return tutor


def test_the_arrow_comes_back_after_two_mistakes_or_a_hint():
    tutor = at("little_fish.twin", Find, 2)
    tutor.act(RowSpot(2))
    assert tutor.answering.arrow is None
    tutor.act(RowSpot(3))
    assert tutor.answering.arrow == RowSpot(0)
    tutor.act(RowSpot(0))
    assert (tutor.answering.arrow, tutor.can_advance) == (RowSpot(1), False)
    tutor = at("little_fish.twin", Find, 2)
    tutor.act(HINT)
    assert tutor.answering.arrow == RowSpot(0)


def test_only_a_first_try_with_no_hint_is_noted():
    tutor = at("go_fish.ask", Choose)
    tutor.act(AnswerSpot(0))
    tutor.act(AnswerSpot(1))
    tutor.act(NEXT)
    tutor.back()
    tutor.act(AnswerSpot(1))
    assert tutor.pupil.deeds == [(Did.WRONG, "go_fish.given_no_set")]
    tutor = at("chance.count", Choose)
    tutor.act(AnswerSpot(1))
    assert tutor.pupil.deeds == [(Did.RIGHT, "chance.count")]
    tutor = at("chance.count", Choose)
    tutor.act(HINT)
    tutor.act(AnswerSpot(1))
    assert tutor.answering.is_solved and tutor.pupil.deeds == []


def test_a_move_is_judged_by_its_meaning_and_refused_by_the_real_rules():
    tutor = at("little_fish.flip", Do)
    step = tutor.effort.step
    tutor.act(STOP)
    assert (tutor.sentences[0].id, tutor.prompt.rule.name) == ("refusal.flip_first", "flip")
    tutor.act(DECK)
    assert tutor.effort.step == step + 1


def run(tutor, times):
    tutor.act(RunSpot(times))
    return trials(tutor)[0]


def trials(tutor):
    while tutor.work() is not Work.NONE:
        pass
    return [(run.done, list(run.hits), list(run.latest)) for run in tutor.runs]


def reopened(tutor, lesson=None, **changes):
    return Tutor(lesson or tutor.lesson, tutor.pupil, json.loads(json.dumps(tutor.saved | changes)))


def test_trials_add_up_to_a_hundred_and_then_start_afresh():
    tutor = at("chance.count", Trials)
    run(tutor, 1)
    assert run(tutor, 10)[0] == 11 and not tutor.can_advance
    hundred = run(tutor, 100)
    assert hundred[0] == 100 and tutor.can_advance
    assert hundred == run(at("chance.count", Trials), 100)
    afresh = run(tutor, 100)
    assert afresh[0] == 100 and afresh != hundred
    assert run(at("chance.count", Trials, seed=2), 100) != hundred


def test_a_saved_lesson_comes_back_the_same():
    running, marking, moving = (
        at("chance.call", Trials),
        at("little_fish.twin", Find, 2),
        at("go_fish.ask", Do),
    )
    running.act(RunSpot(10))
    marking.act(RowSpot(0))
    marking.act(RowSpot(3))
    moving.act(SeatSpot(1))
    moving.act(DECK)
    for tutor in (running, marking, moving):
        again = reopened(tutor)
        assert again.effort == tutor.effort
        assert (trials(again), again.answering.shown) == (trials(tutor), tutor.answering.shown)
        assert again.prompt == tutor.prompt


@pytest.mark.parametrize(
    ("key", "value"),
    [("seed", "x"), ("steps", 5), ("clicks", None), ("tried", {}), ("guesses", [["a"]]), ("trials", None)],
)
def test_a_malformed_save_is_refused_with_its_cause(key, value):
    with pytest.raises(RecordError) as refused:
        reopened(at("chance.count", Choose), **{key: value})
    assert all(key in translate(problem(refused.value), language) for language in LANGUAGES)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("clicks", ["answer.9"]),
        ("clicks", [[]]),
        ("tried", [{}]),
        ("guesses", [["count.face_up", 0]]),
        ("guesses", [["count.guess", 3]]),
        ("trials", [["trials.press", -1, 0]]),
    ],
)
def test_what_no_longer_fits_the_lesson_is_dropped(key, value):
    tutor = at("chance.count", Choose)
    assert reopened(tutor, **{key: value}).effort == tutor.effort


@pytest.mark.parametrize("lesson", ["gone", []])
def test_a_lesson_that_this_release_lacks_is_not_damage(lesson):
    assert restore(at("chance.count", Choose).saved | {"lesson": lesson}, StandInPupil()) is None


@pytest.mark.parametrize("lesson", all_lessons().values(), ids=all_lessons())
def test_a_step_that_is_added_before_leaves_a_save_at_its_own_step(lesson):
    added = replace(lesson.script[0], told=False), Say(Message("lesson.your_move"))
    edited = replace(lesson, script=[*added, *lesson.script])
    tutor = Tutor(lesson, StandInPupil())
    for step in (step for step, beat in enumerate(tutor.beats) if step and beat.task):
        tutor.effort.step = step
        assert reopened(tutor, edited).sentences == tutor.sentences


def test_a_step_that_is_dropped_gives_way_to_the_one_before():
    tutor = at("chance.count", Choose)
    tutor.act(AnswerSpot(0))
    script = [part for part in tutor.lesson.script if part is not tutor.beat.task]
    again = reopened(tutor, replace(tutor.lesson, script=script))
    assert (again.effort.step, again.effort.clicks) == (tutor.effort.step - 1, [])
    assert again.sentences == tutor.beats[tutor.effort.step - 1].sentences

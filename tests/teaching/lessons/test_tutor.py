"""A lesson in play: mistakes, help, trials and saving."""

import json
from dataclasses import replace

import pytest

from benchmarks.pace import next_click
from fish_classroom.games.errors import RecordError
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.language.message import Message
from fish_classroom.storage.progress import Did
from fish_classroom.storage.session import Session
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.go_fish.spots import GO_FISH_CALL, PileSpot
from fish_classroom.teaching.guidance.problems import problem
from fish_classroom.teaching.guidance.prompt import HINT, NEXT, UNDO
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.guidance.spots import DECK, AnswerSpot, RowSpot, SeatSpot
from fish_classroom.teaching.lab.trials import RunSpot
from fish_classroom.teaching.lessons.tasks import Choose, Do, Find, Say, Touch, Trials
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.teaching.little_fish.spots import DIE, STOP
from fish_classroom.teaching.registry import all_lessons
from fish_classroom.teaching.restoring import restore
from tests.pupil import StandInPupil
from tools.driver import Driver


def at(lesson_id, kind, number=0, seed=1):
    tutor = Tutor(all_lessons()[lesson_id], StandInPupil())
    tutor.state.seed = seed
    tutor.state.place = [
        step for step, lesson_step in enumerate(tutor.steps) if isinstance(lesson_step.task, kind)
    ][number]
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
    tutor = at("go_fish.draw", Choose)
    tutor.act(AnswerSpot(0))
    tutor.act(AnswerSpot(1))
    tutor.back()
    tutor.act(AnswerSpot(1))
    assert tutor.pupil.recorded == [(Did.WRONG, "go_fish.drawn_asked_no_set")]
    tutor = at("chance.count", Choose)
    tutor.act(AnswerSpot(1))
    assert tutor.pupil.recorded == [(Did.RIGHT, "chance.count")]
    tutor = at("chance.count", Choose)
    tutor.act(HINT)
    tutor.act(AnswerSpot(1))
    assert tutor.answering.is_solved and tutor.pupil.recorded == []


def test_a_move_is_judged_by_its_meaning_and_refused_by_the_real_rules():
    tutor = at("little_fish.flip", Do)
    step = tutor.state.place
    tutor.act(STOP)
    assert (tutor.prompt.saying.reply[0].id, tutor.prompt.top.rule.name) == ("refusal.flip_first", "flip")
    tutor.act(DECK)
    assert tutor.state.place == step + 1


def test_a_right_answer_goes_on_by_itself_with_nothing_more_to_read():
    tutor = at("little_fish.flip", Choose)
    asked = tutor.prompt
    tutor.act(AnswerSpot(2))
    prompt = tutor.prompt
    assert (prompt.saying.sentences, prompt.saying.reply, prompt.actions.next) == (
        asked.saying.sentences,
        (),
        None,
    )
    assert asked.timing.goes_on_after is None and prompt.timing.goes_on_after < 1


def test_a_right_answer_gets_its_reason_and_then_goes_on():
    tutor = at("chance.count", Choose)
    tutor.act(AnswerSpot(1))
    assert tutor.sentences == tutor.answering.why(AnswerSpot(1))
    assert tutor.prompt.timing.goes_on_after and tutor.prompt.actions.next


def test_a_robots_turn_plays_by_itself_in_silence_and_going_back_holds_it():
    tutor = at("little_fish.flip", Say)
    said = tutor.state.place
    for _ in range(3):
        tutor.act(NEXT)
        assert tutor.prompt.timing.goes_on_after and not tutor.sentences and not tutor.prompt.actions.next
    tutor.back()
    assert tutor.prompt.timing.goes_on_after is None and tutor.sentences and tutor.prompt.actions.next
    tutor.act(UNDO)
    assert tutor.state.place == said


@pytest.mark.parametrize(
    ("lesson", "number", "wrong", "right"),
    [
        ("go_fish.ask", 0, GO_FISH_CALL, PileSpot(1)),
        ("go_fish.draw", 0, PileSpot(1), DECK),
        ("go_fish.draw", 1, PileSpot(1), GO_FISH_CALL),
        ("little_fish.steal", 0, DECK, DIE),
    ],
)
def test_she_gives_draws_answers_and_rolls_by_her_own_touch(lesson, number, wrong, right):
    tutor = at(lesson, Touch, number)
    step, asked = tutor.state.place, tutor.prompt
    assert asked.actions.next is None and asked.timing.goes_on_after is None
    tutor.act(wrong)
    assert (tutor.state.place, tutor.sentences, len(tutor.prompt.saying.reply)) == (
        step,
        asked.saying.sentences,
        1,
    )
    tutor.act(right)
    assert tutor.state.place == step + 1


@pytest.mark.parametrize(("kind", "reply"), [(Say, "lesson.press_next"), (Choose, "lesson.use_buttons")])
def test_a_stray_click_is_answered_under_the_sentence(kind, reply):
    tutor = at("little_fish.twin", kind)
    before = tutor.prompt
    tutor.act(DECK)
    assert tutor.prompt == replace(before, saying=replace(before.saying, reply=(Message(reply),)))
    assert tutor.pupil.recorded == []


@pytest.mark.parametrize("lesson", all_lessons().values(), ids=all_lessons())
def test_on_the_projector_every_step_is_told_and_waits(lesson):
    tutor = Tutor(lesson, StandInPupil(settings=Settings(projector=True)))
    for step in range(len(tutor.steps)):
        tutor.state.place = step
        tutor.state.clicks = list(tutor.answering.right_spots) * isinstance(tutor.step.task, Find | Choose)
        assert tutor.prompt.timing.goes_on_after is None and tutor.sentences


@pytest.mark.parametrize("id", [id for id, lesson in all_lessons().items() if not lesson.is_about_chance])
def test_page_up_takes_back_exactly_one_press(id, tmp_path):
    driver = Driver(tmp_path)
    driver.session.change(projector=True, motion=False)
    driver.begin(tutor := Tutor(all_lessons()[id], driver.session.learner))

    def state():
        return tutor.state.place, list(tutor.state.clicks), driver.guided.guide.saying

    passed = []
    while not tutor.is_over:
        passed.append(state())
        is_asking = (
            tutor.prompt.actions.choices or tutor.prompt.ring.places
        ) and not driver.guided.guide.has_more
        driver.click(next_click(driver)) if is_asking else driver.press("Next")
    for expected in reversed(passed):
        driver.press("Prior")
        assert state() == expected


def test_a_finished_lesson_counts_as_one_telling_of_each_of_its_rules(tmp_path):
    driver = Driver(tmp_path)
    driver.click("learn.go_fish", "lesson.go_fish.ask")
    tutor = driver.activity(Tutor)
    for _ in range(2):
        while not tutor.is_over:
            driver.wait() or driver.click(next_click(driver))
        driver.click("undo")
    assert Session(tmp_path).learner.progress.heard == {
        "go_fish.ask": 1,
        "go_fish.give_all": 1,
        "go_fish.given_no_set": 1,
    }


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
        assert again.state == tutor.state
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
    assert reopened(tutor, **{key: value}).state == tutor.state


@pytest.mark.parametrize("lesson", ["gone", []])
def test_a_lesson_that_this_release_lacks_is_not_damage(lesson):
    assert restore(at("chance.count", Choose).saved | {"lesson": lesson}, StandInPupil()) is None


@pytest.mark.parametrize("lesson", all_lessons().values(), ids=all_lessons())
def test_a_step_that_is_added_before_leaves_a_save_at_its_own_step(lesson):
    added = replace(lesson.script[0], told=False), Say(Message("lesson.added"))
    edited = replace(lesson, script=[*added, *lesson.script])
    tutor = Tutor(lesson, StandInPupil())
    for step in (step for step, lesson_step in enumerate(tutor.steps) if step and lesson_step.task):
        tutor.state.place = step
        assert reopened(tutor, edited).sentences == tutor.sentences


def test_a_step_that_is_dropped_gives_way_to_the_one_before():
    tutor = at("chance.count", Choose)
    tutor.act(AnswerSpot(0))
    script = [part for part in tutor.lesson.script if part is not tutor.step.task]
    again = reopened(tutor, replace(tutor.lesson, script=script))
    assert (again.state.place, again.state.clicks) == (tutor.state.place - 1, [])
    assert again.sentences == tutor.steps[tutor.state.place - 1].sentences

"""The lessons of the ladder, and the guesses of the other chance lessons."""

import pytest

from fish_classroom.games.little_fish.ladder import MOST_FISH, MOST_POINTS, pocket_at, scales_at, suggested
from fish_classroom.games.little_fish.moves import Stop
from fish_classroom.games.little_fish.worth import Factor
from fish_classroom.games.protocol import Level
from fish_classroom.games.registry import LITTLE_FISH
from fish_classroom.language.catalog import translate
from fish_classroom.storage.progress import Did
from fish_classroom.teaching.guidance.prompt import HINT
from fish_classroom.teaching.guidance.spots import DECK, RowSpot
from fish_classroom.teaching.lessons.facts import Chances, read
from fish_classroom.teaching.lessons.rehearsal import steps_of
from fish_classroom.teaching.lessons.state import LessonState
from fish_classroom.teaching.lessons.tasks import Do, Guess, Trials
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.teaching.little_fish.reasons import advice, reason_at
from fish_classroom.teaching.little_fish.spots import FLIP, STOP
from fish_classroom.teaching.registry import all_lessons, course_of
from tests.pupil import StandInPupil
from tools.driver import Driver


def steps(id, kind):
    return [
        (step, lesson_step)
        for step, lesson_step in enumerate(steps_of(all_lessons()[id]))
        if isinstance(lesson_step.task, kind)
    ]


def tutor_at(id, step):
    tutor = Tutor(all_lessons()[id], StandInPupil())
    tutor.state = LessonState(seed=1, place=step)
    return tutor


def test_the_pocket_rule_is_the_first_chance_lesson():
    first = next(lesson for lesson in course_of(LITTLE_FISH).lessons if lesson.is_about_chance)
    assert first.id == "chance.pocket"
    assert translate(first.summary, "en").startswith("Four fish or six points")
    assert (MOST_FISH, MOST_POINTS) == (4, 6)


@pytest.mark.parametrize("level", Level)
def test_she_decides_beside_the_rungs_picture_and_a_wrong_choice_gets_its_reason(level):
    made = set()
    for step, lesson_step in steps(f"chance.{level}", Do):
        right, wrong = (STOP, FLIP) if suggested(lesson_step.match.view, level) == Stop() else (FLIP, STOP)
        tutor = tutor_at(f"chance.{level}", step)
        assert lesson_step.task.show == Chances(level)
        assert tutor.prompt.actions.lead is None
        assert [option.spot for option in tutor.prompt.actions.choices] == [FLIP, STOP]
        tutor.act(wrong)
        assert tutor.state.place == step
        assert (
            advice(lesson_step.match.view, lesson_step.names, level).sentences[0]
            in tutor.prompt.saying.sentences + tutor.prompt.saying.reply
        )
        tutor.act(right)
        assert tutor.state.place == step + 1
        made.add(right)
    assert made == {FLIP, STOP}


@pytest.mark.parametrize(
    ("clicks", "recorded"),
    [
        ([FLIP], [Did.RIGHT]),
        ([DECK], [Did.RIGHT]),
        ([STOP, STOP, FLIP], [Did.WRONG]),
        ([RowSpot(0), FLIP], [Did.RIGHT]),
        ([HINT, FLIP], []),
    ],
)
def test_a_choice_is_a_first_try_of_the_lesson(clicks, recorded):
    tutor = tutor_at("chance.pocket", steps("chance.pocket", Do)[0][0])
    for spot in clicks:
        tutor.act(spot)
    assert tutor.pupil.recorded == [(did, "chance.pocket") for did in recorded]


def test_the_staged_tables_show_what_the_words_say():
    pocket, scales, coach = (
        [lesson_step.match.view for _, lesson_step in steps(f"chance.{level}", Do)] for level in Level
    )
    assert {reason_at(view, Level.POCKET) for view in pocket} == {
        "small_row",
        "many_fish",
        "many_points",
        "nothing_to_lose",
    }
    *_, most_safe, long_row = scales
    assert (
        pocket_at(most_safe).safe > pocket_at(most_safe).risky
        and suggested(most_safe, Level.SCALES) == Stop()
    )
    assert suggested(long_row, Level.POCKET) == Stop() != suggested(long_row, Level.SCALES)
    assert [[weight.factor for weight in scales_at(view, Level.COACH).weights] for view in coach] == [
        [Factor.STEAL],
        [Factor.DECK],
        [Factor.STANDING],
    ]
    assert reason_at(coach[-1], Level.COACH) == "ahead"


@pytest.mark.parametrize(
    ("id", "number", "answer", "chances"),
    [
        ("chance.count", 0, "About 30", [0.3]),
        ("chance.danger", 0, "Bigger", [0.17, 0.25, 0.33]),
        ("chance.memory", 0, "Less often", [0.09, 0.02]),
        ("chance.memory", 1, "Just as often", [0.17, 0.17]),
        ("chance.call", 0, "2 and 3 alike", [0.83, 0.5, 0.33]),
        ("chance.luck", 0, "Sometimes", [0.17]),
        ("chance.words", 0, "Cat", [0.5, 0.17, 0]),
        ("chance.clues", 0, "Robot 3", [0, 1]),
    ],
)
def test_the_answer_to_a_guess_is_what_counting_gives(id, number, answer, chances):
    (_, guess), (_, trials) = steps(id, Guess)[number], steps(id, Trials)[number]
    assert translate(read(guess.task.labels[guess.task.answer], guess.match), "en") == answer
    counted = [float(each(trials.match).bars[0].chance.value) for each in trials.task.experiments]
    assert counted[: len(chances)] == pytest.approx(chances, abs=0.005)


def test_a_wrong_guess_is_set_beside_the_results_and_corrected(tmp_path):
    driver = Driver(tmp_path)
    driver.begin(tutor_at("chance.danger", steps("chance.danger", Guess)[0][0]))
    driver.click("answer.0")
    while not driver.has("run.100"):
        driver.click("flip" if driver.has("flip") else "next")
    assert "Smaller" in driver.texts and "Bigger" not in driver.texts
    driver.click("run.100", "next")
    assert {"Your guess", "Smaller", "The answer", "Bigger", "Chance: about 33 out of 100"} <= set(
        driver.texts
    )

"""The lessons as data: what they cover, and whether what they say is so."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from random import Random

import pytest
from babel.messages.pofile import read_po

from benchmarks.pace import rule_lessons
from fish_classroom.games.errors import IllegalMove
from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.games.little_fish.cards import score
from fish_classroom.games.little_fish.odds import flip_odds
from fish_classroom.games.record import read_record, write_record
from fish_classroom.games.registry import GAMES
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.resources import LOCALES
from fish_classroom.teaching.go_fish.spots import AskSpot, PileSpot
from fish_classroom.teaching.guidance.prompt import HINT, NEXT
from fish_classroom.teaching.guidance.spots import DECK, RowSpot, SeatSpot
from fish_classroom.teaching.lab.trials import RunSpot
from fish_classroom.teaching.lessons.facts import Results, read, read_lines
from fish_classroom.teaching.lessons.rehearsal import steps_of
from fish_classroom.teaching.lessons.state import LessonState
from fish_classroom.teaching.lessons.tasks import Choose, Do, Find, Guess, Say, Touch, Trials
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.teaching.little_fish.spots import DISCARD, FLIP, RISKY, STOP
from fish_classroom.teaching.little_fish.staging import cards_named, deal
from fish_classroom.teaching.registry import all_lessons, course_of
from tests.pupil import StandInPupil

every_lesson = pytest.mark.parametrize("lesson", all_lessons().values(), ids=lambda lesson: lesson.id)
CHANCE_LESSONS = [lesson for lesson in all_lessons().values() if lesson.is_about_chance]
RULE_LESSONS = [lesson for lesson in all_lessons().values() if not lesson.is_about_chance]
TABLE_SPOTS = [
    DECK,
    DISCARD,
    RISKY,
    *(spot(number) for number in range(3) for spot in (SeatSpot, AskSpot)),
    *map(RowSpot, range(10)),
    *map(PileSpot, range(1, 14)),
]


def tutor_at(lesson, step):
    tutor = Tutor(lesson, StandInPupil())
    tutor.state = LessonState(seed=1, place=step)
    return tutor


def produced(lesson):
    """The rules of the events that the lesson's own moves and deals set off."""
    matches = [lesson_step.match for lesson_step in steps_of(lesson)]
    return {each.event.rule for match in matches for each in match.latest}


def worded(lesson):
    """The rules that are in play at one of the script's own sentences."""
    return {
        lesson_step.rule
        for lesson_step in steps_of(lesson)
        if any(lesson_step.task is part for part in lesson.script)
    }


def beats_with(lesson_id, kind):
    return [
        lesson_step
        for lesson_step in steps_of(all_lessons()[lesson_id])
        if isinstance(lesson_step.task, kind)
    ]


def english(lesson_id):
    return [
        translate(line, "en")
        for lesson_step in steps_of(all_lessons()[lesson_id])
        for line in lesson_step.sentences
    ]


def test_the_lessons_play_and_tell_all_32_rules():
    taught = {
        (lesson.game.name, rule)
        for lesson in RULE_LESSONS
        for rule in set(lesson.rules) & produced(lesson) & worded(lesson)
    }
    assert taught == {(game.name, rule) for game in GAMES.values() for rule in game.rules}
    assert len(taught) == sum(len(lesson.rules) for lesson in RULE_LESSONS) == 32


@pytest.mark.parametrize("lesson", RULE_LESSONS, ids=lambda lesson: lesson.id)
def test_a_rule_lesson_begins_with_her_touch_and_says_one_thing_a_step(lesson):
    steps = steps_of(lesson)
    assert isinstance(steps[0].task, Do | Find)
    for lesson_step in steps:
        assert len(lesson_step.sentences) == bool(lesson_step.task)
    assert 2 * sum(isinstance(lesson_step.task, Say) for lesson_step in steps) <= len(steps)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_slow_reader_finishes_all_rule_lessons_in_forty_minutes(language, tmp_path):
    assert rule_lessons(language, tmp_path) <= 40


def test_lessons_and_their_steps_have_distinct_ids():
    lessons = [lesson for game in GAMES.values() for lesson in course_of(game).lessons]
    assert len({lesson.id for lesson in lessons}) == len(lessons)
    for steps in map(steps_of, lessons):
        assert len({lesson_step.id for lesson_step in steps}) == len(steps)


@every_lesson
def test_a_lesson_is_short_and_active_and_its_games_are_real(lesson):
    steps = steps_of(lesson)
    assert len(steps) <= 20
    assert (
        sum(
            isinstance(lesson_step.task, Do | Touch | Find | Choose | Guess | Trials) for lesson_step in steps
        )
        >= 3
    )
    for match in {id(lesson_step.match): lesson_step.match for lesson_step in steps}.values():
        assert read_record(write_record(match)).position == match.position


@every_lesson
def test_every_lesson_asks_a_question_of_its_own_with_no_arrow_on_the_answer(lesson):
    asked = [step.question for step in steps_of(lesson) if step.question and not isinstance(step.task, Touch)]
    assert any(question.topic and not question.is_marked for question in asked)


@every_lesson
def test_a_lesson_plays_to_its_end_by_right_answers_after_each_wrong_one(lesson):
    tutor, said = tutor_at(lesson, 0), set()
    while not tutor.is_over:
        step, task = tutor.state.place, tutor.step.task
        said.update(tutor.sentences)
        labels = [option.label for option in tutor.prompt.actions.options]
        assert all(translate(label, language) for label in labels for language in LANGUAGES)
        if isinstance(task, Guess):
            tutor.act(tutor.prompt.actions.options[0].spot)
        elif isinstance(task, Trials):
            assert not tutor.can_advance
            tutor.act(RunSpot(100))
        for spot in [*(option.spot for option in tutor.prompt.actions.options), *TABLE_SPOTS] if task else ():
            trial = tutor_at(lesson, step)
            trial.act(spot)
            if trial.answering.is_mistaken:
                assert trial.state.place == step and not trial.can_advance
                reply = trial.prompt.saying.reply
                assert reply and not set(reply) & set(trial.sentences)
                assert trial.sentences[-1] == trial.step.sentences[-1]
                said.update(reply)
                for right in trial.answering.right_spots:
                    trial.act(right)
                assert trial.answering.is_solved or trial.state.place == step + 1
            elif isinstance(task, Choose) and trial.answering.takes(spot):
                assert [spot] == list(trial.answering.right_spots)
        for spot in tutor.answering.right_spots if tutor.state.place == step else ():
            tutor.act(spot)
            said.update(tutor.sentences)
        if tutor.state.place == step:
            said.update(tutor.sentences)
            tutor.act(NEXT)
        assert tutor.state.place == step + 1
    for sentence in {*said, *tutor.sentences}:
        texts = [translate(sentence, language) for language in LANGUAGES]
        assert all(text and "{" not in text for text in texts), texts


@every_lesson
def test_every_written_explanation_can_be_reached(lesson):
    for step, lesson_step in enumerate(steps_of(lesson)):
        for spot, why in lesson_step.task.wrong.items() if isinstance(lesson_step.task, Do | Find) else ():
            tutor = tutor_at(lesson, step)
            tutor.act(spot)
            assert tutor.prompt.saying.reply == read_lines(why, lesson_step.match)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_number_is_written_into_a_sentence(language):
    """Numbers are arguments, read off the position. The face −1 is a name."""
    paths = list((LOCALES / language / "LC_MESSAGES").glob("lesson*.po"))
    assert len(paths) >= 4
    for path in paths:
        with path.open("rb") as file:
            texts = [str(entry.string) for entry in read_po(file) if entry.id]
        assert [text for text in texts if re.search(r"\d", text.replace("−1", ""))] == []


def test_the_sheets_own_examples_are_there():
    assert "“Do you have Hamsters (number 10)?”" in english("go_fish.ask")
    question = beats_with("little_fish.score", Choose)[0].task
    assert [card.value for card in question.show.cards] == [2, 3, 2, 4, 3]
    assert question.truth == 4


def test_the_questions_have_the_answers_that_their_explanations_assume():
    truths = {
        "go_fish.ask": [5],
        "go_fish.draw": [1],
        "go_fish.set": [1],
        "go_fish.end": [4, (0,), (0, 1)],
        "little_fish.flip": [5],
        "little_fish.twin": [0],
        "little_fish.cuttlefish": [False],
        "little_fish.steal": [1],
        "little_fish.die": ["steal_missed", False],
        "little_fish.score": [4, 9],
        "little_fish.last_card": [True, 1],
        "go_fish.empty_hand": [True],
        "little_fish.end": [(0,)],
        "chance.call": [1, 1],
        "chance.luck": [True, False],
        "chance.scales": [6, 10, False],
    }
    assert {id: [read(b.task.truth, b.match) for b in beats_with(id, Choose)] for id in truths} == truths


def test_what_the_lessons_say_in_words_is_so_on_the_table():
    good, poor = (
        flip_odds(lesson_step.match.before(-1).view) for lesson_step in beats_with("chance.luck", Choose)
    )
    assert good.stop_points == 1 and poor.stop_points >= 6
    assert good.safe > good.danger and poor.safe > poor.danger
    (trials,) = beats_with("chance.danger", Trials)
    chances = [experiment(trials.match).bars[0].chance.counted for experiment in trials.task.experiments]
    assert chances == [(11, 65), (16, 64), (21, 63)]
    assert {risk.cards_left for risk in flip_odds(trials.match.view).twins} == {5}
    assert beats_with("go_fish.ask", Say)[-1].position.hands[0].count(10) == 3
    assert len(beats_with("little_fish.steal", Say)[0].event.cards) == 2
    assert "Of the 6 cuttlefish, 5 have come up already." in english("chance.memory")
    assert "The Robot has 77 already, but we finish the round." in english("little_fish.end")
    last_choice = beats_with("little_fish.end", Do)[-1]
    assert (
        last_choice.position.scores[0] + score(last_choice.position.catches[0] + last_choice.position.row)
        < 77
    )
    assert not beats_with("go_fish.whom", Do)[-1].position.hands[1]
    assert all(not lesson_step.position.pond for lesson_step in steps_of(all_lessons()["go_fish.empty_pond"]))
    assert [line for line in english("chance.call") if "rolls, a call of" in line] == [
        f"In 6 rolls, a call of {call} brings about {call * STANDARD_BOX.winning_faces(call)} cards."
        for call in (1, 2, 3)
    ]


def test_a_lesson_with_trials_predicts_then_tries_then_explains():
    levels = {"chance.pocket", "chance.scales", "chance.coach"}
    assert len(CHANCE_LESSONS) == 8 + len(levels)
    for lesson in (lesson for lesson in CHANCE_LESSONS if lesson.id not in levels):
        tasks = [lesson_step.task for lesson_step in steps_of(lesson) if lesson_step.task]
        guess = next(step for step, task in enumerate(tasks) if isinstance(task, Guess))
        trials = next(step for step, task in enumerate(tasks) if isinstance(task, Trials))
        assert guess < trials and isinstance(tasks[trials + 1].show, Results)


@pytest.mark.parametrize("lesson", CHANCE_LESSONS, ids=lambda lesson: lesson.id)
def test_trials_agree_with_the_chance_that_is_shown(lesson):
    times = 800
    for lesson_step in beats_with(lesson.id, Trials):
        for experiment in lesson_step.task.experiments:
            hits = sum(
                len(trial.hits)
                for trial in islice(filter(None, experiment(lesson_step.match).trials(Random(3))), times)
            )
            chance = experiment(lesson_step.match).bars[0].chance
            spread = (chance.value * (1 - chance.value) / times) ** 0.5
            assert abs(Fraction(hits, times) - chance.value) <= 4 * spread


@pytest.mark.parametrize("lesson", RULE_LESSONS, ids=lambda lesson: lesson.id)
def test_every_step_that_waits_shows_a_way_on(lesson):
    for step in range(len(steps_of(lesson))):
        tutor = tutor_at(lesson, step)
        prompt = tutor.prompt
        if not (prompt.actions.next or prompt.actions.points_at_lead or prompt.timing.goes_on_after):
            assert prompt.actions.hint.spot == HINT
            tutor.act(HINT)
            assert (
                tutor.prompt.actions.points_at_lead
                and tutor.prompt.actions.lead in tutor.answering.right_spots
            )


def test_a_script_that_breaks_the_rules_is_refused():
    lesson, stage, line = all_lessons()["little_fish.flip"], deal("1:1"), all_lessons()["go_fish.ask"].title
    with pytest.raises(IllegalMove):
        steps_of(replace(lesson, script=(stage, Do(line, STOP))))
    with pytest.raises(ValueError, match="touch"):
        steps_of(replace(lesson, script=(stage, Do(line, FLIP), Touch(line))))


@pytest.mark.parametrize("is_last", [False, True])
@pytest.mark.parametrize("turn", [0, 1, 2])
def test_staging_leads_to_the_table_that_was_asked_for(turn, is_last):
    catches = ("1:1 1:3 1:4 2:2", "", "5:4")
    position = deal("3:1 cuttlefish 4:4", catches, row=1, turn=turn, is_last=is_last).match().position
    assert [sorted(catch) for catch in position.catches] == [sorted(cards_named(c)) for c in catches]
    assert (position.turn, position.row) == (turn, cards_named("3:1"))
    assert position.deck[:2] == cards_named("cuttlefish 4:4")
    assert (len(position.deck) == 2) == is_last

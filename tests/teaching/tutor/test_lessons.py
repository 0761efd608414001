"""The lessons as data: what they cover, and whether what they say is so."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from random import Random

import pytest
from babel.messages.pofile import read_po
from fish_classroom.teaching.lessons.listing import all_lessons, lesson_for_rule, lesson_named, path_of

from fish_classroom.games.errors import IllegalMove
from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.games.little_fish.cards import score
from fish_classroom.games.little_fish.odds import flip_odds
from fish_classroom.games.record import read_record, write_record
from fish_classroom.games.registry import GAMES
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.resources import LOCALES
from fish_classroom.teaching.guidance import spots
from fish_classroom.teaching.lessons.beats import beats_of
from fish_classroom.teaching.lessons.script import (
    Choose,
    Do,
    Find,
    Guess,
    Results,
    Trials,
    TryForbidden,
    read,
)
from fish_classroom.teaching.lessons.tutor import Tutor, Work
from fish_classroom.teaching.little_fish.staging import cards_named, deal

every_lesson = pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.id)
CHANCE_LESSONS = [lesson for lesson in all_lessons() if lesson.is_about_chance]
TABLE_SPOTS = [
    spots.DECK,
    spots.DISCARD,
    spots.SAFE,
    spots.TWINS,
    spots.CUTTLEFISH,
    *(spot(number) for number in range(3) for spot in (spots.seat, spots.ask)),
    *map(spots.row, range(10)),
    *map(spots.pile, range(1, 14)),
]


def produced(lesson):
    """The rules of the events and refusals that the child is shown."""
    beats = beats_of(lesson)
    return {thing.rule for beat in beats for thing in (beat.event, beat.refused) if thing}


def beats_with(lesson_id, kind):
    return [beat for beat in beats_of(lesson_named(lesson_id)) if isinstance(beat.task, kind)]


def english(lesson_id):
    return [translate(line, "en") for beat in beats_of(lesson_named(lesson_id)) for line in beat.sentences]


def test_the_lessons_show_all_32_rules():
    shown = {(lesson.game.name, rule) for lesson in all_lessons() for rule in produced(lesson)}
    assert shown == {(game.name, rule) for game in GAMES.values() for rule in game.rules}
    assert len(shown) == 32


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_rule_leads_to_a_lesson_that_shows_it(game):
    assert 6 <= sum(not lesson.is_about_chance for lesson in path_of(game.name)) <= 9
    for rule in game.rules:
        assert rule in produced(lesson_for_rule(game.name, rule))
    assert lesson_for_rule(game.name, "no such rule") is None


def test_ids_and_places_are_distinct():
    lessons = all_lessons()
    assert len({lesson.id for lesson in lessons}) == len(lessons)
    assert len({(lesson.game.name, lesson.place) for lesson in lessons}) == len(lessons)


@every_lesson
def test_a_lesson_is_short_and_active_and_its_games_are_real(lesson):
    beats = beats_of(lesson)
    assert len(beats) <= 20
    assert sum(isinstance(beat.task, Do | Find | Choose | Guess | Trials) for beat in beats) >= 3
    for match in {id(beat.match): beat.match for beat in beats}.values():
        assert read_record(write_record(match)).position == match.position


@every_lesson
def test_a_lesson_plays_to_its_end_by_right_answers_after_each_wrong_one(lesson):
    tutor, said = Tutor(lesson, Work(seed=1)), set()
    while not tutor.is_over:
        step, task = tutor.work.step, tutor.beat.task
        said.update(tutor.sentences)
        labels = [option.label for option in tutor.options]
        assert all(translate(label, language) for label in labels for language in LANGUAGES)
        if isinstance(task, Guess):
            tutor.click(tutor.options[0].spot)
        elif isinstance(task, Trials):
            assert not tutor.can_advance
            tutor.run(100)
        for spot in [*(option.spot for option in tutor.options), *TABLE_SPOTS] if task else ():
            trial = Tutor(lesson, Work(seed=1, step=step))
            trial.click(spot)
            if trial.is_mistaken:
                assert trial.work.step == step and not trial.can_advance
                why, question = trial.sentences
                assert why != question == trial.beat.sentences[-1]
                said.add(why)
                for right in trial.right_spots:
                    trial.click(right)
                assert trial.is_solved or trial.work.step == step + 1
            elif isinstance(task, Choose) and trial.takes(spot):
                assert [spot] == list(trial.right_spots)
        for spot in tutor.right_spots if tutor.work.step == step else ():
            tutor.click(spot)
            said.update(tutor.sentences)
        if tutor.work.step == step:
            said.update(tutor.sentences)
            tutor.advance()
        assert tutor.work.step == step + 1
    for sentence in {*said, *tutor.sentences}:
        texts = [translate(sentence, language) for language in LANGUAGES]
        assert all(0 < len(text) <= 75 for text in texts), texts


@every_lesson
def test_every_written_explanation_can_be_reached(lesson):
    for step, beat in enumerate(beats_of(lesson)):
        for spot, why in beat.task.wrong.items() if isinstance(beat.task, Do | Find) else ():
            tutor = Tutor(lesson, Work(seed=1, step=step))
            tutor.click(spot)
            assert tutor.sentences[0] == read(why, beat.match)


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
        "go_fish.deal": [False, 1],
        "go_fish.ask": [1, 2, 5],
        "go_fish.draw": [False, 1],
        "go_fish.set": [0, 0, 1],
        "go_fish.empty_hand": [1],
        "go_fish.empty_pond": [False, False],
        "go_fish.end": [4, (0,), (0, 1)],
        "little_fish.flip": [0, 5, 1],
        "little_fish.twin": [1, 0],
        "little_fish.cuttlefish": [3, False, False, 1],
        "little_fish.steal": ["steal_won", 1],
        "little_fish.die": ["steal_missed", "steal_minus", True],
        "little_fish.score": [4, 9],
        "little_fish.last_card": [True, True, 1],
        "little_fish.end": [False, (0,)],
        "chance.call": [1, 1],
        "chance.luck": [True, False],
    }
    assert {id: [read(b.task.truth, b.match) for b in beats_with(id, Choose)] for id in truths} == truths


def test_what_the_lessons_say_in_words_is_so_on_the_table():
    good, poor = (flip_odds(beat.match.before(-1).view) for beat in beats_with("chance.luck", Choose))
    assert good.danger / good.total < 0.4 and poor.danger > poor.safe
    (trials,) = beats_with("chance.danger", Trials)
    chances = [experiment.chance(trials.match).counted for experiment in trials.task.experiments]
    assert chances == [(11, 65), (16, 64), (21, 63)]
    assert {risk.cards_left for risk in flip_odds(trials.match.view).twins} == {5}
    pair = beats_with("go_fish.deal", Find)[1]
    assert translate(read(pair.task.because, pair.match), "en") == "You have 2 Cats: that is half of a set."
    assert "Of the 6 cuttlefish, 5 have come up already." in english("chance.memory")
    assert "With its catch, the Robot already has 77." in english("little_fish.end")
    last_choice = beats_with("little_fish.end", Do)[-1]
    assert (
        last_choice.position.scores[0] + score(last_choice.position.catches[0] + last_choice.position.row)
        < 77
    )
    assert not beats_with("go_fish.empty_hand", Do)[-1].position.hands[1]
    assert all(not beat.position.pond for beat in beats_of(lesson_named("go_fish.empty_pond")))
    assert [line for line in english("chance.call") if "rolls, a call" in line] == [
        f"In 6 rolls, a call of {call} brings about {call * STANDARD_BOX.winning_faces(call)} cards."
        for call in (1, 2, 3)
    ]


def test_every_chance_lesson_predicts_then_tries_then_explains():
    assert len(CHANCE_LESSONS) == 7
    for lesson in CHANCE_LESSONS:
        tasks = [beat.task for beat in beats_of(lesson) if beat.task]
        guess = next(step for step, task in enumerate(tasks) if isinstance(task, Guess))
        trials = next(step for step, task in enumerate(tasks) if isinstance(task, Trials))
        assert guess < trials and isinstance(tasks[trials + 1].show, Results)


@pytest.mark.parametrize("lesson", CHANCE_LESSONS, ids=lambda lesson: lesson.id)
def test_trials_agree_with_the_chance_that_is_shown(lesson):
    times = 800
    for beat in beats_with(lesson.id, Trials):
        for experiment in beat.task.experiments:
            hits = sum(outcome.hit for outcome in islice(experiment.trials(beat.match, Random(3)), times))
            chance = experiment.chance(beat.match)
            spread = (chance.value * (1 - chance.value) / times) ** 0.5
            assert abs(Fraction(hits, times) - chance.value) <= 4 * spread


@pytest.mark.parametrize("game", GAMES)
def test_help_fades_along_a_path(game):
    first, *_, last = (lesson for lesson in path_of(game) if not lesson.is_about_chance)
    arrows = [beat.task.arrow for beat in beats_of(first) if isinstance(beat.task, Do | Find)]
    assert arrows[0] and not arrows[-1]
    assert not any(beat.task.arrow for beat in beats_of(last) if isinstance(beat.task, Do | Find))


def test_a_script_that_breaks_the_rules_is_refused():
    lesson, stage, line = lesson_named("little_fish.flip"), deal("1:1"), all_lessons()[0].title
    with pytest.raises(IllegalMove):
        beats_of(replace(lesson, script=(stage, Do(line, spots.STOP))))
    with pytest.raises(ValueError, match="allow"):
        beats_of(replace(lesson, script=(stage, TryForbidden(line, spots.FLIP))))


@pytest.mark.parametrize("is_last", [False, True])
@pytest.mark.parametrize("turn", [0, 1, 2])
def test_staging_leads_to_the_table_that_was_asked_for(turn, is_last):
    catches = ("1:1 1:3 1:4 2:2", "", "5:4")
    position = deal("3:1 cuttlefish 4:4", catches, row=1, turn=turn, is_last=is_last).match().position
    assert [sorted(catch) for catch in position.catches] == [sorted(cards_named(c)) for c in catches]
    assert (position.turn, position.row) == (turn, cards_named("3:1"))
    assert position.deck[:2] == cards_named("cuttlefish 4:4")
    assert (len(position.deck) == 2) == is_last

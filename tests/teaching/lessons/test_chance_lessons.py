"""The lessons on the scales, the pocket rule and the coach, and the guesses of the other chance lessons."""

from dataclasses import replace

import pytest

from fish_classroom.games.little_fish.ladder import MOST_FISH, MOST_POINTS, pocket_at, scales_at, suggested
from fish_classroom.games.little_fish.moves import Flip, Stop
from fish_classroom.games.little_fish.odds import flip_odds
from fish_classroom.games.little_fish.worth import Factor
from fish_classroom.games.protocol import Level
from fish_classroom.games.registry import LITTLE_FISH
from fish_classroom.language.catalog import translate
from fish_classroom.storage.progress import Did
from fish_classroom.teaching.guidance.advice import Help
from fish_classroom.teaching.guidance.coach import Quality
from fish_classroom.teaching.guidance.prompt import HINT
from fish_classroom.teaching.guidance.spots import DECK, RowSpot
from fish_classroom.teaching.lessons.facts import Chances, Heaps, read
from fish_classroom.teaching.lessons.rehearsal import steps_of
from fish_classroom.teaching.lessons.state import LessonState
from fish_classroom.teaching.lessons.tasks import Choose, Do, Guess, Say, Trials
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.teaching.little_fish.lessons.deciding import decide
from fish_classroom.teaching.little_fish.reasons import reason_at
from fish_classroom.teaching.little_fish.spots import FLIP, STOP
from fish_classroom.teaching.little_fish.staging import deal
from fish_classroom.teaching.little_fish.verdicts import judge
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


def questions(id):
    return [(place, step) for place, step in steps(id, Do) if step.task.is_question]


def step_named(id, name):
    return next(each for each in enumerate(steps_of(all_lessons()[id])) if each[1].id == name)


def test_the_chance_comes_first_then_the_scales_then_the_shortcut_and_the_coach_last():
    ids = [lesson.id for lesson in course_of(LITTLE_FISH).lessons if lesson.is_about_chance]
    assert ids[:3] == ["chance.count", "chance.compare", "chance.scales"] and ids[-1] == "chance.coach"
    assert translate(all_lessons()["chance.pocket"].summary, "en").startswith("Four fish or six points")
    assert (MOST_FISH, MOST_POINTS) == (4, 6)


@pytest.mark.parametrize("level", Level)
def test_the_scales_are_held_until_she_chooses_and_a_wrong_choice_gets_the_pictures_numbers(level):
    made = set()
    for place, step in questions(f"chance.{level}"):
        view = step.match.view
        right, wrong = (STOP, FLIP) if suggested(view, level) == Stop() else (FLIP, STOP)
        tutor = tutor_at(f"chance.{level}", place)
        assert tutor.prompt.advice.is_held_back and tutor.prompt.advice.odds.level is level
        assert tutor.prompt.actions.lead is None
        assert [option.spot for option in tutor.prompt.actions.choices] == [FLIP, STOP]
        tutor.act(wrong)
        assert tutor.state.place == place and not tutor.prompt.advice.is_held_back
        facts, verdict = (translate(sentence, "en") for sentence in tutor.prompt.saying.reply)
        odds = flip_odds(view)
        counted = f"{len(view.row)} fish" if level is Level.POCKET else f"{odds.danger} of {odds.total} cards"
        assert counted in facts and f" {odds.stop_points} point" in facts
        assert verdict.endswith(f"I would {right.id}.")
        tutor.act(right)
        assert tutor.state.place == place + 1
        made.add(right)
    assert made == {FLIP, STOP}


def test_no_move_beside_a_picture_goes_against_it():
    moves = [step for id in all_lessons() for _, step in steps(id, Do) if isinstance(step.figure, Chances)]
    pointed = [step for step in moves if step.lesson.game is LITTLE_FISH]
    assert len(pointed) > 10
    for step in pointed:
        weighed_by = Level.SCALES if step.figure.level is Level.POCKET else step.figure.level
        assert step.meaning(step.task.spot) == scales_at(step.match.view, weighed_by).needle


@pytest.mark.parametrize(
    ("level", "table"),
    [
        (Level.SCALES, deal("1:2 6:3 8:1", row=3)),
        (Level.COACH, deal("1:2 6:2 8:1 3:3", catches=("5:1", "7:4 2:4 9:4 4:3"), row=3)),
        (Level.POCKET, deal("6:4 1:2", row=2)),
    ],
    ids=["level", "barely tipped by a weight", "the rule misses"],
)
def test_a_question_that_would_fault_a_fair_choice_is_refused(level, table):
    with pytest.raises(ValueError, match="either"):
        steps_of(replace(all_lessons()["chance.scales"], script=[table, decide(level)]))


def test_counting_beads_does_not_give_away_the_question_that_follows():
    tutor = tutor_at("chance.scales", step_named("chance.scales", "scales.add_up")[0])
    tutor.act(*tutor.answering.right_spots)
    assert tutor.answering.is_solved and tutor.prompt.advice.is_held_back


def test_a_risky_card_shows_what_it_would_take_and_is_no_mistake(tmp_path):
    driver = Driver(tmp_path)
    tutor = tutor_at("chance.scales", questions("chance.scales")[1][0])
    driver.begin(tutor)
    driver.click("number.risky.6")
    assert any("You would lose 4 points" in text for text in driver.texts)
    assert {spot for spot in tutor.shown.lit if isinstance(spot, RowSpot)} == {RowSpot(1)}
    assert tutor.prompt.advice.is_held_back and not tutor.answering.mistakes
    driver.click("scales.stop")
    assert tutor.pupil.recorded == [(Did.RIGHT, "chance.scales")]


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
    tutor = tutor_at("chance.pocket", questions("chance.pocket")[0][0])
    for spot in clicks:
        tutor.act(spot)
    assert tutor.pupil.recorded == [(did, "chance.pocket") for did in recorded]


def test_the_scales_lesson_shows_what_its_words_say():
    _, most_safe, long_row = (step.match.view for _, step in questions("chance.scales"))
    assert reason_at(most_safe, Level.SCALES) == "safe_but_costly"
    assert (len(long_row.row), flip_odds(long_row).stop_points) == (4, 1)
    level = scales_at(step_named("chance.scales", "scales.is_one_wrong")[1].match.view, Level.SCALES)
    assert level.win == level.lose > 0


def test_the_pocket_rule_is_drawn_from_where_the_scales_tip_and_is_shown_to_miss():
    watched = [step for _, step in steps("chance.pocket", Do) if not step.task.is_question]
    rows = [(*pocket_at(step.match.view)[:2], step.task.spot) for step in watched]
    assert rows == [(2, 2, FLIP), (3, 3, FLIP), (MOST_FISH, 5, STOP), (1, 3, FLIP), (2, MOST_POINTS, STOP)]
    assert all(step.figure == Chances(Level.SCALES, shows_reason=True) for step in watched)
    owned, missed = (
        step_named("chance.pocket", f"pocket.{name}")[1].match.view for name in ("nothing_to_lose", "misses")
    )
    assert (reason_at(owned, Level.POCKET), reason_at(missed, Level.POCKET)) == (
        "worthless_row",
        "misses_flip",
    )
    assert flip_odds(missed).safe == 1


def test_the_pocket_lesson_never_marks_its_own_rule_wrong():
    asked = questions("chance.pocket")
    assert asked
    for _, step in asked:
        fish, points = pocket_at(step.match.view)[:2]
        assert step.task.spot == (STOP if fish >= MOST_FISH or points >= MOST_POINTS else FLIP)


def counted(heaps):
    """The risky cards and all the cards that each heap shows."""
    return [(sum(card.species in heap.risky for card in heap.cards), len(heap.cards)) for heap in heaps.heaps]


def test_comparing_is_explained_by_taking_the_small_deck_twice():
    shown = [
        counted(step.figure) for _, step in steps("chance.compare", Say) if isinstance(step.figure, Heaps)
    ]
    assert shown == [[(3, 6), (4, 12)], [(6, 12), (4, 12)], [(6, 12), (4, 12)]]


@pytest.mark.parametrize(
    ("number", "asked", "answer", "solved"),
    [
        (0, [(2, 8), (2, 4)], "Deck 2", [(2, 8), (4, 8)]),
        (1, [(2, 5), (4, 10)], "They are alike", [(4, 10), (4, 10)]),
        (2, [(5, 8), (1, 4)], "Deck 1", [(5, 8), (2, 8)]),
    ],
)
def test_the_decks_are_made_equal_only_once_she_has_compared_them(number, asked, answer, solved):
    tutor = tutor_at("chance.compare", steps("chance.compare", Choose)[number][0])
    buttons = {translate(option.label, "en"): option.spot for option in tutor.prompt.actions.options}
    right = buttons.pop(answer)
    for wrong in buttons.values():
        tutor.act(wrong)
        assert tutor.answering.is_mistaken and counted(tutor.figure) == asked
    tutor.act(right)
    assert tutor.answering.is_solved and counted(tutor.figure) == solved


def test_the_coach_lesson_shows_the_weights_that_it_names():
    views = [step.match.view for _, step in steps("chance.coach", Do)]
    assert [[weight.factor for weight in scales_at(view, Level.COACH).weights] for view in views] == [
        [Factor.STEAL],
        [Factor.DECK],
        [Factor.STANDING],
    ]
    assert scales_at(views[0], Level.SCALES).is_close
    assert reason_at(views[-1], Level.COACH) == "ahead"


def test_a_good_choice_and_a_poor_one_are_so_by_the_tables_verdict():
    flips = (step.match.before(-1) for _, step in steps("chance.luck", Choose))
    verdicts = [judge(match.view, Flip(), match.deal.players, Level.SCALES).quality for match in flips]
    assert verdicts == [Quality.GOOD, Quality.POOR]


@pytest.mark.parametrize(
    ("id", "number", "answer", "chances"),
    [
        ("chance.count", 0, "About 30", [0.3]),
        ("chance.compare", 0, "Deck 1", [0.5, 0.33]),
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


def test_a_hint_keeps_the_reason_for_her_mistake_in_sight():
    tutor = tutor_at("chance.scales", step_named("chance.scales", "scales.add_up")[0])
    tutor.act(HINT)
    assert [each.id for each in tutor.prompt.saying.reply] == ["lesson.follow_arrow"]
    tutor.act(tutor.step.question.spots[0])
    reason = tutor.prompt.saying.reply
    tutor.act(HINT)
    assert tutor.prompt.saying.reply == reason and reason[0].id == "lesson_chance.scales.one_string"


def test_the_lesson_on_danger_shows_no_scales_since_home_may_offer_it_before_them():
    figures = [step.figure for step in steps_of(all_lessons()["chance.danger"])]
    assert {figure.help for figure in figures if isinstance(figure, Chances)} == {Help.CHANCE}


def test_the_ring_is_on_her_when_a_lesson_says_that_it_is_her_turn():
    for id, name in (("go_fish.whom", "whom.someone"), ("go_fish.empty_hand", "empty_hand.where")):
        assert step_named(id, name)[1].actor == 0


def test_a_hint_never_sets_the_reason_against_a_wrong_face_beside_the_right_one():
    tutor = tutor_at("chance.call", step_named("chance.call", "steal.mark_faces")[0])
    tutor.act(RowSpot(1))
    tutor.act(HINT)
    assert [each.id for each in tutor.prompt.saying.reply] == ["lesson.follow_arrow"]


def test_each_call_is_pictured_by_as_many_faces_as_its_chance_counts():
    ((_, step),) = steps("chance.call", Trials)
    bars = [experiment(step.match).bars[0] for experiment in step.trials]
    assert [len(bar.faces) for bar in bars] == [bar.chance.counted[0] for bar in bars] == [5, 3, 2]

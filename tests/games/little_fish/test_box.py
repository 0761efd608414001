import json
from math import isfinite

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fish_classroom import explain
from fish_classroom.games.little_fish.box import QUICK_BOX, STANDARD_BOX, Box, write_box
from fish_classroom.games.little_fish.game import LittleFish
from fish_classroom.games.little_fish.ladder import suggested, weigh
from fish_classroom.games.little_fish.moves import Pass, Steal
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Level, Skill
from fish_classroom.games.record import read_record, write_record
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.teaching.guidance.problems import RECORD_ERRORS, problem
from tests.boxes import BOXES, NOTABLE, ONLY_MINUS
from tests.little_fish_views import played
from tests.staging import example

QUICK = {"species": 8, "values": [1, 2, 3], "cuttlefish": 2, "die": [-1, 1, 1, 2, 3, 3]}


def fresh_record(box):
    return write_record(Match.replay(Deal(LittleFish(box), ("", ""), 1, 7)))


def refusal(record):
    with pytest.raises(RECORD_ERRORS) as refused:
        read_record(record)
    assert len({translate(problem(refused.value), language) for language in LANGUAGES}) == len(LANGUAGES)
    return getattr(refused.value, "reason", refused.value).cause


@given(BOXES, st.lists(st.sampled_from(Skill), min_size=2, max_size=4), st.integers(0, 999))
def test_any_robots_finish_a_game_that_its_record_replays(box, skills, seed):
    match = played(skills, seed, 25, box)
    assert match.position.box == box and max(match.position.scores) >= 25
    again = read_record(json.loads(json.dumps(write_record(match))))
    assert (again.game, again.position) == (match.game, match.position)


@pytest.mark.parametrize("box", NOTABLE)
def test_every_moment_gets_legal_advice_in_words(box):
    game = played([Skill.COACH, Skill.BEGINNER, Skill.FAIR], 3, box=box)
    for match in map(game.before, range(len(game.turns))):
        assert all(suggested(match.view, level) in match.legal for level in Level)
        assert len(match.legal) == 1 or all(map(isfinite, weigh(match.view).worth.values()))
    told = explain(write_record(game.before(2)), "en")
    assert told["advice"]["move"] in told["legal"]


def test_the_coach_never_rolls_a_die_that_can_only_cost_her():
    games = [played([Skill.COACH] * 2, seed, box=ONLY_MINUS) for seed in range(10)]
    moves = [turn.move for game in games for turn in game.turns if turn.before.catches[turn.before.turn]]
    assert Pass() in moves and not any(isinstance(move, Steal) for move in moves)


def test_only_another_box_raises_the_format():
    quick, standard = fresh_record(QUICK_BOX), fresh_record(STANDARD_BOX)
    assert (quick["format"], quick["box"], len(quick["decks"][0])) == (2, QUICK, 26)
    assert standard["format"] == 1 and "box" not in standard


def test_a_box_may_list_its_numbers_in_any_order():
    box = QUICK | {"values": [3, 1, 2], "die": [3, 3, 2, 1, 1, -1]}
    assert read_record(fresh_record(QUICK_BOX) | {"box": box}).game == LittleFish(QUICK_BOX)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"species": 5}, "out_of_range"),
        ({"species": 11}, "out_of_range"),
        ({"species": 8.0}, "not_whole"),
        ({"cuttlefish": -1}, "out_of_range"),
        ({"cuttlefish": 9}, "out_of_range"),
        ({"values": [1]}, "box.value_count"),
        ({"values": [1] * 7}, "box.value_count"),
        ({"values": [1, 2, 5]}, "box.value"),
        ({"values": [True, 2, 3]}, "box.value"),
        ({"values": "123"}, "not_list"),
        ({"die": [1] * 5}, "box.face_count"),
        ({"die": [0, 1, 1, 2, 3, 3]}, "box.face"),
        ({"cuttlefish": 3}, "deck_size"),
        ({"values": [1, 2, 4]}, "deck_cards"),
    ],
)
def test_a_bad_box_is_refused_with_its_cause(change, cause):
    assert refusal(fresh_record(QUICK_BOX) | {"box": QUICK | change}) == cause


def test_the_format_and_the_box_must_agree():
    standard = fresh_record(STANDARD_BOX)
    other_die = write_box(STANDARD_BOX) | {"die": [1] * 6}
    assert refusal(standard | {"box": other_die}) == "box.old_format"
    assert refusal(standard | {"format": 2}) == "missing_key"
    assert refusal(standard | {"format": 2, "box": "quick"}) == "box.not_object"
    assert refusal(standard | {"format": 3}) == "newer_format"
    assert refusal(example("go-fish-clues") | {"format": 2}) == "newer_format"
    for harmless in (write_box(STANDARD_BOX), "on the top shelf"):
        assert read_record(standard | {"box": harmless}).game == LittleFish()


def test_a_roll_must_be_a_face_of_the_boxs_die():
    record = write_record(played([Skill.BEGINNER] * 2, 1, box=Box(6, (2, 3), 8, (1,) * 6)))
    assert refusal(record | {"box": record["box"] | {"die": [-1, 2, 2, 2, 3, 3]}}) == "no_such_face"

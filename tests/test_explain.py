"""The public `explain`, on good and bad records."""

import copy
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fish_classroom import explain
from fish_classroom.games.record import read_record
from fish_classroom.language.catalog import LANGUAGES
from tests.staging import EXAMPLES, ROOT, example


def unordered(entries):
    return sorted(entries, key=lambda entry: sorted((k, v) for k, v in entry.items() if k not in TOLERANCE))


TOLERANCE = {"chance": 0.03, "points": 0.006, "flip_points": 0.006}


def assert_matches(found, expected, key=""):
    if isinstance(expected, dict):
        for inner, value in expected.items():
            assert_matches(found[inner], value, inner)
    elif isinstance(expected, list) and expected and isinstance(expected[0], dict):
        for pair in zip(unordered(found), unordered(expected), strict=True):
            assert_matches(*pair)
    elif key in TOLERANCE and expected not in (0, 1):
        assert found == pytest.approx(expected, abs=TOLERANCE[key])
    else:
        assert found == expected


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_every_example_gives_its_stated_answer(path, language):
    record = example(path.stem)
    untouched = copy.deepcopy(record)
    answer = explain(record, lang=language)
    assert_matches(answer, record["expected"])
    assert record == untouched
    assert json.loads(json.dumps(answer)) == answer == explain(record, lang=language)
    if answer["over"]:
        assert answer["advice"] is None
    else:
        assert answer["advice"]["move"] in answer["legal"]
        assert answer["advice"]["why"].endswith((".", "!"))


def flips_and_stops():
    """Every choice between the two in a whole match."""
    whole = example("little-fish-whole-match")
    for length in range(0, len(whole["moves"]), 2):
        record = {**whole, "moves": whole["moves"][:length]}
        if {"do": "stop"} in explain(record, level="pocket")["legal"]:
            yield record


def test_each_level_stops_by_its_own_rule_and_changes_only_the_advice():
    moves = set()
    for record in flips_and_stops():
        pocket, scales, coach = (explain(record, level=level) for level in ("pocket", "scales", "coach"))
        assert coach == explain(record)
        assert pocket | {"advice": None} == scales | {"advice": None} == coach | {"advice": None}
        odds, fish = pocket["odds"], len(read_record(record).position.row)
        risky, points = odds["twin"] + odds["cuttlefish"], odds["stop_points"]
        stops = points > 0 and risky > 0 and (fish >= 4 or points >= 6 or odds["safe"] == 0)
        assert pocket["advice"]["move"] == {"do": "stop" if stops else "flip"}
        win, lose = (scales["advice"]["scales"][pan] for pan in ("win", "lose"))
        assert win - lose == pytest.approx((odds["safe"] + risky) * (odds["flip_points"] - points), abs=0.01)
        assert win == lose or scales["advice"]["move"] == {"do": "stop" if lose > win else "flip"}
        assert pocket["advice"]["scales"] == {"win": win, "lose": lose} and "scales" not in coach["advice"]
        own, other = (lose, win) if stops else (win, lose)
        misses = 4 * own < 3 * other
        assert [each["advice"]["misses"] for each in (pocket, scales, coach)] == [misses, False, False]
        assert ("помиляється" in pocket["advice"]["why"]) == misses
        if risky and points:
            assert {str(risky), str(odds["safe"] + risky)} <= set(re.findall(r"\d+", scales["advice"]["why"]))
        moves.add((pocket["advice"]["move"]["do"], scales["advice"]["move"]["do"]))
    assert len(moves) == 4


@pytest.mark.parametrize(
    ("language", "words"), [("en", "misses here"), ("uk", "помиляється"), ("ru", "ошибается")]
)
@pytest.mark.parametrize(
    ("name", "move", "scales", "counts"),
    [
        ("lf-pocket-flip-nothing-to-gain", "flip", {"win": 0, "lose": 16}, ["4", "5"]),
        ("lf-pocket-too-risky-1-card", "stop", {"win": 18, "lose": 2}, ["1", "11"]),
    ],
)
def test_the_pocket_rule_keeps_its_move_and_says_that_it_misses(name, move, scales, counts, language, words):
    record = json.loads((ROOT / f"tests/coach_cases/{name}.json").read_text(encoding="utf-8"))
    pocket, weighed = (explain(record, language, level)["advice"] for level in ("pocket", "scales"))
    assert words in pocket.pop("why")
    assert pocket == {"move": {"do": move}, "scales": scales, "misses": True}
    assert weighed["move"] != pocket["move"]
    assert re.findall(r"\d+", weighed["why"])[:2] == counts


@pytest.mark.parametrize("level", ["pocket", "scales", "coach"])
def test_a_steal_has_no_scales_and_never_misses(level):
    advice = explain(example("little-fish-steal"), level=level)["advice"]
    assert (advice.keys(), advice["misses"]) == ({"move", "why", "misses"}, False)


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="pocket, scales, coach"):
        explain(example("little-fish-steal"), level="fractions")


def nested(depth):
    return [nested(depth - 1)] if depth > 1 else []


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("go-fish-clues", {"format": 2}, "newer format"),
        ("go-fish-clues", {"format": True}, "whole number"),
        ("go-fish-clues", {"game": "chess"}, "'chess' is unknown"),
        ("go-fish-clues", {"players": ["a"] * 5}, "seats 2 to 4"),
        ("go-fish-clues", {"players": ["a", 7, "c"]}, "must be text"),
        ("go-fish-clues", {"first": 3}, "from 0 to 2"),
        ("go-fish-clues", {"kinds": 5}, "from 6 to 13"),
        ("go-fish-clues", {"deck": [1] * 23}, "must be 24"),
        ("go-fish-clues", {"deck": [1] * 24}, "card 1 in the deck: 24"),
        ("go-fish-clues", {"deck": [7] * 24}, "no card 7"),
        ("go-fish-clues", {"moves": [{"do": "ask", "from": 1, "kind": 6}]}, r"Move 1 .*\(ask\)"),
        ("go-fish-clues", {"moves": [{"do": "flip"}]}, "Move 1 .* no move 'flip'"),
        ("go-fish-clues", {"moves": [{"do": "ask", "from": 1}]}, '"kind" is missing'),
        ("go-fish-clues", {"moves": [0] * 10_001}, "too many moves"),
        ("go-fish-clues", {"extra": nested(20)}, "too deep"),
        ("little-fish-steal", {"target": 0}, "1 or more"),
        ("little-fish-steal", {"decks": []}, "Round 1 has begun"),
        ("little-fish-steal", {"moves": [{"do": "flip"}, {"do": "pass"}]}, r"Move 2 .*\(steal_pass\)"),
        ("little-fish-second-round", {"decks": example("little-fish-steal")["decks"]}, "Round 2 has begun"),
        ("little-fish-whole-match", {"decks": example("little-fish-steal")["decks"]}, "Round 2 has begun"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(name, change, cause):
    record = {**example(name), **change}
    with pytest.raises(ValueError, match=cause):
        explain(record, lang="en")
    for language in ("uk", "ru"):
        with pytest.raises(ValueError, match=r"[а-я]{4}"):
            explain(record, lang=language)


@pytest.mark.parametrize(
    "extra",
    [{"seed": "x"}, {"ahead": 5}, {"ahead": {"luck": {"a": 1}}}, {"table": []}, {"extra": nested(19)}],
)
def test_other_keys_change_nothing(extra):
    record = example("little-fish-steal")
    assert explain({**record, **extra}) == explain(record)


def test_a_huge_target_is_a_game_like_any_other():
    assert explain({**example("little-fish-stop-or-flip"), "target": 10**400})["odds"]["safe"] == 24


JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-2, 14) | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=300)
@given(st.sampled_from(["go-fish-clues", "little-fish-second-round"]), st.data())
def test_any_damage_gives_an_answer_or_a_clear_refusal(name, data):
    record = holder = {key: value for key, value in example(name).items() if key != "expected"}
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not isinstance(holder[key], dict | list) or not data.draw(st.integers(0, 3)):
            break
        holder = holder[key]
    if data.draw(st.booleans()):
        holder[key] = data.draw(JSON_VALUES)
    else:
        del holder[key]
    try:
        assert explain(record, lang="uk")["legal"]
    except ValueError as refusal:
        assert any("а" <= letter <= "я" for letter in str(refusal))

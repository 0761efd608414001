import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fish_classroom.language.catalog import translate
from fish_classroom.teaching.guidance.chance import Chance


def told(chance):
    return [translate(words, "en") for words in (chance.word, chance.count)]


@pytest.mark.parametrize(
    ("chance", "expected"),
    [
        (Chance.out_of(21, 63), ["unlikely", "21 out of 63"]),
        (Chance.out_of(3, 6), ["about even", "3 out of 6"]),
        (Chance.about(0.996), ["likely", "more than 9 out of 10"]),
        (Chance.about(0.004), ["unlikely", "less than 1 out of 10"]),
        (Chance.about(0.42), ["about even", "about 4 out of 10"]),
        (Chance.about(1.0), ["certain", "10 out of 10"]),
        (Chance.out_of(0, 5), ["impossible", "0 out of 5"]),
    ],
)
def test_a_chance_as_a_word_and_as_a_count(chance, expected):
    assert told(chance) == expected


@given(st.floats(0, 1, exclude_min=True, exclude_max=True) | st.floats(0.98, 0.999) | st.floats(0.001, 0.02))
def test_what_is_not_certain_never_reads_or_looks_certain(value):
    chance = Chance.about(value)
    assert not re.search(r"impossible|certain|\b(0|10) out", " ".join(told(chance)))
    assert 0 < chance.picture[0] < 10

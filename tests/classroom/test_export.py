import csv
import io
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fish_classroom.classroom.class_list import ClassList
from fish_classroom.language.catalog import LANGUAGES
from fish_classroom.language.typed import tidy
from fish_classroom.storage.progress import Progress
from fish_classroom.teaching.registry import all_lessons

TWIN = "little_fish.twin"
IDEA = next(lesson.id for lesson in all_lessons().values() if lesson.is_about_chance)
OLIA = Progress(Counter({IDEA: 2, "gone": 1}), Counter({TWIN: 2}), Counter({TWIN: 3, IDEA: 1}))
TARAS = Progress(right=Counter({TWIN: 1, "later": 4}), wrong=Counter({TWIN: 4}))
RISKY = [
    "=1+1",
    "+7",
    "-x",
    "@a",
    "1-2",
    "007",
    "May 5",
    "TRUE",
    "Разом",
    "Name",
    "1. Оля",
    "Lee, Ann",
    '"Ян"',
]


def cells(content):
    return list(csv.reader(io.StringIO(content.decode("utf-16")), csv.excel_tab))


def test_the_hardest_topic_comes_first_with_its_true_counts():
    counts = [(tally.topic.id, *tally[1:]) for tally in hardest_first([OLIA, TARAS, Progress()])]
    assert counts == [(TWIN, 7, 10, 2, 2), (IDEA, 1, 1, 1, 1), ("later", 0, 4, 0, 1)]


def test_the_export_has_a_row_for_each_child_and_a_total():
    header, *rows = cells(export([("Оля", OLIA), ("Тарас", TARAS)], "en"))
    assert len(header) == 10
    assert header[-2:] == ["Other — later: wrong", "Other — later: first tries"]
    assert rows == [
        ["Оля", "1", "4", "6", "3", "5", "1", "1", "0", "0"],
        ["Тарас", "0", "4", "9", "4", "5", "0", "0", "0", "4"],
        ["Total", "1", "8", "15", "7", "10", "1", "1", "0", "4"],
    ]


def test_no_name_becomes_a_formula_or_a_date():
    rows = cells(export([(name, OLIA) for name in RISKY], "uk"))
    assert [row[0] for row in rows[1:-1]] == ["'" + name for name in RISKY]


@pytest.mark.parametrize("language", LANGUAGES)
@given(st.lists(st.sampled_from([*RISKY, "Оля"]) | st.text(max_size=20).map(tidy).filter(bool), min_size=1))
def test_the_export_reads_back_to_the_same_names(tmp_path_factory, language, names):
    path = tmp_path_factory.getbasetemp() / "export.csv"
    path.write_bytes(export([(name, OLIA) for name in names], language))
    assert ClassList.from_file(path).names == names

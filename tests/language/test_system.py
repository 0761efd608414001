import pytest

from fish_classroom.language.catalog import translate
from fish_classroom.language.order import name_order
from fish_classroom.language.system import language_named, system_language


@pytest.mark.parametrize("name", ["uk", "uk-UA", "uk_UA.UTF-8", "Ukrainian_Ukraine", "ua", "UK"])
def test_a_language_is_known_by_any_spelling(name):
    assert language_named(name) == "uk"


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "C"}, "uk"),
        ({"LANG": "de_DE.UTF-8"}, "uk"),
        ({"LANG": "en_GB.UTF-8"}, "en"),
        ({"LANG": "en_US", "LC_ALL": "ru_UA.UTF-8"}, "ru"),
        ({"LANG": "de_DE", "LANGUAGE": "de:en"}, "en"),
    ],
)
def test_the_first_start_follows_the_system_or_else_speaks_ukrainian(variables, language, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language
    assert [translate(-12_345, each) for each in ("uk", "en")] == ["−12\xa0345", "−12,345"]


@pytest.mark.parametrize(
    ("language", "names"),
    [
        (
            "uk",
            ["Анна", "Гнат", "Ґор", "Дар’я", "Емма", "Єва", "Зоя", "Ирина", "Ілля", "Їва", "Йосип", "Ann"],
        ),
        ("ru", ["Алёна", "Алеся", "Егор", "Ёлка", "Жанна", "Эдик", "Яна"]),
        ("en", ["ann", "Émile", "Zoe", "Анна"]),
    ],
)
def test_names_sort_in_the_order_of_the_alphabet(language, names):
    backwards = names[::-1]
    assert sorted(backwards, key=lambda name: name_order(name, language)) == names

import subprocess
import sys

import pytest

from fish_classroom.language import system
from fish_classroom.language.catalog import translate
from fish_classroom.language.order import name_order
from fish_classroom.language.system import language_named, system_language


def pretend(monkeypatch, platform, variables):
    monkeypatch.setattr(sys, "platform", platform)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))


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
    pretend(monkeypatch, "linux", variables)
    assert system_language() == language
    assert [translate(-12_345, each) for each in ("uk", "en")] == ["−12\xa0345", "−12,345"]


@pytest.mark.parametrize(
    ("variables", "listed", "language"),
    [
        ({}, '(\n    "ru-UA",\n    "en-GB"\n)', "ru"),
        ({}, '(\n    "zh-Hans-UA",\n    en,\n    uk\n)', "en"),
        ({}, '(\n    "de-RU"\n)', "uk"),
        ({}, "", "uk"),
        ({"LANG": "C.UTF-8"}, "(\n    en\n)", "en"),
        ({"LANG": "ru_RU.UTF-8"}, "(\n    en\n)", "ru"),
    ],
)
def test_macos_with_no_lang_follows_its_list_of_languages(variables, listed, language, monkeypatch):
    pretend(monkeypatch, "darwin", variables)
    monkeypatch.setattr(system, "_READ_MACOS_LANGUAGES", (sys.executable, "-c", f"print({listed!r})"))
    assert system_language() == language


@pytest.mark.parametrize(
    "command", [("no-such-program",), (sys.executable, "-c", "import time; time.sleep(9); print('en')")]
)
def test_a_macos_that_does_not_answer_gets_ukrainian(command, monkeypatch):
    pretend(monkeypatch, "darwin", {})
    monkeypatch.setattr(system, "_READ_MACOS_LANGUAGES", command)
    monkeypatch.setattr(system, "_MACOS_PATIENCE_SECONDS", 0.1)
    assert system_language() == "uk"


@pytest.mark.parametrize(("platform", "variables"), [("linux", {}), ("darwin", {"LANG": "uk_UA"})])
def test_no_other_start_waits_for_a_program(platform, variables, monkeypatch):
    pretend(monkeypatch, platform, variables)
    monkeypatch.delattr(subprocess, "Popen")
    assert system_language() == "uk"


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

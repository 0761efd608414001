"""The catalogs are whole, agree with each other, and hold nothing that the code does not use."""

import ast
import re
from functools import cache
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from fish_classroom.drawing.typeset import font
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.language.message import Message
from fish_classroom.language.names import counted_animals, points
from fish_classroom.resources import LOCALES
from tests.staging import ROOT

DOMAINS = sorted({path.stem for path in LOCALES.glob("*/LC_MESSAGES/*.po")})
PLURAL_FORMS = {"uk": 3, "ru": 3, "en": 2}


@cache
def entries(language, domain):
    with (LOCALES / language / "LC_MESSAGES" / f"{domain}.po").open("rb") as file:
        catalog = read_po(file, abort_invalid=True)
    assert not catalog.obsolete
    assert catalog.num_plurals == PLURAL_FORMS[language]
    return {entry.id[0] if entry.pluralizable else entry.id: entry for entry in catalog if entry.id}


def forms(entry):
    return list(entry.string) if entry.pluralizable else [entry.string]


def placeholders(text):
    return frozenset(name for _, name, _, _ in Formatter().parse(text) if name is not None)


@cache
def source_nodes():
    paths = (ROOT / "fish_classroom").rglob("*.py")
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]


def id_patterns(node):
    """What an expression may come to, as regular expressions."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return [re.escape(node.value)]
    if isinstance(node, ast.JoinedStr):
        parts = (
            re.escape(part.value) if isinstance(part, ast.Constant) else r"[\w.]+" for part in node.values
        )
        return ["".join(parts)]
    if isinstance(node, ast.IfExp):
        return id_patterns(node.body) + id_patterns(node.orelse)
    return []


def message_calls():
    calls = (node for node in source_nodes() if isinstance(node, ast.Call))
    return [call for call in calls if getattr(call.func, "id", "") == "Message"]


def english():
    return {id: entry for domain in DOMAINS for id, entry in entries("en", domain).items()}


@pytest.mark.parametrize("domain", DOMAINS)
def test_every_language_has_every_entry_in_full(domain):
    for language in LANGUAGES:
        assert entries(language, domain).keys() == entries("en", domain).keys()
        for id, entry in entries(language, domain).items():
            model = entries("en", domain)[id]
            assert id.startswith(domain + ".")
            assert not entry.fuzzy, id
            assert len(forms(entry)) == (PLURAL_FORMS[language] if model.pluralizable else 1), id
            assert all(form.strip() for form in forms(entry)), id
            assert {placeholders(form) for form in forms(entry)} == {placeholders(forms(model)[0])}, id


def test_no_entry_is_missing_or_lacks_an_argument():
    known, faults = english(), []
    for call in message_calls():
        given = {keyword.arg for keyword in call.keywords}
        for pattern in id_patterns(call.args[0]):
            found = [id for id in known if re.fullmatch(pattern, id)]
            if not found:
                faults.append(f"missing: {pattern}")
            elif len(found) == 1 and None not in given:
                entry = known[found[0]]
                needed = placeholders(forms(entry)[0]) | ({"count"} if entry.pluralizable else set())
                faults += [f"{found[0]} needs {name}" for name in needed - given]
    assert faults == []


def test_no_entry_is_stale():
    named = {pattern for node in source_nodes() for pattern in id_patterns(node)}
    used = re.compile("|".join(pattern for pattern in named if re.match(r"[a-z_]+(\\\.|\[)", pattern)))
    assert [id for id in english() if not used.fullmatch(id)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_text_keeps_to_its_alphabet_and_to_our_font(language):
    foreign = {"uk": "ыэъё", "ru": "іїєґ", "en": ""}[language]
    texts = [
        form for domain in DOMAINS for entry in entries(language, domain).values() for form in forms(entry)
    ]
    assert [text for text in texts if re.search(r"\w'\w", text)] == []
    # A sentence may name the other language's letters, but never spell a word with them.
    assert [text for text in texts if foreign and re.search(rf"\w[{foreign}]|[{foreign}]\w", text)] == []
    face = font(20, False)
    missing = bytes(face.getmask("\U0010ffff"))
    assert [letter for letter in set("".join(texts)) - {"\n"} if bytes(face.getmask(letter)) == missing] == []


@pytest.mark.parametrize(
    ("count", "uk", "ru", "en"),
    [
        (0, "балів", "очков", "points"),
        (1, "бал", "очко", "point"),
        (2, "бали", "очка", "points"),
        (5, "балів", "очков", "points"),
        (11, "балів", "очков", "points"),
        (21, "бал", "очко", "points"),
        (22, "бали", "очка", "points"),
        (111, "балів", "очков", "points"),
    ],
)
def test_plurals(count, uk, ru, en):
    assert [translate(points(count), language) for language in LANGUAGES] == [
        f"{count} {w}" for w in (uk, ru, en)
    ]


def test_counted_animals():
    told = [translate(counted_animals(10, 2), language) for language in LANGUAGES]
    assert told == ["2 Хом’ячки", "2 Хомячка", "2 Hamsters"]


def test_a_name_stays_text():
    assert translate(Message("table.win", name="{name} %s {0}"), "en") == "{name} %s {0} wins!"

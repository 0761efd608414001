"""The catalogs are whole, agree with each other, and hold nothing that the code does not use."""

import re
from functools import cache
from string import Formatter

import pytest
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from fish_classroom.drawing.typeset import font
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.language.message import Message
from fish_classroom.language.names import counted_animals, points
from fish_classroom.resources import LOCALES
from tests.language.message_ids import Reader, families, forms_for_her
from tests.source import Source, package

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


def mismatches(reader, needs):
    """`needs` has the names of each entry's arguments."""
    uses = set(reader.uses())
    uses |= {use._replace(id=id) for use in uses for id in forms_for_her(use) if id in needs}
    faults = {f"stale: {id}" for id in needs.keys() - {use.id for use in uses}}
    for id, given in uses:
        if id not in needs:
            faults.add(f"missing: {id}")
        elif given is not None:
            faults |= {f"{id} needs {name}" for name in needs[id] - given}
    return sorted(faults)


def test_the_code_and_the_catalogs_have_the_same_ids():
    needs = {
        id: placeholders(forms(entry)[0]) | ({"count"} if entry.pluralizable else set())
        for id, entry in english().items()
    }
    listed = families()
    reader = Reader(package(), listed)
    assert mismatches(reader, needs) == []
    assert listed.keys() - reader.families_met == set(), "no f-string needs these lines of `families`"


@pytest.mark.parametrize(
    ("code", "faults"),
    [
        ('Message("a.x"); told("a.y", name=f)', []),
        ('Message("a.x"); button("a.y")', ["stale: a.y"]),
        ('Message("a.x" if one else "a.y")', ["a.y needs name"]),
        ('Message(f"a.{kind}", name=name)', ["missing: a.z", "stale: a.y"]),
        ('for end in ("x", "y", "w"): Message(f"a.{end}", name=name)', ["missing: a.w"]),
        ('def f(id): Message(id)\nf("a.x"); f(id="a.w")', ["missing: a.w", "stale: a.y"]),
    ],
)
def test_a_planted_mismatch_is_found(code, faults):
    reader = Reader(Source({"a.py": code}), {"a.{}": ["x", "z"]})
    assert mismatches(reader, {"a.x": set(), "a.y": {"name"}}) == faults


@pytest.mark.parametrize(
    ("code", "faults"),
    [
        ('Message("a.x", name=name, target=target)', []),
        ('Message("a.x", name=name)', ["a.x.you needs target", "stale: a.x.to_you"]),
    ],
)
def test_a_form_for_her_is_used_only_with_its_argument(code, faults):
    needs = {"a.x": {"name"}, "a.x.you": {"target"}, "a.x.to_you": {"name"}}
    assert mismatches(Reader(Source({"a.py": code}), {}), needs) == faults


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ('Message(f"b.{kind}.title")', 'Add the line `"b.{}.title": VALUES,`'),
        ('Message("b." + kind)', "Write a string or an f-string"),
    ],
)
def test_an_id_that_cannot_be_read_says_what_to_do(code, advice):
    with pytest.raises(LookupError, match=f"a.py:1: .*{re.escape(advice)}"):
        list(Reader(Source({"a.py": code}), {}).uses())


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


@pytest.mark.parametrize("language", LANGUAGES)
def test_thousands_are_always_grouped_as_their_language_does(language):
    assert translate(999, language) == "999"
    for number in (1000, 3310, 10_000, 1_234_567, -20_000):
        assert translate(number, language) == format_decimal(number, locale=language).replace("-", "−")


def test_counted_animals():
    told = [translate(counted_animals(10, 2), language) for language in LANGUAGES]
    assert told == ["2 Хом’ячки", "2 Хомячка", "2 Hamsters"]


def test_a_name_stays_text():
    assert translate(Message("table.win", name="{name} %s {0}"), "en") == "{name} %s {0} wins!"

"""Turns messages into text. The .po files are read as they are, each when it is first needed."""

import gettext
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from fish_classroom.language.message import YOU, YOU_FORMS, Argument, Message
from fish_classroom.language.po_file import read_forms
from fish_classroom.resources import LOCALES

DEFAULT_LANGUAGE = "uk"
OWN_NAMES = {"uk": "Українська", "ru": "Русский", "en": "English"}
"""A language is named in its own words, whichever one the app speaks."""
LANGUAGES = tuple(OWN_NAMES)


class _Catalog(NamedTuple):
    forms: dict[str, tuple[str, ...]]
    plural_rule: str


@cache
def load(language: str, domain: str) -> _Catalog:
    forms = read_forms((LOCALES / language / "LC_MESSAGES" / f"{domain}.po").read_text("utf-8-sig"))
    return _Catalog(forms, forms[""][0].partition(" plural=")[2].partition(";")[0])


@cache
def _plural_form(rule: str) -> Callable[[int], int]:
    return gettext.c2py(rule)


def id_for(message: Message, language: str) -> str:
    forms = load(language, message.id.partition(".")[0]).forms
    addressed = (message.id + YOU_FORMS.get(name, "") for name, value in message.arguments if value == YOU)
    return next((id for id in addressed if id in forms), message.id)


def translate(words: Argument, language: str) -> str:
    if isinstance(words, str):
        return words
    if isinstance(words, int):
        return _number(words, language)
    if isinstance(words, tuple):
        *first, last = (translate(item, language) for item in words)
        return (
            translate(Message("common.and", first=", ".join(first), last=last), language) if first else last
        )
    values = {name: translate(value, language) for name, value in words.arguments}
    return template(words, language).format_map(values)


def template(message: Message, language: str) -> str:
    """The form that these arguments call for, with its placeholders still empty."""
    catalog = load(language, message.id.partition(".")[0])
    forms, count = catalog.forms[id_for(message, language)], dict(message.arguments).get("count")
    form = _plural_form(catalog.plural_rule)(abs(count)) if len(forms) > 1 and isinstance(count, int) else 0
    return forms[form]


def _number(number: int, language: str) -> str:
    if abs(number) < 10_000 or number.bit_length() > 64:
        return str(number).replace("-", "−")
    from babel.numbers import format_decimal  # Loads the locale's data, which a plain start never needs.

    return format_decimal(number, locale=language).replace("-", "−")

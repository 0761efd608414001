"""Turns messages into text. An entry that is missing or broken gives way to the English one."""

import gettext
import logging
import re
from functools import cache

from fish_classroom.language.compiling import read_catalog
from fish_classroom.language.message import YOU, YOU_FORMS, Argument, Message
from fish_classroom.resources import LOCALES

log = logging.getLogger(__name__)

DEFAULT_LANGUAGE = "uk"
FALLBACK_LANGUAGE = "en"
OWN_NAMES = {"uk": "Українська", "ru": "Русский", "en": "English"}
"""A language is named in its own words, whichever one the app speaks."""
LANGUAGES = tuple(OWN_NAMES)

_THOUSANDS_SEPARATORS = {"uk": "\N{NO-BREAK SPACE}", "ru": "\N{NO-BREAK SPACE}", "en": ","}
"""Babel knows these too, but its data for one language takes 6 MB."""
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def domains() -> list[str]:
    """The names of each language's catalogs."""
    return sorted(path.stem for path in (LOCALES / FALLBACK_LANGUAGE / "LC_MESSAGES").glob("*.po"))


@cache
def load(language: str, domain: str) -> gettext.NullTranslations:
    """A catalog is read when it is first needed, and kept."""
    return read_catalog(LOCALES / language / "LC_MESSAGES" / f"{domain}.po")


def id_for(message: Message, language: str) -> str:
    """The id of the message's form that addresses the child, if it has one. Otherwise its own id."""
    for name, value in message.arguments:
        if name in YOU_FORMS and value == YOU:
            id = message.id + YOU_FORMS[name]
            if _entry(id, language) or _entry(id, FALLBACK_LANGUAGE):
                return id
    return message.id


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
    text, language = _template_and_language(words, language)
    return text.format_map({name: translate(value, language) for name, value in words.arguments})


def template(message: Message, language: str) -> str:
    """The form that these arguments call for, with its placeholders still empty."""
    return _template_and_language(message, language)[0]


def _template_and_language(message: Message, language: str) -> tuple[str, str]:
    """The language is English if the one asked for has no usable entry. With none there, the id shows."""
    id, arguments = id_for(message, language), dict(message.arguments)
    count = arguments.get("count")
    for candidate in (language, FALLBACK_LANGUAGE):
        text = _entry(id, candidate, abs(count) if isinstance(count, int) else 1)
        if text and _can_be_filled(text, tuple(arguments)):
            return text, candidate
        _log_once(id, candidate)
    return id, language


def _entry(id: str, language: str, count: int = 1) -> str | None:
    catalog = load(language, id.partition(".")[0])
    # gettext answers with the id when it has no entry, and keeps entries with plural forms apart.
    text = catalog.ngettext(id, id, count)
    if text == id:
        text = catalog.gettext(id)
    return None if text == id else text


@cache
def _can_be_filled(text: str, names: tuple[str, ...]) -> bool:
    """Whether every brace of the text belongs to a placeholder with one of these names."""
    rest = _PLACEHOLDER.sub("", text)
    return "{" not in rest and "}" not in rest and set(_PLACEHOLDER.findall(text)) <= set(names)


@cache
def _log_once(id: str, language: str) -> None:
    level = logging.ERROR if language == FALLBACK_LANGUAGE else logging.WARNING
    log.log(level, "the entry %s is missing or broken in %s", id, language)


def _number(number: int, language: str) -> str:
    if number.bit_length() > 64:
        return str(number).replace("-", "−")
    return f"{number:,}".replace(",", _THOUSANDS_SEPARATORS[language]).replace("-", "−")

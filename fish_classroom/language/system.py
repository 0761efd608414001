"""Finds the system's language, however the system spells it."""

import contextlib
import locale
import os
import re
import sys
from collections.abc import Iterator

from fish_classroom.language.catalog import DEFAULT_LANGUAGE, LANGUAGES

_OTHER_SPELLINGS = {
    "ua": "uk",
    "ukr": "uk",
    "ukrainian": "uk",
    "rus": "ru",
    "russian": "ru",
    "eng": "en",
    "english": "en",
}


def language_named(name: str) -> str | None:
    """Reads `uk`, `uk-UA`, `uk_UA.UTF-8`, `Ukrainian_Ukraine` and `ua` alike."""
    code = re.split(r"[^a-z]", name.strip().lower())[0]
    code = _OTHER_SPELLINGS.get(code, code)
    return code if code in LANGUAGES else None


def system_language() -> str:
    return next(filter(None, map(language_named, _system_names())), DEFAULT_LANGUAGE)


def _system_names() -> Iterator[str]:
    yield from os.environ.get("LANGUAGE", "").split(":")
    # The first of these that is set overrides the rest, even if we do not speak its language.
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if chosen:
        yield chosen
    elif sys.platform == "win32":
        import ctypes

        yield locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    elif sys.platform == "darwin":
        with contextlib.suppress(ValueError):
            yield locale.getlocale()[0] or ""

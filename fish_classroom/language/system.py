"""Finds the system's language, however the system spells it."""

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
_READ_MACOS_LANGUAGES = ("/usr/bin/defaults", "read", "-g", "AppleLanguages")
_MACOS_PATIENCE_SECONDS = 2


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
    # Some terminals set the C locale, which names no language.
    if chosen and chosen.partition(".")[0] not in ("C", "POSIX"):
        yield chosen
    elif sys.platform == "win32":
        import ctypes

        yield locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    elif sys.platform == "darwin":
        yield from _macos_names()


def _macos_names() -> list[str]:
    """The list in System Settings, best first. A program that Finder starts gets no `LANG`."""
    import subprocess

    try:
        answer = subprocess.run(_READ_MACOS_LANGUAGES, capture_output=True, timeout=_MACOS_PATIENCE_SECONDS)
    except (OSError, subprocess.TimeoutExpired):
        return []
    # It prints a list such as ("uk-UA", en).
    return re.findall(r"[\w-]+", answer.stdout.decode("ascii", "replace"))

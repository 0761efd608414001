"""Lists a catalog's entries, which the app itself only looks up one at a time."""

from functools import cache

from babel.messages.pofile import read_po

from fish_classroom.resources import LOCALES


@cache
def entries(language: str, domain: str) -> dict[str, tuple[str, ...]]:
    """Each id with its translation, or with one for each plural form."""
    with (LOCALES / language / "LC_MESSAGES" / f"{domain}.po").open("rb") as file:
        catalog = read_po(file, abort_invalid=True)
    return {_strings(entry.id)[0]: _strings(entry.string or "") for entry in catalog if entry.id}


def _strings(value: str | list[str] | tuple[str, ...]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value)

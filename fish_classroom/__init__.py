"""Fish Classroom. The public surface is `explain` and `__version__`; every submodule is private."""

from typing import Any

from fish_classroom.version import VERSION

__all__ = ["__version__", "explain"]
__version__ = VERSION


def explain(record: object, lang: str = "uk", level: str = "coach") -> dict[str, Any]:
    """Replay a parsed game record and return its position, odds and advice.

    A bad record raises `ValueError`, with the cause in `lang` (`uk`, `ru` or `en`).
    `level` (`pocket`, `scales` or `coach`) changes only the advice.
    """
    # Imported here so that opening the window does not load what it has no use for yet.
    from fish_classroom.games.protocol import Level
    from fish_classroom.games.record import read_record
    from fish_classroom.language.catalog import LANGUAGES, translate
    from fish_classroom.language.system import language_named
    from fish_classroom.teaching.explanation import as_data
    from fish_classroom.teaching.guidance.problems import RECORD_ERRORS, problem

    language = language_named(str(lang))
    if language is None:
        raise ValueError(f"lang must be one of {', '.join(LANGUAGES)}, not {lang!r}")
    if level not in tuple(Level):
        raise ValueError(f"level must be one of {', '.join(Level)}, not {level!r}")
    try:
        match = read_record(record)
    except RECORD_ERRORS as error:
        raise ValueError(translate(problem(error), language)) from None
    return as_data(match, language, Level(level))

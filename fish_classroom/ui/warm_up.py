"""Loads, in idle moments after the first screen, what the first clicks will need."""

import gc
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module

from fish_classroom.language.catalog import LANGUAGES, load, translate
from fish_classroom.teaching.guidance.slices import Work

_MODULES = (
    "games.go_fish.rules",
    "games.go_fish.odds",
    "games.go_fish.game",
    "games.little_fish.events",
    "games.little_fish.rules",
    "games.record",
    "teaching.guidance.steps",
    "teaching.guidance.coach",
    "teaching.little_fish.presenter",
    "teaching.registry",
    "teaching.table.setup",
    "teaching.lessons.script",
    "teaching.lessons.tutor",
    "teaching.puzzles.puzzle",
    "teaching.plans.exercises",
    "teaching.restoring",
    "ui.boards.registry",
    "ui.screens.guided",
    "ui.screens.play.table",
    "ui.screens.teacher.class_list",
    "ui.screens.teacher.plans",
    "ui.screens.lab.experiment",
    "ui.screen_list",
)
"""Each builds on those before it, which keeps every slice short."""
_COURSES = ("teaching.go_fish.course", "teaching.little_fish.real_cards", "teaching.little_fish.course")
_LIBRARIES = ("platform", "filelock", "babel.core", "babel.numbers")
_TABLE_CATALOGS = ("ui", "common", "table", "board", "cards", "chance", "rules", "little_fish", "go_fish")
_COACH_CATALOGS = ("little_fish_coach", "go_fish_coach")


class LessonLoading:
    """Home needs the lessons to choose the next thing. An import cannot pause, so each is a whole slice."""

    def __init__(self) -> None:
        self.is_done = False
        self._left = [*_MODULES[: _MODULES.index("teaching.restoring")], *_COURSES]

    def work(self) -> Work:
        if self._left:
            import_module(f"fish_classroom.{self._left.pop(0)}")
            return Work.UNSEEN
        was_done, self.is_done = self.is_done, True
        return Work.NONE if was_done else Work.SHOWN


def _load_locale(name: str) -> None:
    from babel import localedata

    localedata.load(name)


def warm_up(language: str) -> Iterator[Callable[[], object]]:
    for module in _MODULES:
        yield partial(import_module, f"fish_classroom.{module}")
    for library in _LIBRARIES:
        yield partial(import_module, library)
    for spoken in sorted(LANGUAGES, key=lambda other: other != language):
        for domain in _TABLE_CATALOGS + _COACH_CATALOGS:
            yield partial(load, spoken, domain)
    # The first large number loads Babel's data for the language, which builds on the root's.
    yield partial(_load_locale, "root")
    yield partial(_load_locale, language)
    yield partial(translate, 10_000, language)
    # What is loaded by now stays for good, and collecting it would cost a frame each time.
    yield gc.freeze

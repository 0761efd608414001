"""The lessons. Every module here holds one, as `LESSON`."""

import importlib
import pkgutil
from functools import cache

from fish_classroom.teaching.lessons.script import Lesson


@cache
def all_lessons() -> tuple[Lesson, ...]:
    """Game by game, each in the order of its path."""
    packages = [
        importlib.import_module(f"fish_classroom.teaching.{game}.lessons")
        for game in ("go_fish", "little_fish")
    ]
    modules = (
        importlib.import_module(f"{package.__name__}.{found.name}")
        for package in packages
        for found in pkgutil.iter_modules(package.__path__)
        if found.name != "kit"
    )
    lessons: list[Lesson] = [module.LESSON for module in modules]
    return tuple(sorted(lessons, key=lambda lesson: (lesson.game.name, lesson.place)))


def path_of(game_name: str) -> tuple[Lesson, ...]:
    return tuple(lesson for lesson in all_lessons() if lesson.game.name == game_name)


def lesson_named(id: str) -> Lesson | None:
    return next((lesson for lesson in all_lessons() if lesson.id == id), None)


def lesson_for_rule(game_name: str, rule: str) -> Lesson | None:
    """Every rule has one; None is for a name that is no rule."""
    return next((lesson for lesson in path_of(game_name) if rule in lesson.rules), None)

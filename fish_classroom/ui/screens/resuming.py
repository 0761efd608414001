"""Finds the save that a child or a teacher goes on from."""

from functools import partial

from fish_classroom.games.fields import Json
from fish_classroom.storage.learner import Learner
from fish_classroom.storage.saves import Save, SaveKind
from fish_classroom.teaching.lessons.script import SomeLesson
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.teaching.restoring import restore, sound_saves
from fish_classroom.ui.shell import destinations as to


def reopened(save: Save, learner: Learner) -> to.Guided | None:
    activity = restore(save.data, learner)
    return to.Guided(activity, save) if activity else None


def lesson_to_go_on(lesson: SomeLesson, learner: Learner) -> to.Guided:
    """A lesson that was left halfway goes on from there."""
    saves = learner.saves.newest_first(SaveKind.LESSON, partial(_check_lesson, lesson, learner))
    save = next((save for save in saves if save.data.get("lesson") == lesson.id and not save.parent), None)
    return to.Guided(Tutor(lesson, learner, save.data if save else None), save)


def _check_lesson(lesson: SomeLesson, learner: Learner, data: Json) -> None:
    if data.get("lesson") == lesson.id:
        Tutor(lesson, learner, data)


def last_in_use(learner: Learner) -> to.Guided | None:
    """Whatever was last in use, or None if that cannot be read. A plan's part opens through its plan."""
    for save in sound_saves(learner):
        plan = _plan_of(save, learner)
        if learner.saves.folder.has_failed_a_read:
            return None
        if destination := (plan and reopened(plan, learner)) or reopened(save, learner):
            return destination
    return None


def _plan_of(part: Save, learner: Learner) -> Save | None:
    plans = learner.saves.newest_first(SaveKind.PLAN) if part.parent else ()
    return next((plan for plan in plans if plan.id == part.parent.partition("/")[0]), None)

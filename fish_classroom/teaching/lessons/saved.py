"""A lesson in play, to and from JSON."""

from typing import Any

from fish_classroom.games import fields
from fish_classroom.games.errors import RecordError
from fish_classroom.games.fields import Json
from fish_classroom.teaching.lessons.listing import lesson_named
from fish_classroom.teaching.lessons.script import Guess, Trials
from fish_classroom.teaching.lessons.tutor import HINT, Tutor, Work

_MOST_TRIALS = 10**9
_LARGEST_SEED = 2**63
_LONGEST_SPOT = 40


def write_lesson(tutor: Tutor) -> Json:
    work = tutor.work
    return {
        "lesson": tutor.lesson.id,
        "seed": work.seed,
        "step": work.step,
        "clicks": list(work.clicks),
        "tried": sorted(work.tried),
        "guesses": [list(pair) for pair in work.guesses.items()],
        "trials": [list(pair) for pair in work.trials.items()],
    }


def read_lesson(data: Json, child_name: str = "") -> Tutor:
    """Raises `RecordError`."""
    name = fields.required(data, "lesson")
    lesson = lesson_named(name) if isinstance(name, str) else None
    if lesson is None:
        raise _misfit("lesson", name)
    work = Work(fields.whole_between(data, "seed", 0, _LARGEST_SEED))
    tutor = Tutor(lesson, work, child_name)
    tasks = [beat.task for beat in tutor.beats]
    work.step = fields.whole_between(data, "step", 0, len(tasks) - 1)
    work.tried = {fields.whole({"tried": step}, "tried") for step in fields.listed(data, "tried")}
    guesses = {step: len(task.labels) for step, task in enumerate(tasks) if isinstance(task, Guess)}
    work.guesses = _by_step(data, "guesses", guesses)
    trials = {step: _MOST_TRIALS for step, task in enumerate(tasks) if isinstance(task, Trials)}
    work.trials = _by_step(data, "trials", trials)
    for spot in fields.listed(data, "clicks"):
        is_spot = isinstance(spot, str) and spot.isascii() and len(spot) <= _LONGEST_SPOT
        if not is_spot or not (spot == HINT or tutor.takes(spot)):
            raise _misfit("clicks", spot)
        work.clicks.append(spot)
    return tutor


def _by_step(data: Json, key: str, limits: dict[int, int]) -> dict[int, int]:
    pairs = fields.listed(data, key)
    for pair in pairs:
        is_pair = isinstance(pair, list) and len(pair) == 2 and all(map(fields.is_whole, pair))
        if not is_pair or not 0 <= pair[1] < limits.get(pair[0], 0):
            raise _misfit(key, pair)
    return dict(pairs)


def _misfit(key: str, value: Any) -> RecordError:
    return RecordError("lesson_misfit", key=key, value=fields.quoted(value))

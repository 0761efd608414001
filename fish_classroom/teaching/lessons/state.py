"""All that a child has done in a lesson, to and from JSON. Steps are named by ids that outlive an edit."""

import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from fish_classroom.games import fields
from fish_classroom.games.errors import RecordError
from fish_classroom.games.fields import Json, is_whole
from fish_classroom.games.protocol import C, P, V
from fish_classroom.teaching.guidance.spots import NamedSpot, Spot
from fish_classroom.teaching.lessons.step import LessonStep

_MOST_TRIALS = 10**9


class TrialsDone(NamedTuple):
    number: int
    salt: int
    """With the seed, it brings the same trials back."""


@dataclass
class LessonState:
    seed: int = field(default_factory=lambda: secrets.randbits(32))
    place: int = 0
    """Which step is showing."""
    clicks: list[Spot] = field(default_factory=list)
    """Those made at this step, each spot once, the latest last."""
    tried: set[int] = field(default_factory=set)
    """Steps whose first try is over."""
    guesses: dict[int, int] = field(default_factory=dict)
    trials: dict[int, TrialsDone] = field(default_factory=dict)


def write_state(state: LessonState, ids: Sequence[str]) -> Json:
    return {
        "seed": state.seed,
        "steps": list(ids[: state.place + 1]),
        "clicks": [spot.id for spot in state.clicks],
        "tried": [ids[step] for step in sorted(state.tried)],
        "guesses": [[ids[step], guess] for step, guess in state.guesses.items()],
        "trials": [[ids[step], *done] for step, done in state.trials.items()],
    }


def read_state(data: Json, steps: Sequence[LessonStep[P, C, V]]) -> LessonState:
    """The lesson opens at the latest step reached that the lesson still has, and drops what no longer fits.

    The clicks come back as bare names. Raises `RecordError` only for what no release could have written.
    """
    ids = [step.id for step in steps]
    data = data if "steps" in data else _from_format_1(data, ids)
    places = {id: place for place, id in enumerate(ids)}
    passed = list(map(str, fields.listed(data, "steps")))
    state = LessonState(
        fields.whole(data, "seed"), next((places[id] for id in reversed(passed) if id in places), 0)
    )
    if passed and passed[-1] in places:
        state.clicks = [NamedSpot(str(name)) for name in fields.listed(data, "clicks")]
    state.tried = {places[id] for id in map(str, fields.listed(data, "tried")) if id in places}
    for place, (guess,) in _by_step(data, "guesses", 1, places):
        question = steps[place].question
        if question and question.is_guess and 0 <= guess < len(question.answers):
            state.guesses[place] = guess
    for place, (number, salt) in _by_step(data, "trials", 2, places):
        if steps[place].trials and 0 <= number < _MOST_TRIALS:
            state.trials[place] = TrialsDone(number, salt)
    return state


def _rows(data: Json, key: str, numbers: int) -> list[list[Any]]:
    rows = fields.listed(data, key)
    for row in rows:
        if not isinstance(row, list) or len(row) != numbers + 1 or not all(map(is_whole, row[1:])):
            raise RecordError("lesson_misfit", key=key, value=fields.quoted(row))
    return rows


def _by_step(data: Json, key: str, numbers: int, places: Mapping[str, int]) -> list[tuple[int, list[int]]]:
    return [(places[str(id)], rest) for id, *rest in _rows(data, key, numbers) if str(id) in places]


def _nearest(step: int, then: Sequence[str], now: Sequence[str]) -> int:
    """Between two tasks that the lesson still has, a step keeps its share of the way."""
    kept = {place: now.index(id) for place, id in enumerate(then) if id in now and "+" not in id}
    kept = {0: 0, len(then) - 1: len(now) - 1, **kept}
    step = min(max(step, 0), max(kept))
    before, after = (
        max(place for place in kept if place <= step),
        min(place for place in kept if place >= step),
    )
    return kept[before] + max(kept[after] - kept[before], 0) * (step - before) // max(after - before, 1)


def _from_format_1(data: Json, now: Sequence[str]) -> Json:
    """Format 1 counted the steps, so the ids that they had then are kept in a file."""
    ids = json.loads(Path(__file__).with_name("format_1_steps.json").read_bytes()).get(
        str(data["lesson"]), []
    )

    def id_of(step: object) -> str:
        return str(ids[step]) if is_whole(step) and 0 <= step < len(ids) else ""

    step = fields.whole(data, "step")
    place = _nearest(step, ids, now) if ids else 0
    return {
        **data,
        "steps": list(now[: place + 1]),
        "clicks": fields.listed(data, "clicks") if id_of(step) == now[place] else [],
        "tried": list(map(id_of, fields.listed(data, "tried"))),
        "guesses": [[id_of(step), guess] for step, guess in _rows(data, "guesses", 1)],
        "trials": [[id_of(step), number, step] for step, number in _rows(data, "trials", 1)],
    }

"""The ideas that a child can master, one for each lesson, and how she stands with each."""

from collections import deque
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from fish_classroom.language.message import Message
from fish_classroom.storage.progress import Did, Progress

RECENT = 5
"""So many first tries count."""
_TRIES_TO_A_SLIP = 3

_PUZZLES = {
    "little_fish.flip": "stop_or_flip",
    "little_fish.twin": "keep",
    "little_fish.cuttlefish": "keep",
    "little_fish.steal": "which_call",
    "little_fish.score": "score",
    "go_fish.ask": "may_ask",
    "go_fish.draw": "go_again",
    "go_fish.set": "go_again",
}
"""Only where the puzzle's tries count towards the idea, so that practice can mend it."""


class Grasp(StrEnum):
    NOT_TRIED = auto()
    """Or tried too little to tell."""
    NEEDS_HELP = auto()
    HAS_IT = auto()


class Idea(NamedTuple):
    id: str
    """Its lesson's."""
    game: str
    title: Message
    picture: str
    topics: frozenset[str]
    """Those under which progress keeps its first tries."""
    puzzle: str | None
    """The kind that practises it. With none, its lesson does."""


@cache
def all_ideas() -> dict[str, Idea]:
    """In the order of the paths."""
    # Imported here, since Home shows before any lesson is loaded.
    from fish_classroom.teaching.registry import all_lessons

    ideas = {}
    for id, lesson in all_lessons().items():
        game = lesson.game.name
        topics = frozenset([f"{game}.{rule}" for rule in lesson.rules] or [id])
        ideas[id] = Idea(id, game, lesson.title, lesson.picture, topics, _PUZZLES.get(id))
    return ideas


def standing(progress: Progress, idea: Idea) -> Grasp:
    *_, latest = _standings(progress, idea)
    return latest


def mastered(progress: Progress) -> list[Idea]:
    """Every idea that she has ever had. Later misses take none away."""
    return [
        idea
        for idea in all_ideas().values()
        if idea.id in progress.won or Grasp.HAS_IT in _standings(progress, idea)
    ]


def _standings(progress: Progress, idea: Idea) -> Iterator[Grasp]:
    """By the counts of format 1, and then after each event."""
    events = [
        did
        for did, topic in progress.tries
        if (topic == idea.id if did is Did.FINISHED else topic in idea.topics)
    ]
    is_finished = progress.lessons[idea.id] > events.count(Did.FINISHED)
    right = sum(progress.right[topic] for topic in idea.topics) - events.count(Did.RIGHT)
    wrong = sum(progress.wrong[topic] for topic in idea.topics) - events.count(Did.WRONG)
    yield _judged(right, wrong, is_finished)
    recent: deque[Did] = deque(maxlen=RECENT)
    is_clean_replay = is_finished
    for did in events:
        if did is Did.FINISHED:
            if is_clean_replay:
                # A lesson may ask too little to outweigh old misses.
                recent.clear()
                right = wrong = 0
            is_finished = is_clean_replay = True
        else:
            recent.append(did)
            right, wrong = recent.count(Did.RIGHT), recent.count(Did.WRONG)
            is_clean_replay &= did is Did.RIGHT
        yield _judged(right, wrong, is_finished)


def _judged(right: int, wrong: int, is_finished: bool) -> Grasp:
    if wrong * _TRIES_TO_A_SLIP > right + wrong:
        return Grasp.NEEDS_HELP
    return Grasp.HAS_IT if is_finished or right + wrong >= RECENT else Grasp.NOT_TRIED

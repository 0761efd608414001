"""The one thing that Home offers a child."""

from enum import Enum, auto
from typing import NamedTuple

from fish_classroom.storage.learner import Learner
from fish_classroom.storage.progress import Did, Progress
from fish_classroom.teaching.ideas import Grasp, Idea, all_ideas, standing
from fish_classroom.teaching.table.seating import first_game_id

_FIRST_GAME = "little_fish"


class Offer(Enum):
    UNFINISHED = auto()
    LESSON = auto()
    PRACTICE = auto()
    GAME = auto()


class NextThing(NamedTuple):
    offer: Offer
    game: str = ""
    """Empty for a save that names none."""
    idea: Idea | None = None


def next_thing(learner: Learner) -> NextThing:
    """The first choice that has something to offer wins."""
    progress = learner.progress
    return (
        _task(progress)
        or _unfinished(learner, True)
        or _lesson(progress)
        or _practice(progress)
        or _game(progress)
    )


def at_a_glance(learner: Learner) -> NextThing | None:
    """As much of `next_thing` as can be told before the lessons are loaded."""
    if learner.progress.task:
        return None
    is_new = learner.progress == Progress()
    return _unfinished(learner, False) or (NextThing(Offer.GAME, _FIRST_GAME) if is_new else None)


def _task(progress: Progress) -> NextThing | None:
    """What the teacher has set. Its lesson comes before its puzzles."""
    if not progress.task or not (idea := all_ideas().get(progress.task.idea)):
        return None
    return NextThing(Offer.PRACTICE if progress.lessons[idea.id] else Offer.LESSON, idea.game, idea)


def _unfinished(learner: Learner, knows_lessons: bool) -> NextThing | None:
    if not learner.saves.exist():
        return None
    data = learner.saves.peek()
    if knows_lessons and (idea := all_ideas().get(str(data.get("lesson")))):
        return NextThing(Offer.UNFINISHED, idea.game, idea)
    return NextThing(Offer.UNFINISHED, str(data.get("game", "")))


def _lesson(progress: Progress) -> NextThing | None:
    """Playing comes first, so only of a game that she has met."""
    for game in _games_met(progress):
        for idea in all_ideas().values():
            if idea.game == game and not progress.lessons[idea.id]:
                return NextThing(Offer.LESSON, game, idea)
    return None


def _practice(progress: Progress) -> NextThing | None:
    """On the idea that she missed last."""
    hard = [idea for idea in all_ideas().values() if standing(progress, idea) is Grasp.NEEDS_HELP]
    missed = (topic for did, topic in reversed(progress.tries) if did is Did.WRONG)
    latest = (idea for topic in missed for idea in hard if topic in idea.topics)
    idea = next(latest, hard[0]) if hard else None
    return NextThing(Offer.PRACTICE, idea.game, idea) if idea else None


def _game(progress: Progress) -> NextThing:
    """One that she has not met, or else the one that she has left alone the longest."""
    met = _games_met(progress)
    games = _FIRST_GAME, *(idea.game for idea in all_ideas().values())
    return NextThing(Offer.GAME, next((game for game in games if game not in met), None) or met[-1])


def _games_met(progress: Progress) -> list[str]:
    """Those in which she has finished a lesson or the first game, the latest first."""
    games = {idea.id: idea.game for idea in all_ideas().values()}
    games |= {first_game_id(game): game for game in games.values()}
    finished = [topic for did, topic in reversed(progress.tries) if did is Did.FINISHED]
    return list(dict.fromkeys(games[id] for id in (*finished, *progress.lessons) if id in games))

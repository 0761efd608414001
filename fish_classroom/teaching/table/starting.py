"""A game in one click: the staged first one for a new child, and after it a real quick one."""

from dataclasses import replace

from fish_classroom.games.match import Match
from fish_classroom.games.protocol import C, P, Skill, V
from fish_classroom.teaching.guidance.activity import Pupil
from fish_classroom.teaching.guidance.presenter import Presenter
from fish_classroom.teaching.table.history import History
from fish_classroom.teaching.table.seating import Seating, first_game_id
from fish_classroom.teaching.table.setup import Setup
from fish_classroom.teaching.table.table import Table


def first_game(presenter: Presenter[P, C, V], pupil: Pupil) -> Table[P, C, V]:
    seating = Seating((None, Skill.BEGINNER), staged=True, is_first_game=True)
    deal = replace(presenter.first_game().deal, players=(pupil.name, ""))
    return Table(presenter, History(Match.replay(deal), seating), pupil)


def is_new_to(game: str, pupil: Pupil) -> bool:
    """A child is new until she has played or skipped the first game, or had a lesson on the rules."""
    return not any(id == first_game_id(game) or id.startswith(f"{game}.") for id in pupil.progress.lessons)


def game_to_play(presenter: Presenter[P, C, V], pupil: Pupil) -> Table[P, C, V]:
    if is_new_to(presenter.game.name, pupil):
        return first_game(presenter, pupil)
    return Setup(presenter, pupil.name, pupil.settings).start(pupil)


def next_game(table: Table[P, C, V]) -> Table[P, C, V]:
    """The same players, with a new shuffle."""
    pupil = table.pupil
    quick = Setup(table.presenter, pupil.name, pupil.settings)
    return (quick if table.history.seating.is_first_game else Setup.like(table)).start(pupil)

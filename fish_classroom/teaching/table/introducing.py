"""Which parts of the help a first game has brought in so far."""

from fish_classroom.games.protocol import C, P, V
from fish_classroom.teaching.guidance.advice import Help
from fish_classroom.teaching.guidance.comment import Comment
from fish_classroom.teaching.guidance.first_game import FirstGame
from fish_classroom.teaching.table.history import History


def help_at_choices(first: FirstGame[P, C, V], history: History[P, C, V]) -> list[Help | None]:
    """For each of the child's moves, and then for the position in hand. None is before any introduction."""
    match, helps, latest = history.match, [], None
    for move in (*history.childrens_moves(), len(match.turns)):
        before = match.before(move)
        is_hers = not before.over and not history.seating.computers[before.position.turn]
        if is_hers and (due := first.help_due(before)):
            latest = max(due, latest or due)
        helps.append(latest)
    return helps


def introduced(first: FirstGame[P, C, V], history: History[P, C, V], is_choosing: bool) -> Help:
    """A new part comes in at a choice of hers, and not while the move before it is being told."""
    *earlier, now = None, *help_at_choices(first, history)
    return (now if is_choosing else earlier[-1]) or Help.NONE


def introduction(first: FirstGame[P, C, V], history: History[P, C, V]) -> Comment | None:
    """For the child's choice in hand, if it is the first of its sort with its help."""
    match, (*earlier, now) = history.match, help_at_choices(first, history)
    sorts = (first.sort_of_choice(match.before(move)) for move in history.childrens_moves())
    if not now or (now, first.sort_of_choice(match)) in zip(earlier, sorts, strict=True):
        return None
    pages = first.introduction(match, now)
    return Comment(lambda _: pages, is_introduction=True) if pages else None

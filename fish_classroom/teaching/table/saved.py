"""A table to and from a record. Its place in the game goes in the optional key `table`."""

from typing import Any

from fish_classroom.games.fields import Json, is_whole
from fish_classroom.games.protocol import Skill
from fish_classroom.games.record import read_record, write_record
from fish_classroom.teaching.table.seating import Seating
from fish_classroom.teaching.table.table import Table

_SKILLS = {skill.value: skill for skill in Skill}


def write_table(table: Table) -> Json:
    seating = table.seating
    return {
        **write_record(table.match),
        "table": {
            "computers": [skill and skill.value for skill in seating.computers],
            "open_hands": seating.open_hands,
            "teams": seating.teams,
            "staged": seating.staged,
            "step": table.cursor,
            "furthest": table.furthest,
            "unjudged": sorted(table.unjudged),
        },
    }


def read_table(data: Any, is_own: bool = False) -> Table:
    """Raises what `read_record` raises. A misfit under `table` falls back to its default."""
    match = read_record(data, is_own)
    extra = data.get("table")
    extra = extra if isinstance(extra, dict) else {}
    seats = len(match.deal.players)
    skills = extra.get("computers")
    if not isinstance(skills, list) or len(skills) != seats:
        skills = [None] * seats
    seating = Seating(
        computers=tuple(_SKILLS.get(skill) if isinstance(skill, str) else None for skill in skills),
        open_hands=extra.get("open_hands") is True,
        teams=extra.get("teams") is True,
        staged=extra.get("staged") is True,
    )
    table = Table(match, seating)
    last = len(match.latest) - match.over
    step, furthest, unjudged = extra.get("step"), extra.get("furthest"), extra.get("unjudged")
    table.cursor = step if is_whole(step) and 0 <= step <= last else last if match.turns else 0
    if is_whole(furthest):
        table.furthest = max(table.furthest, furthest)
    if isinstance(unjudged, list):
        table.unjudged = frozenset(filter(is_whole, unjudged))
    return table

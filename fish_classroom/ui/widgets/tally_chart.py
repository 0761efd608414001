"""The groups' results, and their sum beside the exact chance."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, SNUG, THIN
from fish_classroom.language.message import Message
from fish_classroom.teaching.plans.tally import MOST_GROUPS, GroupResults
from fish_classroom.ui.shell.scene import Scene


def draw_tally(scene: Scene, rect: Rect, tally: GroupResults) -> None:
    groups, room = rect.cut_top(min(96, rect.h * 0.27), THIN)
    how, room = room.cut_top(28, THIN)
    scene.text(Message("plans.tally.how"), how, theme.LABEL, colour=theme.MUTED, align="left")
    for place, cell in enumerate(groups.columns(MOST_GROUPS, SNUG)[: len(tally.results) + 1]):
        is_next = place == len(tally.results)
        scene.box(
            cell, theme.CREAM if is_next else theme.LIT_FILL, theme.ACCENT_EDGE if is_next else None, 14
        )
        name, figure = cell.inset(THIN).cut_top(24)
        scene.text(Message("plans.tally.group", number=place + 1), name, theme.FINE, colour=theme.MUTED)
        scene.text("?" if is_next else tally.results[place], figure, theme.TITLE, bold=True)
    found, exact = room.rows(2, GAP)
    hits = Message("chance.out_of", hits=tally.hits, total=tally.tries)
    expected = Message("chance.about_out_of", hits=tally.expected, total=tally.tries)
    _draw_bar(scene, found, Message("plans.tally.all"), hits, tally.hits, tally.tries, theme.LIT)
    _draw_bar(scene, exact, Message("plans.tally.exact"), expected, tally.expected, tally.tries, None)


def _draw_bar(
    scene: Scene, rect: Rect, name: Message, figure: Message, hits: int, tries: int, colour: str | None
) -> None:
    """As in the lab, trials are solid and a chance is hollow."""
    track, words = rect.inset(0, THIN).cut_bottom(rect.h * 0.4, THIN)
    left, right = words.columns(2, GAP)
    scene.text(name, left, theme.HEADING, align="left")
    scene.text(figure if tries else "?", right, theme.HEADING, bold=True, align="right")
    scene.box(track, theme.MIST, theme.LINE, 10, 1.5)
    if hits:
        bar = track._replace(w=max(GAP, track.w * hits / tries))
        scene.box(bar, colour or theme.SAND, colour or theme.INK, 10, 2)

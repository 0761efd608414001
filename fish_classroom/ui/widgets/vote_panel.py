"""The bars of a class vote."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import ceil

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import HAIR, TARGET
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.teaching.guidance.vote import Vote, VoteSpot
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.options import DrawCard, draw_cards


def draw_count(
    scene: Scene, rect: Rect, vote: Vote, touch: Callable[[Spot], object], draw_card: DrawCard | None
) -> None:
    """Every option with its bar. A click on one counts its hands."""
    columns = ceil(len(vote.options) / int(rect.h // (TARGET + 2)))
    rows = ceil(len(vote.options) / columns)
    cells = rect._replace(h=min(rect.h, rows * 150)).grid(columns, rows, HAIR)
    for place, cell in enumerate(cells[: len(vote.options)]):
        if place == vote.counting:
            scene.box(cell, theme.LIT_FILL, theme.LIT, 14, 3)
        _draw_bar(scene, cell.inset(8, 6), vote, place, draw_card)
        scene.target(
            VoteSpot(place).id, cell, partial(touch, VoteSpot(place)), name=vote.options[place].label
        )


def _draw_bar(scene: Scene, rect: Rect, vote: Vote, place: int, draw_card: DrawCard | None) -> None:
    option, hands = vote.options[place], vote.hands[place]
    track, heading = rect.cut_bottom(min(38, rect.h * 0.3), HAIR)
    figure, label = heading.cut_right(min(heading.h * 1.05, heading.w * 0.45))
    if option.picture and (rect.w < 200 or rect.h < 70):
        scene.picture(option.picture, label._replace(w=min(label.w, label.h)))
    elif isinstance(option.label, int):
        # On a chip, or it would be taken for a count of hands.
        chip, beside = label.cut_left(min(label.w, 44), HAIR)
        scene.box(chip.fitted(), theme.INK, radius=10)
        scene.text(option.label, chip.fitted(), theme.BODY, bold=True, colour=theme.PAPER)
        if option.cards and draw_card:
            draw_cards(scene, beside, replace(option, label=""), draw_card)
    else:
        scene.text(option.label, label, theme.HEADING, bold=True, align="left")
    scene.text(hands, figure, theme.HUGE, bold=True, align="right")
    scene.box(track, theme.PAPER, theme.LINE, 8, 1.5)
    if hands:
        scene.box(track._replace(w=max(6, track.w * hands / sum(vote.hands))), theme.LIT, radius=8)

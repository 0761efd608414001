"""The bars of a class vote, and the digits that count hands."""

from collections.abc import Callable
from functools import partial
from math import ceil

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.vote import Vote
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import TARGET, button, button_face, button_row

_MOST_FINALISTS = 4


def draw_count(scene: Scene, rect: Rect, vote: Vote) -> None:
    """Every option with its bar. A click on one counts its hands."""
    columns = ceil(len(vote.options) / int(rect.h // (TARGET + 2)))
    rows = ceil(len(vote.options) / columns)
    cells = rect._replace(h=min(rect.h, rows * 150)).grid(columns, rows, 2)
    for place, cell in enumerate(cells[: len(vote.options)]):
        if place == vote.counting:
            scene.box(cell, theme.LIT_FILL, theme.LIT, 14, 3)
        _draw_bar(scene, cell.inset(8, 6), vote, place)
        scene.target(f"vote.{place}", cell, partial(vote.count, place))


def draw_digits(scene: Scene, rect: Rect, vote: Vote) -> None:
    for digit, cell in zip((*range(1, 10), 0), rect.columns(10, 4), strict=True):
        button(
            scene, f"digit.{digit}", cell, digit, partial(vote.type_digit, digit), keys=(str(digit),), size=32
        )
    for keys, hands in ((("plus", "equal", "KP_Add"), 1), (("minus", "KP_Subtract"), -1)):
        scene.shortcuts.update(dict.fromkeys(keys, partial(vote.add, hands)))


def draw_finalists(scene: Scene, rect: Rect, vote: Vote, play: Callable[[str], object]) -> None:
    """The longest bars stay in sight under the chances. A click on one plays it."""
    leading = sorted(vote.ranking[:_MOST_FINALISTS])
    for place, cell in zip(leading, button_row(rect, len(leading), 330), strict=True):
        face, _ = button_face(scene, cell)
        _draw_bar(scene, face.inset(10, 6), vote, place)
        is_default = vote.winner is None and place == vote.ranking[0]
        scene.target(f"vote.{place}", cell, partial(play, vote.options[place].spot), default=is_default)


def _draw_bar(scene: Scene, rect: Rect, vote: Vote, place: int) -> None:
    option, hands = vote.options[place], vote.hands[place]
    track, heading = rect.cut_bottom(min(38, rect.h * 0.3), 3)
    figure, label = heading.cut_right(min(heading.h * 1.05, heading.w * 0.45))
    if option.picture and (rect.w < 200 or rect.h < 70):
        scene.picture(option.picture, label._replace(w=min(label.w, label.h)))
    else:
        scene.text(option.label, label, 30, bold=True, align="left", smallest=11)
    scene.text(hands, figure, 56, bold=True, align="right", smallest=16)
    scene.box(track, theme.PAPER, theme.LINE, 8, 1.5)
    if hands:
        scene.box(track._replace(w=max(6, track.w * hands / sum(vote.hands))), theme.LIT, radius=8)


def next_label(vote: Vote) -> Message:
    if vote.counting is None:
        return Message("vote.play")
    return Message("ui.table.reveal" if vote.is_at_last else "ui.next")

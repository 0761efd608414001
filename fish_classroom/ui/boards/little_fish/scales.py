"""The scales: what the deck could win against what it could lose, and the coach's weights."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import fish_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, THIN
from fish_classroom.drawing.typeset import text_width
from fish_classroom.games.little_fish.ladder import Scales, Weight
from fish_classroom.games.little_fish.view import View
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.teaching.little_fish.spots import COULD_LOSE, COULD_WIN
from fish_classroom.ui.boards.board import OnTouch, number_target
from fish_classroom.ui.shell.scene import Scene

_TILT = 14
_LINE = 22
_FIGURE = 56
"""Wide enough for a weight in the thousands."""


class _Load(NamedTuple):
    points: int
    colour: str
    pictures: Sequence[str] = ()


def weight_name(weight: Weight) -> Message:
    return Message(f"little_fish_coach.weight.{weight.factor.name.lower()}")


def draw_weights(scene: Scene, rect: Rect, weights: Sequence[Weight], is_signed: bool) -> None:
    for weight, line in zip(weights, rect.rows(len(weights)), strict=True):
        glyph, words = line.cut_left(16, THIN)
        figure, words = words.cut_right(_FIGURE)
        scene.glyph("weight", glyph, theme.MUTED)
        scene.text(weight_name(weight), words, theme.NOTE, align="left")
        scene.text(
            weight.points if is_signed else abs(weight.points), figure, theme.NOTE, bold=True, align="right"
        )


def draw_scales(
    scene: Scene, rect: Rect, view: View, scales: Scales, lit: Collection[Spot], touch: OnTouch
) -> None:
    title, rect = rect.cut_top(28)
    scene.text(Message("board.all_cards"), title, theme.LABEL, bold=True)
    listed, rect = rect.cut_bottom(_LINE * len(scales.weights))
    draw_weights(scene, listed.inset(GAP, 0), scales.weights, is_signed=False)
    risky = {card.species for card in view.unseen}
    twins = [fish_picture(card.species) for card in view.row if card.species in risky]
    loads = (
        [_Load(scales.win, theme.SAFE)],
        [
            _Load(scales.lose_to_twins, theme.RISKY, twins),
            _Load(scales.lose_to_cuttlefish, theme.CUTTLEFISH, ["cuttlefish"]),
        ],
    )
    for weight in scales.weights:
        loads[weight.points < 0].append(_Load(abs(weight.points), theme.MUTED))
    going_on, stopping = scales.pans
    tilt = _TILT * ((going_on > stopping) - (going_on < stopping))
    captions, room = rect.cut_bottom(62)
    foot, room = room.cut_bottom(2 * _TILT + 18)
    unit = (room.h - _TILT - THIN) / max(going_on, stopping, 24)
    sides = (COULD_WIN, Message("board.could_win"), tilt), (COULD_LOSE, Message("board.could_lose"), -tilt)
    ends = []
    for (spot, label, drop), half, pan, total in zip(
        sides, rect.columns(2, SNUG), loads, scales.pans, strict=True
    ):
        if spot in lit:
            scene.box(half, theme.CREAM, theme.LIT, 20, 4)
        scene.places[spot.id] = half
        number_target(scene, half, spot, touch)
        plate = Rect(half.x + SNUG, room.bottom + drop, half.w - 2 * SNUG, 6)
        _draw_pan(scene, plate, [load for load in pan if load.points], unit)
        ends.append((plate.centre[0], plate.bottom + GAP))
        scene.box(Rect(plate.centre[0] - 3, plate.y, 6, GAP + 6), theme.INK, radius=2)
        words, figure = Rect(half.x, captions.y, half.w, captions.h).cut_top(22)
        scene.text(label, words, theme.NOTE)
        scene.text(total, figure, theme.HEADING, bold=True)
    scene.beam(ends[0], ends[1], theme.INK, 6)
    scene.mark("triangle", Rect(foot.centre[0] - 16, foot.y + 14, 32, 32), theme.INK)


def _draw_pan(scene: Scene, plate: Rect, loads: Sequence[_Load], unit: float) -> None:
    scene.box(plate, theme.INK, radius=3)
    top = plate.y
    for points, colour, pictures in loads:
        height = max(points * unit, THIN)
        block = Rect(plate.x + HAIR, top - height, plate.w - 2 * HAIR, height - 1)
        top -= height
        scene.box(block, colour, radius=8)
        if block.h >= _LINE + THIN:
            _draw_label(scene, block.inset(THIN, HAIR), _Load(points, colour, pictures))


def _draw_label(scene: Scene, rect: Rect, load: _Load) -> None:
    """What the block is made of, beside its points."""
    label = rect.centred(rect.w, min(rect.h, 40 if len(load.pictures) < 3 else 72))
    scene.box(label, theme.PAPER, radius=8)
    width = text_width(scene.say(load.points), theme.LABEL, True) + GAP
    figure, room = label.cut_right(width)
    scene.text(load.points, figure.inset(0, -HAIR), theme.LABEL, bold=True)
    cells = room.inset(HAIR, 1).tiles(len(load.pictures), 1, 0, 40)
    for picture, cell in zip(load.pictures, cells, strict=True):
        scene.picture(picture, cell)
    if not load.pictures:
        scene.glyph("weight" if load.colour == theme.MUTED else "plus", room.inset(label.h / 5), load.colour)

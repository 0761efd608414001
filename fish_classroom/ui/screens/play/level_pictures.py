"""A small picture of each level of Little Fish, for the screen where a child chooses one."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, fish_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.points import draw_bead, draw_points
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.drawing.theme import HAIR, SNUG, THIN
from fish_classroom.games.little_fish.ladder import MOST_FISH, MOST_POINTS
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message

_ASPECT = 1.05
_GAINS = (2, 3, 3)
"""The beads over each safe card."""
_LOSSES = ((0, 3), (1, 2))
"""The species of each risky card, and the beads over it."""
_WEIGHT = 5
"""The beads over the coach's weight: enough to tip the scales the other way."""


def draw_level(sheet: Sheet, rect: Rect, level: Level) -> None:
    if level is Level.POCKET:
        _draw_pocket_card(sheet, rect.fitted(_ASPECT))
    else:
        _draw_scales(sheet, rect.fitted(_ASPECT), has_weight=level is Level.COACH)


def _draw_pocket_card(sheet: Sheet, rect: Rect) -> None:
    sheet.box(rect, theme.SAND, radius=14)
    stop, fish, between, points = rect.inset(SNUG).rows(4)
    sheet.glyph("stop", stop.inset(THIN))
    for species, place in enumerate(fish.columns(MOST_FISH, HAIR), 1):
        sheet.picture(fish_picture(species), place)
    sheet.text(Message("ui.level.or"), between, theme.LABEL)
    draw_points(sheet, points, MOST_POINTS, theme.TITLE)


def _draw_scales(sheet: Sheet, rect: Rect, has_weight: bool) -> None:
    """The same cards tip the scales to the left, and with the coach's weight to the right."""
    tilt = rect.h * (0.07 if has_weight else -0.07)
    thickness = rect.w * 0.03
    x, y = rect.centre[0], rect.y + rect.h * 0.76
    ends = (x - rect.w * 0.26, y - tilt), (x + rect.w * 0.26, y + tilt)
    sheet.box(Rect(x - thickness / 2, y, thickness, rect.bottom - y), theme.INK, radius=HAIR)
    sheet.box(rect.cut_bottom(thickness)[0].centred(rect.w * 0.3, thickness), theme.INK, radius=THIN)
    sheet.beam(*ends, theme.INK, thickness)
    sheet.mark("disc", Rect(x, y, 0, 0).inset(-thickness * 1.2), theme.INK)
    pans = []
    for (across, down), colour in zip(ends, (theme.SAFE, theme.RISKY), strict=True):
        pan = Rect(across - rect.w * 0.24, down - rect.h * 0.1, rect.w * 0.48, thickness)
        sheet.box(Rect(across - thickness / 2, pan.y, thickness, down - pan.y), theme.INK, radius=HAIR)
        sheet.box(pan, colour, radius=THIN)
        pans.append(pan)
    safe = _card_places(pans[0], len(_GAINS))
    risky = _card_places(pans[1], len(_LOSSES) + 1 if has_weight else len(_LOSSES))
    for place, beads in zip(safe, _GAINS, strict=True):
        sheet.box(place, theme.GAIN, theme.SAFE, THIN)
        _draw_beads(sheet, place, beads, theme.SAFE)
    for place, (species, beads) in zip(risky, _LOSSES, strict=False):
        sheet.box(place, theme.RISKY_FILL, theme.RISKY, THIN)
        sheet.picture(fish_picture(species), place.inset(HAIR))
        _draw_beads(sheet, place, beads, theme.RISKY)
    if has_weight:
        weight = risky[-1].cut_bottom(risky[-1].w)[0]
        sheet.glyph("weight", weight)
        _draw_beads(sheet, weight, _WEIGHT, theme.RISKY)


def _card_places(pan: Rect, count: int) -> list[Rect]:
    width = pan.w / len(_GAINS)
    height = width / CARD_ASPECT
    return pan.centred(width * count, 0)._replace(y=pan.y - height - 1, h=height).columns(count, HAIR)


def _draw_beads(sheet: Sheet, card: Rect, count: int, colour: str) -> None:
    step = card.w * 0.66
    for number in range(1, count + 1):
        bead = Rect(card.x, card.y - number * step, card.w, step).inset(1)
        draw_bead(sheet, bead, colour)

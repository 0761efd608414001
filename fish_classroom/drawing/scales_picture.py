"""The stake of the next flip: the deck's cards on a pair of scales, each under a bead for each point."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from fish_classroom.drawing import theme
from fish_classroom.drawing.deck_picture import draw_small_card
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.looks import Beads
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, THIN, WIDE
from fish_classroom.games.little_fish.cards import Card
from fish_classroom.games.little_fish.ladder import Scales
from fish_classroom.games.little_fish.moves import Choice, Flip, Stop
from fish_classroom.games.little_fish.stakes import Stake, Stakes
from fish_classroom.language.message import Message

_TILT = 16
_POST = 22
_PLATE = 8
_NEEDLE = 36
_ICON = 56
_NAME = 32
_WIDEST_CARD = 34
_NARROWEST_CARD = 12
"""Narrower cards are drawn as plain bricks, with no faces."""

_SHORTEST_CARD = 21
_NARROWEST_BEAD = 8
_BAND = 21
"""Narrower beads join into bands, which are this tall where there is room, so that they show from afar."""


class ScalesPlaces(NamedTuple):
    win: Rect
    lose: Rect
    flip: Rect
    stop: Rect


class _Load(NamedTuple):
    """Neighbours on a pan that carry equal strings. The coach's weights have no cards."""

    columns: int
    beads: int
    cards: Sequence[Card] = ()


def scales_places(rect: Rect) -> ScalesPlaces:
    win, lose = rect.columns(2, SNUG)
    foot = rect.cut_bottom(_ICON + THIN)[0].centred(2 * _ICON + WIDE, _ICON)
    flip, stop = foot.columns(2, WIDE)
    return ScalesPlaces(win, lose, flip, stop)


def draw_scales(
    sheet: Sheet,
    rect: Rect,
    stakes: Stakes,
    scales: Scales,
    is_held: bool = False,
    least_bead: float = 0,
    is_hers: bool = True,
) -> None:
    """Width is chance and height is points. While the scales are held they are level, with no needle.

    The pans go unnamed where their names would leave a bead less height than `least_bead`.
    The moves' icons are yellow, like their buttons, only while the choice `is_hers` to make.
    """
    places = scales_places(rect)
    pivot = rect.centre[0], places.flip.y - _NEEDLE
    drop = 0 if is_held else _drop(scales)
    tallest = max((stake.points for stake in (*stakes.safe, *stakes.risky)), default=0)
    tallest = max(tallest, 1, *(ceil(abs(weight.points) / stakes.cards) for weight in scales.weights))
    loads = (
        _loads(stakes.safe, [weight.points for weight in scales.weights if weight.points > 0], tallest),
        _loads(stakes.risky, [-weight.points for weight in scales.weights if weight.points < 0], tallest),
    )
    columns = max(sum(load.columns for load in pan) for pan in loads)
    step = min(_WIDEST_CARD, (places.win.w - GAP) / max(columns, 1))
    card_height = max(step * 1.25, _SHORTEST_CARD)
    floor = pivot[1] - _TILT - _POST - _PLATE - card_height - THIN
    names = _NAME if floor - rect.y - _NAME > max(_NAME, least_bead * tallest) else 0
    bead_height = min(step if step >= _NARROWEST_BEAD else _BAND, max(floor - rect.y - names, WIDE) / tallest)
    if names:
        _draw_pan_names(sheet, places, floor - bead_height * tallest - names)
    ends = [(places.win.centre[0], pivot[1] + drop), (places.lose.centre[0], pivot[1] - drop)]
    for half, (x, y), pan, is_risky in zip(places[:2], ends, loads, (False, True), strict=True):
        sheet.box(Rect(x - 4, y - _POST, 8, _POST), theme.INK, radius=2)
        plate = Rect(half.x, y - _POST - _PLATE, half.w, _PLATE)
        sheet.box(plate, theme.RISKY if is_risky else theme.SAFE, radius=_PLATE / 2)
        card = Rect(
            x - step * sum(load.columns for load in pan) / 2, plate.y - card_height - 1, step, card_height
        )
        for load in pan:
            _draw_load(sheet, card, load, bead_height, is_risky)
            card = card.moved(step * load.columns, 0)
    sheet.beam(ends[0], ends[1], theme.INK, 8)
    _draw_foot(sheet, places, pivot, scales.needle, is_held, drop, is_hers)


def _draw_pan_names(sheet: Sheet, places: ScalesPlaces, top: float) -> None:
    """Over the beads. Beside the Stop icon, "Could lose" would read as "stopping loses"."""
    for half, name in ((places.win, Message("board.could_win")), (places.lose, Message("board.could_lose"))):
        sheet.text(name, half._replace(y=top, h=_NAME).inset(SNUG, 0), theme.LABEL + HAIR, bold=True)


def _drop(scales: Scales) -> float:
    """How far the pan for flipping hangs below level. It is fully down at twice the other's weight."""
    going_on, stopping = scales.pans
    share = min(1, 2 * abs(going_on - stopping) / max(going_on, stopping, 1))
    share = max(share, 0.7) if scales.needle else share / 2
    return _TILT * share if going_on > stopping else -_TILT * share


def _loads(stakes: Sequence[Stake], weights: Sequence[int], tallest: int) -> list[_Load]:
    loads = []
    for points, same in groupby(stakes, key=lambda stake: stake.points):
        cards = [stake.card for stake in same]
        loads.append(_Load(len(cards), points, cards))
    full, rest = divmod(sum(weights), tallest)
    if full:
        loads.append(_Load(full, tallest))
    if rest:
        loads.append(_Load(1, rest))
    return loads


def _draw_load(sheet: Sheet, first: Rect, load: _Load, bead_height: float, is_risky: bool) -> None:
    base = first._replace(w=first.w * load.columns)
    colour = theme.MUTED if not load.cards else theme.RISKY if is_risky else theme.SAFE
    if load.beads:
        height = bead_height * load.beads
        sheet.add(Beads(colour, load.columns, load.beads), Rect(base.x, base.y - height - 1, base.w, height))
    if not load.cards:
        sheet.glyph("weight", base, theme.MUTED)
    elif first.w < _NARROWEST_CARD:
        sheet.box(base._replace(x=base.x - 1.5, w=base.w + 2), colour, radius=2)
        fill = theme.RISKY_FILL if is_risky else theme.SAFE_FILL
        sheet.add(Beads(fill, load.columns, 1, is_round=False), base.inset(0, 1.5).moved(0, 0.5))
    else:
        for card, place in zip(load.cards, base.columns(load.columns), strict=True):
            draw_small_card(sheet, place._replace(w=place.w - 1.5), card, is_risky, has_face=is_risky)


def _draw_foot(
    sheet: Sheet,
    places: ScalesPlaces,
    pivot: tuple[float, float],
    needle: Choice | None,
    is_held: bool,
    drop: float,
    is_hers: bool,
) -> None:
    x, y = pivot
    edge, fill = (theme.ACCENT_EDGE, theme.ACCENT) if is_hers else (theme.LINE, theme.PAPER)
    if not is_held and needle is None:
        tip = x - drop * 1.5, y + _NEEDLE + THIN
        sheet.beam(min(pivot, tip), max(pivot, tip), theme.INK, 8)
    for icon, glyph, move in ((places.flip, "flip", Flip()), (places.stop, "stop", Stop())):
        is_pointed_at = move == needle and not is_held
        if is_pointed_at:
            sheet.beam(min(pivot, icon.centre), max(pivot, icon.centre), theme.SUGGESTED, 9)
            sheet.mark("disc", icon.inset(-THIN), theme.SUGGESTED)
        sheet.mark("disc", icon, edge)
        sheet.mark("disc", icon.inset(0 if is_pointed_at else HAIR), fill)
        sheet.glyph(glyph, icon.inset(_ICON * 0.2))
    sheet.mark("disc", Rect(x - 11, y - 11, 22, 22), theme.INK)
    if is_held:
        sheet.picture("guide-thinks", Rect(x - 42, y - 42, 84, 84))
    width = places.flip.x - places.win.x - GAP
    flip = places.flip._replace(x=places.win.x, w=width)
    stop = places.stop._replace(x=places.stop.right + GAP, w=width)
    sheet.text(Message("board.flip"), flip, theme.LABEL, bold=True, align="right")
    sheet.text(Message("board.stop"), stop, theme.LABEL, bold=True, align="left")

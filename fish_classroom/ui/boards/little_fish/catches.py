"""A catch: its best fish beside their owner, or all of it laid out when it is scored."""

from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, fish_card, fish_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.points import draw_points, points_width
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, TARGET, THIN
from fish_classroom.drawing.typeset import text_width
from fish_classroom.games.little_fish.cards import Card, best_values, score
from fish_classroom.games.little_fish.rules import Position
from fish_classroom.language.message import Argument, Message
from fish_classroom.teaching.guidance.spots import SeatSpot
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.little_fish.spots import FATES, CaughtSpot
from fish_classroom.ui.boards.board import OnTouch, draw_name, face_target, name_plate, seat_avatar
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import light

_WIDEST_FISH = 62
_NARROWEST_FISH = 26
_WIDEST_NAME = 110
_NAME_HEIGHT = 24
_SPARES_SHARE = 0.25
"""Of a pile's width, at most."""


def _score(position: Position, seat: int) -> Argument:
    points = score(position.catches[seat])
    # Once a round is scored, its catch is already in the total.
    if position.winners:
        return position.scores[seat]
    if position.round:
        return Message("board.this_round", total=position.scores[seat], points=points)
    return points


def draw_catch(scene: Scene, rect: Rect, shown: Shown[Position], seat: int, touch: OnTouch) -> None:
    """The owner's face, name and points, and then the best fish of each species if they fit."""
    spot, best = SeatSpot(seat), sorted(best_values(shown.position.catches[seat]).items())
    if spot in shown.lit:
        light(scene, rect.inset(HAIR), 24)
    scene.places[spot.id] = rect
    scene.target(spot.id, rect, partial(touch, spot), name=shown.names[seat])
    face, room = rect.inset(THIN).cut_left(min(rect.h - 2 * THIN, rect.w / 3), GAP)
    if seat == shown.actor:
        scene.mark("ring", face.fitted().inset(-THIN), theme.INK)
    seat_avatar(scene, face, shown, seat)
    face_target(scene, face, shown, seat, touch)
    figure, room = _draw_name_and_points(scene, room, shown, seat)
    scene.places |= {CaughtSpot(seat, species).id: figure for species in shown.position.box.all_species}
    if not best or room.w < _NARROWEST_FISH * len(best):
        return
    row = room._replace(w=min(room.w, _WIDEST_FISH * len(best))).inset(0, -THIN)
    for (species, value), slot in zip(best, row.columns(len(best)), strict=True):
        scene.places[CaughtSpot(seat, species).id] = slot
        tint = theme.KEPT if FATES in shown.lit else theme.LOOK_HERE
        copies = sum(card.species == species for card in shown.position.catches[seat])
        is_lit = CaughtSpot(seat, species) in shown.lit
        _draw_pile(scene, slot, Card(species, value), copies - 1, tint if is_lit else None)


def _draw_name_and_points(scene: Scene, rect: Rect, shown: Shown[Position], seat: int) -> tuple[Rect, Rect]:
    """One over the other. Returns their place, and the room that is left."""
    points = _score(shown.position, seat)
    name_width = min(text_width(scene.say(shown.names[seat]), theme.NOTE, True) + THIN, _WIDEST_NAME)
    width = min(rect.w, points_width(scene.say(points), theme.HEADING))
    column, room = rect.cut_left(min(rect.w, max(width, name_width)), SNUG)
    name, figure = column.centred(column.w, TARGET).cut_top(_NAME_HEIGHT)
    draw_name(scene, name, shown.names[seat], theme.NOTE)
    draw_points(scene, figure._replace(w=width), points, theme.HEADING if room.w > 0 else theme.LABEL)
    return column, room


def _draw_pile(scene: Scene, slot: Rect, best: Card, spares: int, tint: theme.Tint | None) -> None:
    """The spare cards show under the best one. They score nothing, but a thief may take one of them."""
    pile = slot.inset(HAIR, 0)
    step = min(SNUG, pile.w * _SPARES_SHARE / max(spares, 1))
    top = pile._replace(w=pile.w - step * spares)
    for depth in range(spares, 0, -1):
        scene.box(top.moved(step * depth, 0).inset(0, depth), theme.MIST, theme.LIT, SNUG, 1.2)
    scene.box(top, *(tint or (theme.CARD, theme.LIT)), SNUG, 3 if tint else 1.2)
    figure, picture = top.inset(1).cut_bottom(min(27, slot.h * 0.4))
    scene.picture(fish_picture(best.species), picture.inset(HAIR))
    scene.text(best.value, figure, theme.LABEL, bold=True)


def draw_scoring(scene: Scene, rect: Rect, shown: Shown[Position], seat: int, touch: OnTouch) -> None:
    """A catch laid out by species: the best card of each on top and lit, and the sum below."""
    catch = shown.position.catches[seat]

    heading, rest = rect.inset(16, 12).cut_top(44, GAP)
    name_plate(scene, heading, shown, seat, theme.HEADING)
    total, room = rest.cut_bottom(52, THIN)
    best = sorted(best_values(catch).items())
    piles = [sorted((card for card in catch if card.species == species), reverse=True) for species, _ in best]
    if not piles:
        draw_points(scene, total, 0, theme.TITLE)
        return
    depth = max(map(len, piles)) - 1
    width = min(110, room.w / len(piles) - 12, room.h * CARD_ASPECT / (1 + 0.3 * depth) - 8)
    height = width / CARD_ASPECT
    block = room.centred(len(piles) * (width + 12) - 12, height * (1 + 0.3 * depth) + 8)
    for (top, *lesser), column in zip(piles, block.columns(len(piles), GAP), strict=True):
        place = column._replace(h=height)
        for number, card in reversed(list(enumerate(lesser, 1))):
            under = place.moved(0, 6 + number * height * 0.3)
            scene.box(under, theme.MIST, theme.LINE, width / 10)
            scene.text(card.value, under.cut_bottom(height * 0.3)[0], width * 0.3, colour=theme.MUTED)
        spot = CaughtSpot(seat, top.species)
        light(scene, place, width / 10)
        fish_card(scene, place, top)
        scene.places[spot.id] = place
        scene.target(spot.id, place.inset(-6), partial(touch, spot), quiet=True)
    terms = " + ".join(str(value) for _, value in best)
    draw_points(scene, total, f"{terms} = {score(catch)}" if best[1:] else terms, theme.TITLE)

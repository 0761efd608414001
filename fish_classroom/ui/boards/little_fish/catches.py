"""A catch: short for an opponent, whole for the player in front, and laid out when it is scored."""

from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, fish_card, fish_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, THIN
from fish_classroom.games.little_fish.cards import Card, best_values, score
from fish_classroom.games.little_fish.rules import Position
from fish_classroom.language.message import Argument, Message
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.little_fish.spots import CaughtSpot
from fish_classroom.ui.boards.board import OnTouch, avatar, draw_name, draw_score, name_plate, seat_panel
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import light, panel

_ROOMY = 300


def _score(position: Position, seat: int) -> Argument:
    points = score(position.catches[seat])
    # Once a round is scored, its catch is already in the total.
    if position.winners:
        return position.scores[seat]
    if position.round:
        return Message("board.this_round", total=position.scores[seat], points=points)
    return points


def _draw_owner(scene: Scene, rect: Rect, shown: Shown[Position], seat: int, touch: OnTouch) -> Rect:
    """The ground, the face and the score. Returns the room that is left."""
    seat_panel(scene, rect, shown, seat, touch)
    face, room = rect.inset(SNUG).cut_left(min(rect.h - 2 * SNUG, 56), SNUG)
    avatar(scene, face, seat, shown.computers[seat] is not None)
    room, points = room.cut_right(SNUG)[1], _score(shown.position, seat)
    if rect.w > _ROOMY:
        return draw_score(scene, room, points)
    above, below = room.inset(0, -THIN).rows(2)
    draw_score(scene, below, points, theme.LABEL)
    return above


def _draw_best(scene: Scene, slot: Rect, card: Card, is_lit: bool) -> None:
    if is_lit:
        scene.box(slot, theme.LIT_FILL, theme.LIT, 10, 3)
    figure, picture = slot.inset(1).cut_bottom(min(27, slot.h * 0.42))
    scene.picture(fish_picture(card.species), picture)
    scene.text(card.value, figure, theme.LABEL, bold=True)


def draw_short_catch(scene: Scene, rect: Rect, shown: Shown[Position], seat: int, touch: OnTouch) -> None:
    room, best = (
        _draw_owner(scene, rect, shown, seat, touch),
        sorted(best_values(shown.position.catches[seat]).items()),
    )
    scene.places |= {CaughtSpot(seat, species).id: room for species in shown.position.box.all_species}
    has_room = rect.w > _ROOMY and room.w > 26 * len(shown.position.box.all_species)
    if not has_room or not best:
        draw_name(scene, room, shown.names[seat], theme.LABEL if rect.w > _ROOMY else theme.NOTE)
        return
    row = room._replace(w=min(room.w, 46 * len(best))).inset(0, -THIN)
    for (species, value), slot in zip(best, row.columns(len(best)), strict=True):
        scene.places[CaughtSpot(seat, species).id] = slot
        _draw_best(scene, slot, Card(species, value), CaughtSpot(seat, species) in shown.lit)


def draw_whole_catch(scene: Scene, rect: Rect, shown: Shown[Position], seat: int, touch: OnTouch) -> None:
    room, best = _draw_owner(scene, rect, shown, seat, touch), best_values(shown.position.catches[seat])
    all_species = shown.position.box.all_species
    for species, slot in zip(all_species, room.inset(0, -HAIR).columns(len(all_species), HAIR), strict=True):
        spot = CaughtSpot(seat, species)
        scene.places[spot.id] = slot
        if species in best:
            _draw_best(scene, slot, Card(species, best[species]), spot in shown.lit)
        else:
            scene.picture(
                fish_picture(species), slot.cut_bottom(min(27, slot.h * 0.42))[1].inset(HAIR), faded=True
            )


def draw_scoring(scene: Scene, rect: Rect, shown: Shown[Position], seat: int, touch: OnTouch) -> None:
    """A catch laid out by species: the best card of each on top and lit, and the sum below."""
    catch = shown.position.catches[seat]
    panel(scene, rect)
    heading, rest = rect.inset(16, 12).cut_top(44, GAP)
    name_plate(scene, heading, shown, seat, theme.HEADING)
    total, room = rest.cut_bottom(52, THIN)
    best = sorted(best_values(catch).items())
    piles = [sorted((card for card in catch if card.species == species), reverse=True) for species, _ in best]
    if not piles:
        scene.text(0, total, theme.TITLE, bold=True)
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
    scene.text(f"{terms} = {score(catch)}" if best[1:] else terms, total, theme.TITLE, bold=True)

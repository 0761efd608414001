"""A Go Fish player's place: the face, the hidden hand, the sets, and what was heard."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, THIN, WIDE
from fish_classroom.games.go_fish.ladder import Heard
from fish_classroom.games.go_fish.rules import SET_SIZE, Position
from fish_classroom.language.message import Message
from fish_classroom.teaching.go_fish.spots import HeardSpot, LaidSpot
from fish_classroom.teaching.guidance.spots import SeatSpot
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.ui.boards.board import OnTouch, avatar, draw_name, draw_score, pile_of_backs
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import light

GO_FISH_BACK = "back-go-fish"
_ROOMY = 380


def draw_other(
    scene: Scene, rect: Rect, shown: Shown[Position], seat: int, heard: Sequence[Heard], touch: OnTouch
) -> None:
    spot, hand = SeatSpot(seat), shown.position.hands[seat]
    if spot in shown.lit:
        light(scene, rect.inset(THIN), 24)
    scene.places[spot.id] = rect
    scene.target(spot.id, rect, partial(touch, spot), name=shown.names[seat])
    if rect.w > _ROOMY:
        sets, rest = rect.inset(GAP, THIN).cut_right(min(200, rect.w * 0.28), SNUG)
        below, above = rest.cut_bottom(52, THIN)
        who, cards = above.cut_left(124, GAP)
        name, face = who.cut_bottom(24)
    else:
        below, above = rect.inset(THIN).cut_bottom(44, THIN)
        heading, cards = above.cut_top(36, HAIR)
        face, name = heading.cut_left(36, THIN)
        sets, cards = cards.cut_right(44)
    if seat == shown.actor:
        scene.mark("ring", face.fitted().inset(-3), theme.INK)
    avatar(scene, face, seat, shown.computers[seat] is not None)
    draw_name(scene, name, shown.names[seat], theme.NOTE, "centre" if rect.w > _ROOMY else "left")
    _draw_sets(scene, sets, shown, seat, touch)
    if shown.sight.sees(seat):
        _draw_open_hand(scene, cards, hand)
    else:
        draw_hidden_hand(scene, cards, len(hand))
    _draw_heard(scene, below, heard, HeardSpot(seat) in shown.lit)
    scene.places[HeardSpot(seat).id] = below


def draw_own_seat(scene: Scene, rect: Rect, shown: Shown[Position], seat: int, touch: OnTouch) -> None:
    spot = SeatSpot(seat)
    if spot in shown.lit:
        light(scene, rect.inset(HAIR), 24)
    scene.places[spot.id] = rect
    scene.target(spot.id, rect, partial(touch, spot), quiet=True)
    face, rest = rect.inset(THIN).cut_top(60, HAIR)
    if seat == shown.actor:
        scene.mark("ring", face.fitted().inset(-3), theme.INK)
    avatar(scene, face, seat, shown.computers[seat] is not None)
    name, sets = rest.cut_top(24)
    draw_name(scene, name, shown.names[seat], theme.NOTE, "centre")
    _draw_sets(scene, sets, shown, seat, touch)


def _draw_sets(scene: Scene, rect: Rect, shown: Shown[Position], seat: int, touch: OnTouch) -> None:
    """The score as a star, over the animal of each set where there is room."""
    laid, is_roomy = shown.position.sets[seat], rect.w > 60
    heading, room = rect.cut_top(34 if is_roomy else rect.h, HAIR)
    size = theme.BODY if is_roomy else theme.NOTE
    draw_score(scene, heading.centred(size * (2.2 if laid[9:] else 1.8), heading.h), len(laid), size)
    scene.places |= {LaidSpot(kind).id: heading for kind in laid}
    places = room.tiles(len(laid), 1, HAIR, 84) if is_roomy and room.h > WIDE else ()
    for kind, place in zip(laid, places, strict=False):
        spot = LaidSpot(kind)
        with scene.place(spot.id, place):
            is_lit = spot in shown.lit
            scene.box(
                place,
                theme.LIT_FILL if is_lit else theme.CREAM,
                theme.LIT if is_lit else None,
                place.w / 4,
                3,
            )
            scene.picture(f"animal-{kind}", place.inset(place.w * 0.07))
        if not shown.computers[shown.actor] and seat == shown.actor:
            scene.target(spot.id, place, partial(touch, spot), quiet=True)


def _draw_heard(scene: Scene, rect: Rect, heard: Sequence[Heard], is_lit: bool) -> None:
    """An animal with a tick for each card that is known to be there, or with a cross."""
    if not heard:
        return
    pill = rect.centred(min(rect.w, (rect.h + 26) * len(heard) + 48), rect.h)
    scene.box(pill, theme.CREAM if is_lit else theme.PAPER, theme.LIT if is_lit else None, 22, 3)
    room = pill.inset(SNUG, HAIR)
    if rect.w > _ROOMY * 0.7:
        ear, room = room.cut_left(30, THIN)
        scene.glyph("ear", ear.inset(HAIR), theme.MUTED)
    for (kind, at_least), cell in zip(heard, room.tiles(len(heard), 1.45, HAIR, 76), strict=True):
        picture, marks = cell.cut_left(cell.h)
        scene.picture(f"animal-{kind}", picture, faded=not at_least)
        for mark in marks.centred(marks.w, min(marks.h, marks.w * max(at_least, 1))).rows(max(at_least, 1)):
            scene.glyph("check" if at_least else "close", mark, theme.SAFE if at_least else theme.INK)


def _draw_open_hand(scene: Scene, rect: Rect, hand: tuple[int, ...]) -> None:
    piles = Counter(hand)
    for (kind, count), place in zip(piles.items(), rect.tiles(len(piles), 1.3, HAIR, 84), strict=True):
        picture, dots = place.cut_left(place.h)
        scene.picture(f"animal-{kind}", picture)
        for dot in dots.inset(0, dots.h * 0.08).rows(SET_SIZE - 1, 1)[:count]:
            scene.mark("disc", dot.inset(dot.w * 0.08), theme.INK)


def draw_hidden_hand(scene: Scene, rect: Rect, count: int) -> None:
    if not count:
        if rect.w > 100:
            scene.text(Message("board.no_cards"), rect, theme.LABEL, colour=theme.MUTED)
        else:
            pile_of_backs(scene, rect.inset(THIN).fitted(CARD_ASPECT), GO_FISH_BACK, 0)
        return
    tall = min(rect.h - THIN, 200)
    card = rect.centred(rect.w, tall)._replace(w=tall * CARD_ASPECT)
    step = min(card.w * 0.45, (rect.w - card.w) / max(count - 1, 1))
    start = (rect.w - card.w - step * (count - 1)) / 2
    for number in range(count):
        scene.picture(GO_FISH_BACK, card.moved(start + number * step, 0))
    badge = card.moved(start + (count - 1) * step, 0).centred(32, 32)
    scene.mark("disc", badge, theme.PAPER)
    scene.text(count, badge, theme.LABEL, bold=True)

"""Go Fish on the table: the other players and the pond above, one hand large below."""

from collections import Counter
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, animal_card, blank_card
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, TARGET, THIN
from fish_classroom.games.go_fish.rules import Position
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.protocol import Deck, SomeCard
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards
from fish_classroom.teaching.go_fish.narration import hand_in_front
from fish_classroom.teaching.go_fish.spots import LaidSpot, PileSpot
from fish_classroom.teaching.guidance.spots import DECK, SeatSpot, Spot
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.ui.boards.board import Touch, name_plate, pile_of_backs, seat_panel
from fish_classroom.ui.boards.go_fish import aids, chances
from fish_classroom.ui.boards.go_fish.trials import draw_trials
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import light

BACK = "back-go-fish"
_FAN = 0.11
"""How far each further card of a pile peeps out, as a share of its width."""


class GoFishBoard:
    draw_trials = staticmethod(draw_trials)
    draw_chances = staticmethod(chances.draw_chances)
    draw_aid = staticmethod(aids.draw_aid)

    def draw_origin(self, scene: Scene, rect: Rect, view: View, about: Spot) -> bool:
        return False

    def cast(self, deck: Deck) -> Deck:
        return tuple(dict.fromkeys(deck))

    def draw_card(self, card: SomeCard | None, sheet: Sheet, rect: Rect) -> None:
        if card is None:
            sheet.picture(BACK, rect)
        else:
            assert isinstance(card, int)
            animal_card(sheet, rect, card)

    def draw(self, scene: Scene, rect: Rect, shown: Shown[Position], touch: Touch) -> None:
        players, front = len(shown.position.hands), hand_in_front(shown.sight, shown.actor)
        others = [(front + step) % players for step in range(1, players)]
        own, top = rect.cut_bottom(rect.h * (0.5 if players > 3 else 0.56), GAP + 2)
        if players <= 3:
            pond, seats = top.cut_right(220, GAP)
            places = seats.columns(len(others), GAP + 2)
        else:
            *places, pond = top.grid(2 if players == 4 else 3, 2, GAP + 2)
        for seat, place in zip(others, places, strict=False):
            _draw_other(scene, place, shown, seat, touch)
        _draw_pond(scene, pond, shown, touch)
        _draw_front(scene, own, shown, front, touch)


def _draw_pond(scene: Scene, rect: Rect, shown: Shown[Position], touch: Touch) -> None:
    count = len(shown.position.pond)
    if rect.h > 140:
        label, water = rect.centred(rect.w, min(rect.h, 190)).cut_bottom(30)
    else:
        label, water = rect.cut_right(rect.w * 0.4)
    water = water.fitted(256 / 180)
    scene.picture("pond", water)
    card = water.inset(0, water.h * 0.17).fitted(CARD_ASPECT)
    if DECK in shown.lit:
        light(scene, Rect(card.x, card.y, card.w + 4, card.h + 4), 6)
    with scene.place(DECK.id, card):
        if count or DECK in shown.lit:
            pile_of_backs(scene, card, BACK, count)
    scene.text(
        Message("board.pond", cards=cards(count)) if count else Message("board.pond_empty"),
        label,
        theme.LABEL,
        bold=True,
    )
    scene.target(DECK.id, rect, partial(touch, DECK))


def _draw_sets(
    scene: Scene, rect: Rect, shown: Shown[Position], seat: int, touch: Touch, pictures: bool = True
) -> None:
    """The score as a star, then the animal of each set."""
    laid = shown.position.sets[seat]
    side = min(rect.h, 30)
    star, rest = rect.cut_left(side * 0.8, HAIR)
    scene.glyph("star", star, theme.ACCENT_EDGE)
    figure, rest = rest.cut_left(side * (0.95 if len(laid) > 9 else 0.65), THIN)
    scene.text(len(laid), figure, side * 0.8, bold=True, align="left")
    if not pictures:
        scene.places.update({LaidSpot(kind).id: rect for kind in laid})
        return
    for kind, place in zip(laid, rest.tiles(len(laid), 1, HAIR, 56, left=True), strict=True):
        spot = LaidSpot(kind)
        with scene.place(spot.id, place):
            lit = spot in shown.lit
            scene.box(
                place, theme.LIT_FILL if lit else theme.CREAM, theme.LIT if lit else None, place.w / 4, 3
            )
            scene.picture(f"animal-{kind}", place.inset(place.w * 0.07))
        if not shown.computers[shown.actor] and seat == shown.actor:
            scene.target(spot.id, place, partial(touch, spot), quiet=True)


def _draw_other(scene: Scene, rect: Rect, shown: Shown[Position], seat: int, touch: Touch) -> None:
    position = shown.position
    hand = position.hands[seat]
    seat_panel(scene, rect, shown, seat, touch)
    heading, rest = rect.inset(9, 5).cut_top(min(40, rect.h * 0.27), HAIR)
    name_plate(scene, heading, shown, seat, theme.BODY)
    if shown.sight.sees(seat) and rect.h < 140:
        sets, room = rest.cut_left(50, HAIR)
        _draw_sets(scene, sets.cut_bottom(26)[0], shown, seat, touch, pictures=False)
    else:
        sets, room = rest.cut_bottom(min(44, rect.h * 0.26), HAIR)
        _draw_sets(scene, sets, shown, seat, touch)
    if not hand:
        scene.text(Message("board.no_cards"), room, theme.NOTE, colour=theme.MUTED)
    elif shown.sight.sees(seat):
        _draw_open_hand(scene, room, hand)
    else:
        _draw_hidden_hand(scene, room, len(hand))


def _draw_open_hand(scene: Scene, rect: Rect, hand: tuple[int, ...]) -> None:
    piles = Counter(hand)
    for (kind, count), place in zip(piles.items(), rect.tiles(len(piles), 1.3, HAIR, 84), strict=True):
        picture, dots = place.cut_left(place.h)
        scene.picture(f"animal-{kind}", picture)
        for dot in dots.inset(0, dots.h * 0.08).rows(3, HAIR)[:count]:
            scene.mark("disc", dot.inset(dot.w * 0.08), theme.INK)


def _draw_hidden_hand(scene: Scene, rect: Rect, count: int) -> None:
    tall = min(rect.h - 4, 130)
    figure, room = rect.centred(min(rect.w, tall * CARD_ASPECT * (0.7 * count + 0.3) + 52), rect.h).cut_right(
        44, THIN
    )
    scene.text(count, figure, theme.HEADING, bold=True)
    card = room.centred(room.w, tall)
    card = card._replace(w=card.h * CARD_ASPECT)
    step = min(card.w * 0.7, (room.w - card.w) / max(count - 1, 1))
    start = room.w - card.w - step * (count - 1)
    for number in range(count):
        scene.picture(BACK, card.moved(start / 2 + number * step, 0))


def _draw_front(scene: Scene, rect: Rect, shown: Shown[Position], seat: int, touch: Touch) -> None:
    hand = shown.position.hands[seat]
    seat_panel(scene, rect, shown, seat, touch)
    scene.target(SeatSpot(seat).id, rect, partial(touch, SeatSpot(seat)), quiet=True)
    heading, room = rect.inset(12, 6).cut_top(38, SNUG)
    name, sets = heading.cut_left(heading.w * 0.42, SNUG)
    name_plate(scene, name, shown, seat, theme.BODY)
    _draw_sets(scene, sets, shown, seat, touch)
    laid = shown.position.sets[seat]
    if shown.position.winners and laid:
        for kind, place in zip(laid, room.inset(0, 4).tiles(len(laid), CARD_ASPECT, GAP, 130), strict=True):
            animal_card(scene, place, kind)
    elif not hand:
        scene.text(Message("board.no_cards"), room, theme.BODY, colour=theme.MUTED)
    elif shown.sight.sees(seat):
        _draw_piles(scene, room.inset(0, 3), shown, hand, touch)
    else:
        _draw_hidden_hand(scene, room.centred(min(room.w, 460), room.h), len(hand))


def _draw_piles(
    scene: Scene, rect: Rect, shown: Shown[Position], hand: tuple[int, ...], touch: Touch
) -> None:
    piles = Counter(hand)
    spread = 1 + 2 * _FAN
    places = rect.tiles(len(piles), CARD_ASPECT * spread, GAP, 160)
    for number, ((kind, count), place) in enumerate(zip(piles.items(), places, strict=True)):
        spot, width = PileSpot(kind), place.w / spread
        step = width * _FAN * min(1, 2 / max(count - 1, 1))
        pile = place.centred(width + step * (count - 1), place.h)
        card = pile._replace(w=width)
        with scene.place(spot.id, pile):
            if spot in shown.lit or kind == shown.selected:
                light(scene, pile, width / 10)
            elif shown.choosing:
                scene.box(pile.inset(-5), theme.ACCENT, radius=width / 10 + 4)
            for layer in reversed(range(1, count)):
                blank_card(scene, card.moved(step * layer, 0))
            animal_card(scene, card, kind)
            if count > 1:
                badge = Rect(
                    card.x + width * 0.56, card.y + width * 0.05, max(30, width * 0.46), max(21, width * 0.3)
                )
                scene.box(badge, theme.INK, radius=badge.h / 2)
                scene.text(f"×{count}", badge, max(16, width * 0.23), bold=True, colour=theme.PAPER)
        keys = (str(kind % 10),) if kind <= 10 else ()
        scene.target(
            spot.id,
            pile.centred(max(pile.w + 10, TARGET), pile.h + 10),
            partial(touch, spot),
            keys,
            default=shown.choosing and not number,
        )

"""Little Fish on the water: the others' catches above, the deck and the row large, her own catch below."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import cast

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, blank_card, die_picture, fish_card, fish_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.points import draw_points
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, TARGET, WIDE
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Card, Cards
from fish_classroom.games.little_fish.events import CatchScored, CuttlefishFlipped, DieRolled
from fish_classroom.games.little_fish.rules import Position, twin_place
from fish_classroom.games.little_fish.stakes import row_gains
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Deck, SomeCard
from fish_classroom.language.message import Message
from fish_classroom.language.names import fish
from fish_classroom.teaching.guidance.advice import Odds
from fish_classroom.teaching.guidance.spots import DECK, RowSpot
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.little_fish.spots import DIE, DISCARD, FATES
from fish_classroom.ui.boards.board import BADGE_HEIGHT, OnTouch, draw_pile_size, pile_of_backs
from fish_classroom.ui.boards.little_fish.aids import draw_aid
from fish_classroom.ui.boards.little_fish.catches import draw_catch, draw_scoring
from fish_classroom.ui.boards.little_fish.chances import draw_chances
from fish_classroom.ui.boards.little_fish.trials import draw_trials
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import light

BACK = "back-little-fish"
_TALLEST_CARD = 260
_WIDEST_GAIN = 80
_MOST_UNFANNED = 5


class LittleFishBoard:
    projected_lines = 3
    keeps_foot_for_chances = False
    draw_chances = staticmethod(draw_chances)
    draw_aid = staticmethod(draw_aid)
    draw_trials = staticmethod(draw_trials)

    def cast(self, deck: Deck) -> Cards:
        kinds = [list(same) for _, same in groupby(cast(Cards, deck), key=lambda card: card.species)]
        return tuple(same[place % len(same)] for place, same in enumerate(kinds, 1))

    def draw_card(self, card: SomeCard | None, sheet: Sheet, rect: Rect) -> None:
        if isinstance(card, Card):
            fish_card(sheet, rect, card)
        else:
            sheet.picture(BACK, rect)

    def has_side(self, shown: Shown[Position]) -> bool:
        return not isinstance(shown.event, CatchScored)

    def draw(
        self, scene: Scene, rect: Rect, shown: Shown[Position], touch: OnTouch, odds: Odds[View] | None = None
    ) -> None:
        if isinstance(shown.event, CatchScored):
            draw_scoring(scene, rect, shown, shown.event.seat, touch)
            return
        players, front = len(shown.position.catches), shown.sight.seat or 0
        top, rest = rect.cut_top(TARGET, GAP)
        own, middle = rest.cut_bottom(80 if rect.h > 400 else TARGET, GAP)
        discard, top = top.cut_right(TARGET, SNUG)
        others = [(front + step) % players for step in range(1, players)]
        for seat, place in zip(others, top.columns(len(others), GAP), strict=True):
            draw_catch(scene, place, shown, seat, touch)
        _draw_discard(scene, discard, shown, touch)
        _draw_middle(scene, middle, shown, touch)
        draw_catch(scene, own, shown, front, touch)


def _first_lost(row: Cards) -> int | None:
    """None unless the row's last card has ended the turn."""
    if not row:
        return None
    return 0 if row[-1] == CUTTLEFISH else twin_place(row[:-1], row[-1])


def _draw_middle(scene: Scene, rect: Rect, shown: Shown[Position], touch: OnTouch) -> None:
    position, event = shown.position, shown.event
    room = rect.cut_bottom(BADGE_HEIGHT + SNUG)[1]
    # Room for three fish at least, so that the first cards keep their size as the row grows.
    width = min(min(room.h, _TALLEST_CARD) * CARD_ASPECT, (room.w - WIDE) / 4 - GAP)
    room = room.centred(room.w, width / CARD_ASPECT)
    deck, room = room.cut_left(width, WIDE + SNUG)
    _draw_deck(scene, deck, shown, touch)
    if isinstance(event, DieRolled):
        die, room = room.cut_left(width, GAP)
        _draw_die(scene, die, event.die, touch)
        places = _draw_row(scene, room, event.cards, width, 0, shown, touch)
        _draw_fates(scene, places, (), shown)
    elif isinstance(event, CuttlefishFlipped):
        return  # Its cards are flying to the discard pile, so the water is left clear.
    elif position.stealing:
        thief, room = room.cut_left(width * 1.3, GAP)
        scene.picture("cuttlefish", thief)
        _draw_die(scene, room.cut_left(width)[0], None, touch)
    else:
        lost = _first_lost(position.row)
        places = _draw_row(scene, room, position.row, width, lost, shown, touch)
        gains = row_gains(position.row[:lost], position.catches[position.turn])
        if lost is not None:
            _draw_fates(scene, places, gains, shown)
            return
        for place, gain in zip(places, gains, strict=True):
            _draw_gain(scene, _under(place), gain)


def _under(card: Rect) -> Rect:
    return Rect(card.x, card.bottom + GAP, card.w, BADGE_HEIGHT)


def _draw_fates(scene: Scene, places: Sequence[Rect], gains: Sequence[int], shown: Shown[Position]) -> None:
    """`gains` are those of the fish that are kept. Each of the rest gets the discard pile's bin."""
    for number, place in enumerate(places):
        if not {FATES, RowSpot(number)} <= shown.lit:
            continue
        if number < len(gains):
            _draw_gain(scene, _under(place), gains[number])
        else:
            # With no frame, or it would be taken for a button.
            scene.glyph("trash", _under(place).fitted().inset(HAIR), theme.RISKY)


def _draw_gain(scene: Scene, rect: Rect, gain: int) -> None:
    """What a fish of the row adds to her catch."""
    pill, words = rect.centred(min(_WIDEST_GAIN, rect.w - HAIR), rect.h), Message("board.plus", points=gain)
    scene.box(pill, theme.PAPER, radius=pill.h / 2)
    if pill.w < _WIDEST_GAIN:
        scene.text(words, pill, theme.BODY, bold=True)
    else:
        draw_points(scene, pill, words, theme.BODY, theme.SAFE if gain else theme.LINE)


def _draw_die(scene: Scene, rect: Rect, face: int | None, touch: OnTouch) -> None:
    place = rect.centred(120, 120)
    scene.picture("die-unrolled" if face is None else die_picture(face), place)
    scene.places[DIE.id] = place
    scene.target(DIE.id, place, partial(touch, DIE), name=Message("ui.name.die"))


def _draw_deck(scene: Scene, card: Rect, shown: Shown[Position], touch: OnTouch) -> None:
    if DECK in shown.lit:
        light(scene, Rect(card.x, card.y, card.w + 5, card.h + 5), 10)
    with scene.place(DECK.id, card):
        pile_of_backs(scene, card, BACK, len(shown.position.deck))
    if shown.next_card_seen:
        scene.box(card.centred(56, 56), theme.PAPER, theme.INK, 28)
        scene.glyph("eye", card.centred(38, 38))
    draw_pile_size(scene, card, len(shown.position.deck))
    scene.target(DECK.id, card, partial(touch, DECK), name=Message("ui.name.deck"))


def _draw_discard(scene: Scene, rect: Rect, shown: Shown[Position], touch: OnTouch) -> None:
    card = rect.fitted(CARD_ASPECT)
    if DISCARD in shown.lit:
        light(scene, card, 6)
    with scene.place(DISCARD.id, card):
        if shown.position.discard:
            blank_card(scene, card, theme.MIST, theme.LINE)
            scene.picture(fish_picture(shown.position.discard[-1].species), card.inset(HAIR), faded=True)
        else:
            pile_of_backs(scene, card, BACK, 0)
            scene.glyph("trash", card.inset(GAP), theme.LINE)
    scene.target(DISCARD.id, rect, partial(touch, DISCARD), name=Message("ui.name.discard"))


def _draw_row(
    scene: Scene,
    rect: Rect,
    row: Cards,
    widest: float,
    first_lost: int | None,
    shown: Shown[Position],
    touch: OnTouch,
) -> list[Rect]:
    step = min(widest + GAP, (rect.w + GAP) / max(len(row), 1))
    # A long row is fanned, so that its cards stay large enough to read.
    width = step - GAP if len(row) <= _MOST_UNFANNED else max(step - GAP, min(widest, 108))
    step = min(step, (rect.w - width) / max(len(row) - 1, 1))
    first = rect._replace(w=width).centred(width, width / CARD_ASPECT)
    places = [first.moved(step * number, 0) for number in range(len(row))]
    for number, (card, place) in enumerate(zip(row, places, strict=True)):
        spot = RowSpot(number)
        with scene.place(spot.id, place):
            if spot in shown.lit:
                fate = theme.KEPT if first_lost is None or number < first_lost else theme.LOST
                light(scene, place, place.w / 10, fate if FATES in shown.lit else theme.LOOK_HERE)
            fish_card(scene, place, card, is_named=step >= width)
        scene.target(spot.id, place, partial(touch, spot), name=fish(card.species))
    return [place._replace(w=min(width, step)) if place is not places[-1] else place for place in places]

"""Go Fish on the water: the other players and the pond above, one hand large below."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, animal_card
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.drawing.theme import GAP, SNUG
from fish_classroom.games.go_fish.events import Event
from fish_classroom.games.go_fish.known import Known, heard_hands, known, known_during_move
from fish_classroom.games.go_fish.rules import Position
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.protocol import Deck, SomeCard
from fish_classroom.games.registry import GO_FISH
from fish_classroom.language.message import Message
from fish_classroom.teaching.go_fish.narration import hand_in_front
from fish_classroom.teaching.guidance.advice import Help, Odds
from fish_classroom.teaching.guidance.spots import DECK
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.ui.boards.board import OnTouch, draw_pile_size, pile_of_backs
from fish_classroom.ui.boards.go_fish.aids import draw_aid
from fish_classroom.ui.boards.go_fish.fans import GO_FISH_BACK, draw_held
from fish_classroom.ui.boards.go_fish.hand import draw_hand
from fish_classroom.ui.boards.go_fish.seats import draw_other, draw_own_seat
from fish_classroom.ui.boards.go_fish.slots import CHANCE_HEIGHT
from fish_classroom.ui.boards.go_fish.trials import draw_trials
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import light

_LOWEST_TOP = 140
_POND_WIDTH, _NARROW_POND_WIDTH = 210, 120
_WIDEST_SEAT = 860
_OWN_SEAT_WIDTH = 104


class GoFishBoard:
    projected_lines = 2
    keeps_foot_for_chances = True
    draw_aid = staticmethod(draw_aid)
    draw_trials = staticmethod(draw_trials)

    def has_side(self, shown: Shown[Position]) -> bool:
        return False

    def draw_chances(
        self, scene: Scene, rect: Rect, odds: Odds[View], shown: Shown[Position], touch: OnTouch
    ) -> None:
        """They stand under the animals."""

    def cast(self, deck: Deck) -> Deck:
        return tuple(dict.fromkeys(deck))

    def draw_card(self, card: SomeCard | None, sheet: Sheet, rect: Rect) -> None:
        if isinstance(card, int):
            animal_card(sheet, rect, card)
        else:
            sheet.picture(GO_FISH_BACK, rect)

    def draw(
        self, scene: Scene, rect: Rect, shown: Shown[Position], touch: OnTouch, odds: Odds[View] | None = None
    ) -> None:
        position = shown.position
        players, front = len(position.hands), hand_in_front(shown.sight, shown.actor)
        others = [(front + step) % players for step in range(1, players)]
        odds = odds if odds and odds.view.seat == front else None
        certain = _certain(shown, front, odds)
        face_up = certain.hands if certain else _heard(shown, front)
        top, hand = rect.cut_top(max(_LOWEST_TOP, rect.h * _top_share(position)), GAP)
        pond, seats = top.cut_right(
            _POND_WIDTH if players <= 3 and not position.has_all_sets_laid else _NARROW_POND_WIDTH, GAP
        )
        if players == 2 and not position.has_all_sets_laid:
            seats = seats.cut_left(_OWN_SEAT_WIDTH)[1]
            seats = seats.centred(min(seats.w, _WIDEST_SEAT), seats.h)
        for seat, place in zip(others, seats.columns(len(others), GAP), strict=True):
            draw_other(scene, place, shown, seat, face_up[seat], touch)
        _draw_pond(scene, pond, shown, touch)
        own, hand = hand.cut_left(hand.w * 0.8 if position.has_all_sets_laid else _OWN_SEAT_WIDTH, SNUG)
        draw_own_seat(
            scene,
            own if position.has_all_sets_laid else own.cut_bottom(CHANCE_HEIGHT)[1],
            shown,
            front,
            touch,
        )
        if shown.sight.open_hands and shown.history and not position.has_all_sets_laid:
            note, hand = hand.cut_top(theme.LABEL)
            if odds:
                scene.text(Message("board.if_hidden"), note, theme.FINE, colour=theme.MUTED)
        if position.hands[front] and shown.sight.sees(front):
            draw_hand(scene, hand, shown, front, certain, odds, touch)
        elif not position.has_all_sets_laid:
            draw_held(scene, hand.cut_bottom(CHANCE_HEIGHT)[1], shown, front, face_up[front])


def _top_share(position: Position) -> float:
    """The share of the table's height that the other players get. At the end there are only sets to show."""
    if position.has_all_sets_laid:
        return 0.46
    return 0.3 if len(position.hands) == 2 else 0.36


def _certain(shown: Shown[Position], seat: int, odds: Odds[View] | None) -> Known | None:
    """What the player in front knows. A lesson or a puzzle shows none of it, unless it brings odds."""
    if shown.help is Help.NONE:
        return None
    if odds and odds.chosen is None:
        return known(odds.view)
    if shown.history and shown.sight.sees(seat):
        return known_during_move(shown.position, cast(Sequence[Event], shown.history), seat)
    return None


def _heard(shown: Shown[Position], seat: int) -> Sequence[Sequence[int]]:
    """With no hand in sight, the table shows what everybody has heard. A bare table shows nothing."""
    history = () if shown.help is Help.NONE else shown.history
    return heard_hands(GO_FISH.view(shown.position, history, seat))


def _draw_pond(scene: Scene, rect: Rect, shown: Shown[Position], touch: OnTouch) -> None:
    count, water = len(shown.position.pond), rect.cut_bottom(GAP)[1].fitted(256 / 180)
    scene.picture("pond", water)
    card = rect.centred(rect.w, min(rect.h - 40, water.h * 0.95)).fitted(CARD_ASPECT).moved(0, -SNUG)
    if DECK in shown.lit:
        light(scene, Rect(card.x, card.y, card.w + 4, card.h + 4), 6)
    with scene.place(DECK.id, card):
        if count or DECK in shown.lit:
            pile_of_backs(scene, card, GO_FISH_BACK, count)
    draw_pile_size(scene, card, count)
    scene.target(DECK.id, rect, partial(touch, DECK), name=Message("ui.name.pond"))

"""Go Fish on the water: the other players and the pond above, one hand large below."""

from functools import partial

from fish_classroom.drawing.cards import CARD_ASPECT, animal_card
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.drawing.theme import GAP, SNUG
from fish_classroom.games.go_fish.ladder import heard_from
from fish_classroom.games.go_fish.rules import Position
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.protocol import Deck, SomeCard
from fish_classroom.games.registry import GO_FISH
from fish_classroom.language.message import Message
from fish_classroom.teaching.go_fish.narration import hand_in_front
from fish_classroom.teaching.guidance.advice import Odds
from fish_classroom.teaching.guidance.spots import DECK
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.ui.boards.board import OnTouch, draw_pile_size, pile_of_backs
from fish_classroom.ui.boards.go_fish.aids import draw_aid
from fish_classroom.ui.boards.go_fish.hand import OWN_SEAT_WIDTH, draw_hand, foot_height
from fish_classroom.ui.boards.go_fish.seats import GO_FISH_BACK, draw_other, draw_own_seat
from fish_classroom.ui.boards.go_fish.trials import draw_trials
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import light


class GoFishBoard:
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
        # What was heard is the same from every seat.
        view = odds.view if odds else GO_FISH.view(position, shown.history, front)
        odds = odds if odds and odds.view.seat == front else None
        top, hand = rect.cut_top(max(150, rect.h * 0.36), GAP)
        pond, seats = top.cut_right(240 if players <= 3 else 130, GAP)
        if players == 2:
            seats = seats.cut_right(min(seats.w, 680))[0].moved(-max(0, seats.w - 680) / 3, 0)
        for seat, place in zip(others, seats.columns(len(others), GAP), strict=True):
            draw_other(scene, place, shown, seat, heard_from(view, seat), touch)
        _draw_pond(scene, pond, shown, touch)
        own, hand = hand.cut_left(hand.w * 0.8 if position.winners else OWN_SEAT_WIDTH, SNUG)
        draw_own_seat(scene, own.cut_bottom(foot_height(hand, players, odds))[1], shown, front, touch)
        draw_hand(scene, hand, shown, front, odds, touch)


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

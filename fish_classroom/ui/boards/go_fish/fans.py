"""Small cards that overlap: another player's hand, and the sets on the table."""

from collections.abc import Sequence

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, blank_card
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import HAIR, THIN
from fish_classroom.games.go_fish.rules import SET_SIZE, Position
from fish_classroom.language.message import Message
from fish_classroom.teaching.go_fish.spots import FaceDownSpot, KnownSpot, LaidCardSpot
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.ui.boards.board import pile_of_backs
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import light

GO_FISH_BACK = "back-go-fish"
_SET_STEP = 0.3
SET_ASPECT = CARD_ASPECT * (1 + _SET_STEP * (SET_SIZE - 1))
_TALLEST = 200
_BADGE = 32
_STEPS = ((0.62, 0.62, 0.45), (0.62, 0.62, 0.25), (0.62, 0.2, 0.14), (0.62, 0.12, 0.06))
"""From roomy to tight, how much of its width shows of a card under the next: of an animal's last card,
of its other cards, and of a back."""


def draw_set(scene: Scene, rect: Rect, kind: int) -> None:
    card = rect._replace(w=rect.h * CARD_ASPECT)
    for layer in range(SET_SIZE):
        place = card.moved(layer * _SET_STEP * card.w, 0)
        with scene.place(LaidCardSpot(kind, layer).id, place):
            _draw_small(scene, place, kind, card.w, is_known=False)


def draw_held(scene: Scene, rect: Rect, shown: Shown[Position], seat: int, known: Sequence[int]) -> None:
    """A hand with its `known` cards face up, and then its backs with their number. An open hand has none."""
    hand = shown.position.hands[seat]
    if not hand:
        _draw_no_cards(scene, rect)
        return
    is_open = shown.sight.sees(seat)
    faces = hand if is_open else known
    backs = len(hand) - len(faces)
    cards = _spread(rect, faces, backs)
    for place, kind in enumerate(faces):
        card = cards[place]
        if KnownSpot(seat, kind) in shown.lit and kind not in faces[:place]:
            light(scene, _around(cards[place : place + faces.count(kind)]), THIN)
        showing = cards[place + 1].x - card.x if cards[place + 1 :] else card.w
        _draw_small(scene, card, kind, showing, is_known=not is_open)
    lit = next((spot.cards for spot in shown.lit if isinstance(spot, FaceDownSpot) and spot.seat == seat), 0)
    for place in range(len(faces), len(cards)):
        if place == len(cards) - min(lit, backs):
            light(scene, _around(cards[place:]), THIN)
        scene.picture(GO_FISH_BACK, cards[place])
    if backs:
        side = min(_BADGE, max(cards[-1].w - THIN, theme.BODY))
        badge = cards[-1].centred(side, side)
        scene.mark("disc", badge, theme.PAPER)
        scene.text(backs, badge, theme.LABEL, bold=True)


def _spread(rect: Rect, faces: Sequence[int], backs: int) -> list[Rect]:
    """The cards overlap more, and only then get smaller, until the hand fits."""
    widest = min(rect.h, _TALLEST) * CARD_ASPECT
    for last, other, back in _STEPS:
        shares = [other if kind in faces[place + 1 :] else last for place, kind in enumerate(faces)]
        shares = [*shares, *[back] * backs][:-1]
        width = min(widest, rect.w / (1 + sum(shares)))
        if width > 0.8 * widest:
            break
    first = rect.centred(width * (1 + sum(shares)), width / CARD_ASPECT)._replace(w=width)
    return [first.moved(width * sum(shares[:place]), 0) for place in range(len(shares) + 1)]


def _around(cards: Sequence[Rect]) -> Rect:
    return cards[0]._replace(w=cards[-1].right - cards[0].x)


def _draw_small(scene: Scene, card: Rect, kind: int, showing: float, is_known: bool) -> None:
    """The animal stands in the part that the next card leaves `showing`, if it can be made out there."""
    if is_known:
        blank_card(scene, card, theme.KNOWN_FILL, theme.ACCENT_EDGE)
    else:
        blank_card(scene, card)
    room = card._replace(w=showing) if showing > card.w / 2 else card
    scene.picture(f"animal-{kind}", room.inset(min(HAIR, card.w / 20)))


def _draw_no_cards(scene: Scene, rect: Rect) -> None:
    if rect.w > 100:
        scene.text(Message("board.no_cards"), rect, theme.LABEL, colour=theme.MUTED)
    else:
        pile_of_backs(scene, rect.inset(THIN).fitted(CARD_ASPECT), GO_FISH_BACK, 0)

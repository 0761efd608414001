"""The hand in front, fanned out, with the chance of an ask under each animal."""

from collections import Counter
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, animal_card
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, TARGET, THIN, WIDE
from fish_classroom.games.go_fish.ladder import AskOdds, best_ask, outlooks
from fish_classroom.games.go_fish.rules import Position
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.language.names import animals
from fish_classroom.teaching.go_fish.spots import AskChanceSpot, PileSpot
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.steps import Odds, Shown
from fish_classroom.ui.boards.board import Touch, avatar, number_target
from fish_classroom.ui.boards.go_fish.seats import draw_hidden_hand
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import light
from fish_classroom.ui.widgets.marks import draw_chance

_FAN = 0.3
"""How far each further card of a pile peeps out, as a share of its width."""
_NARROWEST_FANNED = 96
_LINE = 22
_TALLEST_CARD = 250


def draw_hand(
    scene: Scene, rect: Rect, shown: Shown[Position], seat: int, odds: Odds[View] | None, touch: Touch
) -> None:
    piles = Counter(shown.position.hands[seat])
    if not piles or not shown.sight.sees(seat):
        if not shown.position.winners:
            draw_hidden_hand(scene, rect, piles.total())
        return
    # The cards keep their size whether the chances show or not.
    lines = 2 if odds and odds.level is not Level.POCKET else 1
    room = rect.inset(THIN).cut_bottom(_LINE + 38 if lines == 1 else 3 * _LINE + 8)[1]
    extra, gaps = piles.total() - len(piles), WIDE * (len(piles) - 1)
    widest = min(room.h, _TALLEST_CARD) * CARD_ASPECT
    fan, width = _FAN, min(widest, (room.w - gaps) / (len(piles) + _FAN * extra))
    if width < _NARROWEST_FANNED:
        fan, gaps = 0, THIN * (len(piles) - 1)
        width = min(widest, (room.w - gaps) / len(piles))
    taken = width * (len(piles) + fan * extra)
    gap = min(3 * WIDE, (room.w - taken) / max(len(piles) - 1, 1))
    x = room.x + (room.w - taken - gap * (len(piles) - 1)) / 2
    for kind, count in piles.items():
        pile = Rect(
            x, room.bottom - width / CARD_ASPECT, width * (1 + fan * (count - 1)), width / CARD_ASPECT
        )
        x = pile.right + gap
        _draw_pile(scene, pile, width, kind, count, shown, touch)
        if odds and shown.selected in (None, kind):
            under = Rect(pile.x - gap / 2, pile.bottom + GAP, pile.w + gap, rect.bottom - pile.bottom - GAP)
            _draw_chances(scene, under, rect, kind, shown, odds, touch)


def _draw_pile(
    scene: Scene, pile: Rect, width: float, kind: int, count: int, shown: Shown[Position], touch: Touch
) -> None:
    spot, first = PileSpot(kind), pile._replace(w=width)
    with scene.place(spot.id, pile):
        if spot in shown.lit or kind == shown.selected:
            light(scene, pile, width / 10)
        elif shown.choosing:
            scene.box(pile.inset(-4), theme.ACCENT, radius=width / 10 + 4)
        is_fanned = pile.w > width
        for layer in range(count if is_fanned else 1):
            step = (pile.w - width) / (count - 1) if is_fanned else 0
            animal_card(
                scene, first.moved(step * layer, 0), kind, is_named=not is_fanned or layer == count - 1
            )
        if count > 1 and not is_fanned:
            badge = Rect(first.right - 32, first.y + THIN, 30, 22)
            scene.box(badge, theme.INK, radius=11)
            scene.text(f"×{count}", badge, theme.NOTE, bold=True, colour=theme.PAPER)
    keys = (str(kind % 10),) if kind <= 10 else ()
    scene.target(
        spot.id, pile.centred(max(pile.w, TARGET), pile.h), partial(touch, spot), keys, name=animals(kind)
    )


def _draw_chances(
    scene: Scene, under: Rect, whole: Rect, kind: int, shown: Shown[Position], odds: Odds[View], touch: Touch
) -> None:
    """Each animal's best ask. Once an animal is picked, that animal's ask of every player."""
    every = outlooks(odds.view, odds.level)
    asks, cells = [best_ask(odds.view, odds.level, kind)], [under]
    has_several = len({ask.target for ask in every}) > 1
    if shown.selected is not None and has_several:
        asks = [ask for ask in every if ask.kind == kind]
        cells = (
            under._replace(x=whole.x, w=whole.w)
            .centred(min(whole.w, 210 * len(asks)), under.h)
            .columns(len(asks), SNUG)
        )
    for ask, cell in zip(asks, cells, strict=True):
        number_target(
            scene,
            cell.centred(max(cell.w, TARGET), max(cell.h, TARGET)).moved(0, max(0, TARGET - cell.h) / 2),
            AskChanceSpot(*ask),
            touch,
        )
        cell = cell.centred(min(cell.w, 200), cell.h)
        if has_several and cell.w > 130:
            face, cell = cell.cut_left(34, HAIR)
            avatar(scene, face._replace(h=34), ask.target, shown.computers[ask.target] is not None)
        _draw_outlook(scene, cell.inset(HAIR, 0), every[ask], odds.level)


def _draw_outlook(scene: Scene, rect: Rect, outlook: AskOdds, level: Level) -> None:
    yes = Chance.about(outlook.of_yes)
    dots, rect = rect.cut_top(min(WIDE, rect.w / 10), HAIR)
    draw_chance(scene, dots.centred(min(dots.w, 166), dots.h), yes)
    if level is Level.POCKET:
        scene.text(
            yes.count if rect.w > 130 else _short(yes), rect.cut_top(_LINE + 8)[0], theme.LABEL, bold=True
        )
        return
    first, second, third = rect.rows(3)
    for line, label, chance in (
        (first, Message("board.yes"), yes),
        (second, Message("board.set"), Chance.about(outlook.of_set)),
    ):
        words = (
            Message("board.named_chance", label=label, chance=_short(chance))
            if rect.w > 104
            else _short(chance)
        )
        scene.text(words, line.inset(0, -HAIR), theme.NOTE, bold=line is second)
    if outlook.may_be_taken:
        glyph, room = third.cut_left(14 if rect.w > 124 else rect.w, HAIR)
        scene.glyph("weight", glyph, theme.MUTED)
        if rect.w > 124:
            scene.text(Message("board.may_be_taken"), room.inset(0, -HAIR), theme.SMALLEST, align="left")


def _short(chance: Chance) -> Message:
    hits, total = chance.picture
    return (
        Message("chance.out_of", hits=hits, total=total)
        if chance.is_sure
        else Message("board.about", hits=hits, total=total)
    )

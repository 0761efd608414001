"""The hand in front, fanned out, with the chance of an ask under each animal."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, animal_card
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, TARGET, THIN, WIDE
from fish_classroom.drawing.typeset import text_width
from fish_classroom.games.go_fish.ladder import AskOdds, best_ask, outlooks
from fish_classroom.games.go_fish.rules import Position
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.language.names import animals
from fish_classroom.teaching.go_fish.spots import AskChanceSpot, PileSpot
from fish_classroom.teaching.guidance.advice import Odds
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.ui.boards.board import OnTouch, avatar, draw_name, number_target
from fish_classroom.ui.boards.go_fish.seats import draw_hidden_hand
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import button_row, light
from fish_classroom.ui.widgets.marks import draw_chance
from fish_classroom.ui.widgets.options import WIDEST_OPTION

_FAN = 0.3
"""How far each further card of a pile peeps out, as a share of its width."""
_NARROWEST_FANNED = 96
_WIDE_FAN = 0.44
"""For a number of two digits."""
_LINE = 24
_DOTS = 16
_TALLEST_CARD = 270
_NARROWEST_LABELLED = 112
_CRAMPED = 240
OWN_SEAT_WIDTH = 88


def foot_height(rect: Rect, players: int, odds: Odds[View] | None) -> float:
    """The room under the cards. If there is space it stays between choices, so they keep their size."""
    is_cramped = rect.h < _CRAMPED
    if is_cramped and not odds:
        return 0
    lines = 1 + (players > 2) + (list(Level).index(odds.level) if odds else 0)
    return GAP + _DOTS + (3 * _LINE - SNUG if players == 2 and not is_cramped else lines * _LINE)


def draw_hand(
    scene: Scene, rect: Rect, shown: Shown[Position], seat: int, odds: Odds[View] | None, touch: OnTouch
) -> None:
    piles = Counter(shown.position.hands[seat])
    if not piles or not shown.sight.sees(seat):
        if not shown.position.winners:
            draw_hidden_hand(scene, rect, piles.total())
        return
    foot, room = rect.cut_bottom(foot_height(rect, len(shown.position.hands), odds))
    room, cells = room.inset(THIN, 0).cut_top(THIN)[1], {}
    if shown.sight.open_hands:
        note, room = room.cut_top(_LINE, THIN)
        if odds:
            scene.text(Message("board.if_hidden"), note, theme.FINE, colour=theme.MUTED)
    extra, gaps = piles.total() - len(piles), WIDE * (len(piles) - 1)
    widest = min(room.h, _TALLEST_CARD) * CARD_ASPECT
    fan = _WIDE_FAN if any(kind > 9 and count > 1 for kind, count in piles.items()) else _FAN
    width = min(widest, (room.w - gaps) / (len(piles) + fan * extra))
    if width < _NARROWEST_FANNED:
        fan, gaps = 0, THIN * (len(piles) - 1)
        # The count stands above the card.
        width = min(widest, (room.h - _LINE) * CARD_ASPECT, (room.w - gaps) / len(piles))
    taken = width * (len(piles) + fan * extra)
    gap = min(3 * WIDE, (room.w - taken) / max(len(piles) - 1, 1))
    x = room.x + (room.w - taken - gap * (len(piles) - 1)) / 2
    for kind, count in piles.items():
        pile = Rect(
            x, room.bottom - width / CARD_ASPECT, width * (1 + fan * (count - 1)), width / CARD_ASPECT
        )
        x = pile.right + gap
        _draw_pile(scene, pile, width, kind, count, shown, touch)
        cells[kind] = foot._replace(x=pile.x - min(gap, WIDE) / 2, w=pile.w + min(gap, WIDE))
    if odds:
        _draw_chances(scene, foot, cells, shown, odds, touch)


def _draw_pile(
    scene: Scene, pile: Rect, width: float, kind: int, count: int, shown: Shown[Position], touch: OnTouch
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
            badge = Rect(first.centre[0] - 16, first.y - 20, 32, 22)
            scene.box(badge, theme.INK, radius=11)
            scene.text(f"×{count}", badge, theme.NOTE, bold=True, colour=theme.PAPER)
    keys = (str(kind % 10),) if kind <= 10 else ()
    scene.target(
        spot.id, pile.centred(max(pile.w, TARGET), pile.h), partial(touch, spot), keys, name=animals(kind)
    )


def _draw_chances(
    scene: Scene,
    foot: Rect,
    under: Mapping[int, Rect],
    shown: Shown[Position],
    odds: Odds[View],
    touch: OnTouch,
) -> None:
    """Each animal's best ask. Once an animal is picked, that animal's ask of every player."""
    every = outlooks(odds.view, odds.level)
    has_several = len({ask.target for ask in every}) > 1
    if shown.selected is not None and has_several:
        asks = [ask for ask in every if ask.kind == shown.selected]
        whole = foot._replace(x=foot.x - OWN_SEAT_WIDTH - SNUG, w=foot.w + OWN_SEAT_WIDTH + SNUG)
        # Each stands over its player's button.
        cells = dict(zip(asks, button_row(whole, len(asks), WIDEST_OPTION), strict=True))
    else:
        kinds = (kind for kind in under if shown.selected in (None, kind))
        cells = {best_ask(odds.view, odds.level, kind): under[kind] for kind in kinds}
    is_labelled = min(cell.w for cell in cells.values()) >= _NARROWEST_LABELLED
    for ask, cell in cells.items():
        number_target(
            scene, cell.centred(max(cell.w, TARGET), max(cell.h, TARGET)), AskChanceSpot(*ask), touch
        )
        cell = cell.centred(min(cell.w, 210), cell.h).cut_top(GAP)[1].inset(HAIR, 0)
        if has_several:
            line, cell = cell.cut_top(_LINE)
            _draw_whom(scene, line, shown, ask.target)
        _draw_odds(scene, cell, every[ask], odds.level, is_labelled)
    if not is_labelled and odds.level is not Level.POCKET:
        top = foot.y + GAP + _DOTS + _LINE * has_several
        legend = Rect(foot.x - OWN_SEAT_WIDTH, top, OWN_SEAT_WIDTH - GAP, 2 * _LINE)
        for line, label in zip(legend.rows(2), (Message("board.yes"), Message("board.set")), strict=True):
            scene.text(label, line, theme.NOTE, align="right")


def _draw_whom(scene: Scene, line: Rect, shown: Shown[Position], seat: int) -> None:
    wanted = text_width(scene.say(shown.names[seat]), theme.FINE, True) + _LINE + GAP
    face, name = line.centred(min(line.w, wanted), line.h).cut_left(_LINE - HAIR, THIN)
    avatar(scene, face, seat, shown.computers[seat] is not None)
    draw_name(scene, name, shown.names[seat], theme.FINE)


def _draw_odds(scene: Scene, rect: Rect, odds: AskOdds, level: Level, is_labelled: bool) -> None:
    yes = Chance.about(odds.of_yes)
    dots, rect = rect.cut_top(_DOTS)
    draw_chance(scene, dots.centred(min(dots.w, 166), min(dots.h, dots.w / 10)), yes)
    first, second, third = rect._replace(h=3 * _LINE).rows(3)
    if level is Level.POCKET:
        is_roomy = text_width(scene.say(yes.count), theme.NOTE, True) < rect.w - WIDE
        scene.text(
            yes.count if is_roomy else _short(yes), first._replace(h=min(rect.h, 30)), theme.LABEL, bold=True
        )
        return
    for line, label, chance in (
        (first, Message("board.yes"), yes),
        (second, Message("board.set"), Chance.about(odds.of_set)),
    ):
        named = Message("board.named_chance", label=label, chance=_short(chance))
        scene.text(named if is_labelled else _short(chance), line, theme.NOTE, bold=line is second)
    if odds.may_be_taken:
        warning, third = Message("board.may_be_taken"), third._replace(h=_LINE - SNUG)
        wanted = text_width(scene.say(warning), theme.SMALLEST, False) + _LINE
        glyph, room = third.centred(wanted if wanted <= third.w else _DOTS, third.h).cut_left(_DOTS, HAIR)
        scene.glyph("weight", glyph, theme.MUTED)
        if wanted <= third.w:
            scene.text(warning, room, theme.SMALLEST, align="left")


def _short(chance: Chance) -> Message:
    hits, total = chance.picture
    return (
        Message("chance.out_of", hits=hits, total=total)
        if chance.is_sure
        else Message("board.about", hits=hits, total=total)
    )

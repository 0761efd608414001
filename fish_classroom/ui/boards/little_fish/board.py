"""Little Fish on the table: the deck, the row, the discard pile and the catches."""

from functools import partial
from itertools import groupby
from typing import cast

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, blank_card, die_picture, fish_card, fish_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, THIN, WIDE
from fish_classroom.games.little_fish.cards import Card, Cards, best_values, score
from fish_classroom.games.little_fish.events import CatchScored, CuttlefishFlipped, DieRolled
from fish_classroom.games.little_fish.rules import ONE_ROUND, Position
from fish_classroom.games.protocol import Deck, SomeCard
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards, points
from fish_classroom.teaching.guidance.spots import DECK, RowSpot, Spot
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.little_fish.spots import DIE, DISCARD, CaughtSpot
from fish_classroom.ui.boards.board import Touch, name_plate, pile_of_backs, seat_panel
from fish_classroom.ui.boards.little_fish import aids, chances
from fish_classroom.ui.boards.little_fish.trials import draw_trials
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import light, panel

BACK = "back-little-fish"


class LittleFishBoard:
    draw_trials = staticmethod(draw_trials)
    draw_chances = staticmethod(chances.draw_chances)
    draw_aid = staticmethod(aids.draw_aid)
    draw_origin = staticmethod(chances.draw_origin)

    def cast(self, deck: Deck) -> Cards:
        kinds = [list(same) for _, same in groupby(cast(Cards, deck), key=lambda card: card.species)]
        return tuple(same[place % len(same)] for place, same in enumerate(kinds, 1))

    def draw_card(self, card: SomeCard | None, sheet: Sheet, rect: Rect) -> None:
        if card is None:
            sheet.picture(BACK, rect)
        else:
            assert isinstance(card, Card)
            fish_card(sheet, rect, card)

    def draw(self, scene: Scene, rect: Rect, shown: Shown[Position], touch: Touch) -> None:
        position = shown.position
        if isinstance(shown.event, CatchScored):
            draw_scoring(scene, rect, shown, shown.event.seat, touch)
            return
        players = len(position.catches)
        catches, top = rect.cut_bottom(min(228, rect.h * 0.5), GAP + 2)
        deck, top = top.cut_left(min(118, (top.h - 34) * CARD_ASPECT + 8), WIDE)
        discard, row = top.cut_right(70, GAP)
        _draw_deck(scene, deck, shown, touch)
        _draw_discard(scene, discard, shown, touch)
        if isinstance(shown.event, DieRolled):
            die, row = row.cut_left(130, WIDE)
            light(scene, die.centred(104, 104), 20)
            scene.picture(die_picture(shown.event.die), die.centred(104, 104))
            scene.target(DIE.id, die.centred(104, 104), partial(touch, DIE), quiet=True)
            draw_row(scene, row, shown.event.cards, shown.lit, touch)
        elif position.stealing:
            # Cards are flying to the discard pile in the cuttlefish's own step, so the stage is left clear.
            if not isinstance(shown.event, CuttlefishFlipped):
                thief, die = row.centred(min(row.w, 300), min(row.h, 170)).cut_left(180, GAP)
                scene.picture("cuttlefish", thief)
                blank_card(scene, die.centred(84, 84))
                scene.text("?", die.centred(84, 84), theme.HUGE, bold=True)
        else:
            draw_row(scene, row, position.row, shown.lit, touch)
        for seat, place in enumerate(catches.grid(1 if players == 2 else 2, 2, GAP + 2)[:players]):
            _draw_catch(scene, place, shown, seat, touch)


def _draw_deck(scene: Scene, rect: Rect, shown: Shown[Position], touch: Touch) -> None:
    width = rect.w - 8
    card, label = rect.centred(width, width / CARD_ASPECT + 34).cut_top(width / CARD_ASPECT, SNUG)
    if DECK in shown.lit:
        light(scene, Rect(card.x, card.y, card.w + 5, card.h + 5), 10)
    count = len(shown.position.deck)
    with scene.place(DECK.id, card):
        pile_of_backs(scene, card, BACK, count)
    if shown.next_card_seen:
        tag = card.centred(56, 56)
        scene.box(tag, theme.PAPER, theme.INK, 28)
        scene.glyph("eye", tag.inset(9))
    scene.text(cards(count), label.inset(-8, 0).moved(0, 3), theme.LABEL, bold=True)
    scene.target(DECK.id, card, partial(touch, DECK))


def _draw_discard(scene: Scene, rect: Rect, shown: Shown[Position], touch: Touch) -> None:
    card, label = rect.centred(64, 64 / CARD_ASPECT + 34).cut_top(64 / CARD_ASPECT, SNUG)
    if DISCARD in shown.lit:
        light(scene, card, 6)
    with scene.place(DISCARD.id, card):
        if shown.position.discard:
            fish_card(scene, card, shown.position.discard[-1], faded=True)
        else:
            pile_of_backs(scene, card, BACK, 0)
    scene.text(Message("board.discard"), label.inset(-6, 0), theme.NOTE, colour=theme.MUTED)
    scene.target(DISCARD.id, card, partial(touch, DISCARD))


def draw_row(scene: Scene, rect: Rect, row: Cards, lit: frozenset[Spot], touch: Touch) -> None:
    # Room for three at least, so that the first cards keep their size as the row grows.
    places = rect.inset(0, 5).tiles(max(len(row), 3), CARD_ASPECT, GAP, 128, left=True)
    for number, (card, place) in enumerate(zip(row, places, strict=False)):
        spot = RowSpot(number)
        with scene.place(spot.id, place):
            if spot in lit:
                light(scene, place, place.w / 10)
            fish_card(scene, place, card)
        scene.target(spot.id, place.inset(-5), partial(touch, spot))


def _draw_catch(scene: Scene, rect: Rect, shown: Shown[Position], seat: int, touch: Touch) -> None:
    position = shown.position
    catch, wide = position.catches[seat], rect.w > 600
    seat_panel(scene, rect, shown, seat, touch)
    heading, slots = rect.inset(10, 5).cut_top(min(36, rect.h * 0.34), HAIR)
    figures, name = heading.cut_right(heading.w * (0.56 if wide else 0.36), THIN)
    name_plate(scene, name, shown, seat)
    # Once a round is scored, its catch is already in the total.
    if position.winners:
        summary = points(position.scores[seat])
    elif position.target == ONE_ROUND:
        summary = points(score(catch))
    else:
        this_round = points(score(catch)) if wide else score(catch)
        summary = Message("board.total_and_catch", total=position.scores[seat], points=this_round)
    if wide:
        summary = Message("board.catch_summary", cards=cards(len(catch)), points=summary)
    scene.text(summary, figures, theme.LABEL, bold=True, align="right")

    best = best_values(catch)
    for species, slot in zip(
        position.box.all_species,
        slots.inset(0, 2).columns(len(position.box.all_species), THIN if wide else HAIR),
        strict=True,
    ):
        spot = CaughtSpot(seat, species)
        scene.places[spot.id] = slot
        if species not in best:
            scene.picture(fish_picture(species), slot.inset(slot.w * 0.14), faded=True)
            continue
        lit = spot in shown.lit
        scene.box(
            slot,
            theme.LIT_FILL if lit else theme.CARD,
            theme.LIT if lit else theme.LINE,
            9,
            3 if lit else 1.5,
        )
        if slot.w > 48:
            side = min(slot.h - 4, slot.w - 21)
            picture = Rect(slot.x + 2, slot.y + 2, side, side)
            value = Rect(slot.right - 22, slot.bottom - 33, 20, 33)
        else:
            value, picture = slot.inset(1, 2).cut_bottom(slot.h * 0.45)
        scene.picture(fish_picture(species), picture)
        scene.text(best[species], value, theme.BODY, bold=True)


def draw_scoring(scene: Scene, rect: Rect, shown: Shown[Position], seat: int, touch: Touch) -> None:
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

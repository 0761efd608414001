"""The pictures of a lesson plan's slides. Those of Little Fish show only cards of the quick box."""

from collections.abc import Callable
from functools import cache

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, fish_card
from fish_classroom.drawing.deck_picture import draw_deck
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.rule_pictures import draw_rule_picture
from fish_classroom.drawing.scales_picture import draw_scales
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.drawing.sketch import CRAB, ROBOT, STEP, YOU, Sketch
from fish_classroom.games.little_fish.box import QUICK_BOX
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Card, Cards, score, without
from fish_classroom.games.little_fish.game import LittleFish
from fish_classroom.games.little_fish.ladder import MOST_FISH, MOST_POINTS, scales_at
from fish_classroom.games.little_fish.moves import Flip
from fish_classroom.games.little_fish.rules import ONE_ROUND
from fish_classroom.games.little_fish.stakes import stakes_at
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Level

TRIAL_ROW = Card(1, 2), Card(4, 3), Card(8, 1)
"""The row that the groups lay out for their experiment."""
_RICH_ROW = Card(1, 2), Card(4, 3), Card(8, 3)
_SMALL_ROW = Card(1, 1), Card(7, 1), Card(3, 1)
_BUNNY, _OWL = 3, 6
_BACK = "back-little-fish"
_MOST_ASPECT, _WIDE_SLIDE = 1.5, 2.4
_ROW_SHARE = 0.32
_WIDEST_PICTURE = 640
_WIDEST_CARD = 150


@cache
def _view_at(row: Cards) -> View:
    deck = *row, *without(QUICK_BOX.deck, row)
    match = Match.replay(Deal(LittleFish(QUICK_BOX), ("", ""), ONE_ROUND, 0, decks=(deck,)))
    for _ in row:
        match = match.choose(Flip())
    return match.view


def _risky_cards(sketch: Sketch) -> None:
    risky = sorted(stake.card for stake in stakes_at(_view_at(TRIAL_ROW)).risky)
    for place, fish in enumerate(TRIAL_ROW):
        x = 72 + place * 79
        sketch.fish([fish], x - 12, 36)
        sketch.glyph("down", x - 12, 96)
        twins = [card for card in risky if card.species == fish.species]
        for order, twin in enumerate(twins):
            sketch.fish([twin], x - 26 + order * 28, 150 + order * 14)
    for order in range(risky.count(CUTTLEFISH)):
        sketch.fish([CUTTLEFISH], 290 + order * 28, 150 + order * 14)


def _cuttlefish_alone(sketch: Sketch) -> None:
    sketch.frame(32, 42, len(TRIAL_ROW) + 1, good=False)
    sketch.fish((*TRIAL_ROW, CUTTLEFISH), 32, 42)
    sketch.glyph("down", 107, 104, 34)
    sketch.glyph("trash", 107, 162, 60)
    sketch.player(YOU, 250, 162)
    sketch.backs(_BACK, 3, 308, 162, 9)
    sketch.yes(352, 134)


def _points(sketch: Sketch, points: int, x: float, y: float) -> None:
    sketch.box(x, y, 90, 56, theme.CREAM, theme.INK, 28)
    sketch.bead(x - 18, y, 26)
    sketch.figure(points, x + 16, y, 38)


def _best_fish(sketch: Sketch) -> None:
    catch = Card(1, 1), Card(1, 3), Card(1, 2), Card(8, 2), Card(8, 1)
    for x, card in zip((34, 94, 154, 236, 296), catch, strict=True):
        is_best = card == max(other for other in catch if other.species == card.species)
        if is_best:
            sketch.frame(x, 48, 1)
            sketch.glyph("down", x, 108, 34)
            sketch.figure(card.value, x, 162, 40)
        sketch.fish([card], x, 48, faded=not is_best)
    sketch.figure("+", 165, 162)
    sketch.figure("=", 270, 162)
    _points(sketch, score(catch), 334, 162)


def _row_adds(sketch: Sketch) -> None:
    caught, flipped = Card(1, 2), Card(1, 3)
    sketch.player(YOU, 50, 56)
    sketch.fish([caught], 116, 56)
    sketch.frame(270, 56, 1)
    sketch.fish([flipped], 270, 56)
    sketch.glyph("down", 270, 116, 34)
    sketch.figure(f"{flipped.value} − {caught.value} =", 150, 166, 40)
    _points(sketch, score((caught, flipped)) - score((caught,)), 270, 166)


def _beads(sketch: Sketch) -> None:
    for value, x in zip(QUICK_BOX.values, (80, 180, 290), strict=True):
        sketch.fish([Card(4, value)], x, 50)
        sketch.glyph("down", x, 110)
        for place in range(value):
            sketch.bead(x + (place - (value - 1) / 2) * 32, 156, 28)


def _most_points(sketch: Sketch) -> None:
    sketch.standing(CRAB, 7, 112, 48)
    sketch.standing(YOU, 12, 204, 132)
    sketch.standing(ROBOT, 9, 296, 84)
    sketch.picture("trophy", 136, 36, 68)


def _pocket_rule(sketch: Sketch) -> None:
    sketch.figure(MOST_FISH, 28, 50, 44)
    sketch.fish([Card(species, 1) for species in range(1, MOST_FISH + 1)], 84, 50)
    sketch.figure(MOST_POINTS, 28, 150, 44)
    for place in range(MOST_POINTS):
        sketch.bead(76 + place * 33, 150, 28)
    for y in (50, 150):
        sketch.glyph("next", 284, y)
        sketch.move("stop", 340, y, 64)


def _die_faces(sketch: Sketch) -> None:
    for place, face in enumerate(QUICK_BOX.die):
        sketch.die(face, 90 + place % 3 * 100, 52 + place // 3 * 96, 84)


def _both_cuttlefish_out(sketch: Sketch) -> None:
    sketch.fish([CUTTLEFISH] * QUICK_BOX.cuttlefish, 190 - STEP / 2, 42)
    sketch.glyph("down", 190, 104, 34)
    sketch.glyph("trash", 190, 162, 60)


def _steal_weight(sketch: Sketch) -> None:
    sketch.fish([CUTTLEFISH], 60, 100)
    sketch.glyph("next", 116, 100)
    sketch.die(max(QUICK_BOX.die), 176, 100)
    sketch.glyph("next", 236, 100)
    sketch.glyph("weight", 308, 100, 84, theme.MUTED)


def _four_places(sketch: Sketch) -> None:
    sketch.player(YOU, 110, 48)
    sketch.animals([_OWL], 190, 48)
    ours, robots, in_pond, unknown = range(73, 308, 78)
    for x, fill, rim in ((ours, theme.GAIN, theme.SAFE), (robots, theme.KNOWN_FILL, theme.ACCENT_EDGE)):
        sketch.box(x, 138, 70, 84, fill, rim)
        sketch.picture(f"animal-{_OWL}", x, 136, 62)
    sketch.player(ROBOT, robots, 178, 36)
    for x in (in_pond, unknown):
        sketch.box(x, 138, 70, 84, None, theme.LIT)
    sketch.picture("pond", in_pond, 138, 62)
    sketch.figure("?", unknown, 138, 40)


def _ten_and_hundred(sketch: Sketch) -> None:
    for column in range(10):
        x, fill = 82 + column * 24, theme.SAFE if column < 5 else theme.MIST
        sketch.box(x, 24, 22, 40, fill, None, 4)
        for row in range(10):
            sketch.box(x, 86 + row * 12, 22, 10, fill, None, 2)
    sketch.figure("=", 190, 62, 26)
    for text, x, y in ((5, 36, 24), (10, 346, 24), (50, 36, 140), (100, 346, 140)):
        sketch.figure(text, x, y, 26)


def _robot_asked(sketch: Sketch) -> None:
    for kind, y in ((_BUNNY, 50), (_OWL, 150)):
        sketch.player(ROBOT, 36, y)
        sketch.bubble(132, y, 96)
        sketch.picture(f"animal-{kind}", 116, y, 46)
        sketch.figure("?", 158, y)
    sketch.glyph("back", 204, 50)
    sketch.animals([_BUNNY] * 2, 246, 50)
    sketch.player(YOU, 350, 50)


def _robot_holds(sketch: Sketch) -> None:
    sketch.player(ROBOT, 36, 100)
    sketch.animals([*[_BUNNY] * 3, _OWL], 98, 100)
    sketch.backs("back-go-fish", 4, 302, 100, 14)


def _poster(*pictures: str) -> Callable[[Sketch], None]:
    def draw(sketch: Sketch) -> None:
        side = min(180, 360 / len(pictures))
        for place, picture in enumerate(pictures):
            sketch.picture(picture, 190 + (place - (len(pictures) - 1) / 2) * side, 100, side)

    return draw


_SKETCHES = {
    "risky_cards": _risky_cards,
    "cuttlefish_alone": _cuttlefish_alone,
    "best_fish": _best_fish,
    "row_adds": _row_adds,
    "beads": _beads,
    "most_points": _most_points,
    "pocket_rule": _pocket_rule,
    "die_faces": _die_faces,
    "both_cuttlefish_out": _both_cuttlefish_out,
    "steal_weight": _steal_weight,
    "four_places": _four_places,
    "ten_and_hundred": _ten_and_hundred,
    "robot_asked": _robot_asked,
    "robot_holds": _robot_holds,
    "coach": _poster("guide-thinks"),
    "race": _poster("trophy"),
    "owl": _poster("animal-6"),
    "three_cats": _poster(*["animal-1"] * 3),
    "frog_and_pond": _poster("animal-5", "pond"),
}
_ROWS: dict[str, Cards] = {
    "trial_row": TRIAL_ROW,
    "one_fish": TRIAL_ROW[:1],
    "small_fish": (Card(2, 1),),
    "rich_row": _RICH_ROW,
    "small_row": _SMALL_ROW,
}
_ON_THE_SCALES: dict[str, Cards] = {"level_scales": TRIAL_ROW, "scales": _RICH_ROW}
_OVER_THE_DECK: dict[str, Cards] = {"trial_deck": TRIAL_ROW, "one_fish_deck": TRIAL_ROW[:1]}


def _draw_row(sheet: Sheet, rect: Rect, row: Cards) -> None:
    places = rect.inset(theme.SNUG).tiles(len(row), CARD_ASPECT, theme.GAP, _WIDEST_CARD)
    for card, place in zip(row, places, strict=True):
        fish_card(sheet, place, card)


def _beside_row(sheet: Sheet, rect: Rect, row: Cards) -> Rect:
    """A wide slide shows the row that its picture is about. Returns the room for the picture."""
    if rect.w < rect.h * _WIDE_SLIDE:
        return rect.centred(min(rect.w, rect.h * _MOST_ASPECT), rect.h)
    cards, room = rect.cut_left(rect.w * _ROW_SHARE, theme.WIDE)
    _draw_row(sheet, cards.centred(cards.w, min(cards.h, cards.w / 2)), row)
    return room


def draw_plan_picture(sheet: Sheet, rect: Rect, game_name: str, name: str) -> None:
    """`name` is one of the plans' own pictures, or a rule of the game."""
    if row := _ON_THE_SCALES.get(name):
        view, room = _view_at(row), _beside_row(sheet, rect, row)
        draw_scales(sheet, room, stakes_at(view), scales_at(view, Level.SCALES), is_hers=False)
        return
    if row := _OVER_THE_DECK.get(name):
        draw_deck(sheet, _beside_row(sheet, rect, row).inset(theme.SNUG), stakes_at(_view_at(row)))
        return
    rect = rect.centred(min(rect.w, _WIDEST_PICTURE), rect.h)
    if row := _ROWS.get(name):
        _draw_row(sheet, rect, row)
    elif name in _SKETCHES:
        _SKETCHES[name](Sketch(sheet, rect))
    else:
        draw_rule_picture(sheet, rect, game_name, name)

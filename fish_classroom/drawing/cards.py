"""The faces of the cards and of the die."""

from functools import lru_cache

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.points import draw_bead
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.drawing.typeset import text_width
from fish_classroom.games.little_fish.cards import CUTTLEFISH, MOST_SPECIES, Card
from fish_classroom.games.registry import GO_FISH
from fish_classroom.language.catalog import translate
from fish_classroom.language.message import Words
from fish_classroom.language.names import animal, fish

CARD_ASPECT = 5 / 7
_ANIMAL_NAMES = tuple(map(animal, range(1, GO_FISH.full_size + 1)))
_FISH_NAMES = tuple(map(fish, range(MOST_SPECIES + 1)))
_NARROWEST_NAMED, _NARROWEST_NAMED_FISH = 84, 100
_NARROWEST_NUMBERED = 26
"""On a narrower card, text of the smallest size would crowd the picture out."""


def fish_picture(species: int) -> str:
    return f"fish-{species}" if species else "cuttlefish"


def die_picture(face: int) -> str:
    return "die-minus" if face < 0 else f"die-{face}"


def blank_card(sheet: Sheet, rect: Rect, fill: str = theme.CARD, outline: str = theme.INK) -> None:
    sheet.box(rect, fill, outline, radius=rect.w / 10, thickness=max(1.5, rect.w / 50))


def fish_card(sheet: Sheet, rect: Rect, card: Card, faded: bool = False, is_named: bool = True) -> None:
    fill = theme.MIST if faded else "#f1e8fb" if card == CUTTLEFISH else theme.CARD
    blank_card(sheet, rect, fill, theme.LINE if faded else theme.INK)
    named = rect.w >= _NARROWEST_NAMED_FISH and _all_fit(sheet, rect, _FISH_NAMES, bold=False)
    if card == CUTTLEFISH:
        sheet.mark("cross", rect.part(0.1, 0.06, 0.2, 0.16), theme.CUTTLEFISH)
    else:
        size = max(theme.SMALLEST, rect.w * (0.3 if named else 0.38))
        corner = Rect(
            rect.x + rect.w * 0.06, rect.y + rect.h * 0.01, max(rect.w * 0.28, size * 0.7), size * 1.3
        )
        if rect.w >= _NARROWEST_NUMBERED:
            sheet.text(card.value, corner, size, bold=True, colour=theme.MUTED if faded else theme.INK)
        side = rect.w * 0.11
        for dot in range(card.value):
            place = Rect(rect.x + rect.w * (0.79 - 0.14 * dot), corner.centre[1] - side / 2, side, side)
            draw_bead(sheet, place, theme.LINE if faded else theme.SAFE)
    sheet.picture(fish_picture(card.species), _picture_place(rect, named), faded)
    if named and is_named:
        sheet.text(fish(card.species), _name_place(rect), rect.w * 0.15)


def animal_card(sheet: Sheet, rect: Rect, kind: int, is_named: bool = True) -> None:
    blank_card(sheet, rect)
    named = rect.w >= _NARROWEST_NAMED and _all_fit(sheet, rect, _ANIMAL_NAMES, bold=True)
    size = max(theme.SMALLEST, rect.w * (0.26 if named else 0.34))
    corner = Rect(rect.x + rect.w * 0.09, rect.y + rect.h * 0.01, rect.w * 0.8, size * 1.3)
    if rect.w >= _NARROWEST_NUMBERED:
        sheet.text(kind, corner, size, bold=True, align="left")
    sheet.picture(f"animal-{kind}", _picture_place(rect, named))
    if named and is_named:
        sheet.text(animal(kind), _name_place(rect), rect.w * 0.17, bold=True)


def _all_fit(sheet: Sheet, card: Rect, names: tuple[Words, ...], bold: bool) -> bool:
    """Cards of one size are all named or all not, so that a row looks even."""
    size, room = sheet.pixels(theme.SMALLEST), sheet.pixels(_name_place(card).w)
    return _widest(names, sheet.language, size, bold) <= room


@lru_cache(maxsize=16)
def _widest(names: tuple[Words, ...], language: str, size: int, bold: bool) -> float:
    return max(text_width(translate(name, language), size, bold) for name in names)


def _picture_place(card: Rect, named: bool) -> Rect:
    return card.part(0.08, 0.25, 0.84, 0.56) if named else card.part(0.06, 0.33, 0.88, 0.63)


def _name_place(card: Rect) -> Rect:
    return card.part(0.04, 0.81, 0.92, 0.16)

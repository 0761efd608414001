"""The pieces that rule pictures are made of. Each reads in black and white, and none has words."""

from collections.abc import Iterable

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, animal_card, die_picture, fish_card
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.move_icon import draw_move_icon
from fish_classroom.drawing.points import draw_bead
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.games.little_fish.cards import Card

WIDTH, HEIGHT = 380, 200
CARD_WIDTH, CARD_HEIGHT = 46, 46 / CARD_ASPECT
STEP = 50
"""From one card of a row to the next."""

YOU, ROBOT, CRAB = "you", "robot", "guide"


class Sketch:
    """A field of WIDTH by HEIGHT, fitted into a rectangle. Everything is placed by its centre."""

    def __init__(self, sheet: Sheet, rect: Rect) -> None:
        self._sheet = sheet
        self._field = rect.fitted(WIDTH / HEIGHT)
        self._zoom = self._field.w / WIDTH

    def _at(self, x: float, y: float, w: float, h: float) -> Rect:
        return self._field.part((x - w / 2) / WIDTH, (y - h / 2) / HEIGHT, w / WIDTH, h / HEIGHT)

    def _card(self, x: float, y: float) -> Rect:
        return self._at(x, y, CARD_WIDTH, CARD_HEIGHT)

    def box(
        self, x: float, y: float, w: float, h: float, fill: str | None, rim: str | None, radius: float = 12
    ) -> None:
        self._sheet.box(self._at(x, y, w, h), fill, rim, radius * self._zoom, 2 * self._zoom)

    def picture(self, name: str, x: float, y: float, side: float, faded: bool = False) -> None:
        self._sheet.picture(name, self._at(x, y, side, side), faded)

    def glyph(self, name: str, x: float, y: float, side: float = 30, colour: str = theme.INK) -> None:
        self._sheet.glyph(name, self._at(x, y, side, side), colour)

    def figure(self, text: int | str, x: float, y: float, size: float = 30) -> None:
        size = max(size, theme.SMALLEST / self._zoom)
        room = self._at(x, y, size * (0.7 * len(str(text)) + 0.3), size * 1.4)
        self._sheet.text(text, room, size * self._zoom, bold=True)

    def badge(self, glyph: str, x: float, y: float, side: float = 30, colour: str = theme.INK) -> None:
        self._sheet.mark("disc", self._at(x, y, side + 4, side + 4), theme.PAPER)
        self._sheet.mark("disc", self._at(x, y, side, side), colour)
        self.glyph(glyph, x, y, side * 0.62, theme.PAPER)

    def move(self, glyph: str, x: float, y: float, side: float) -> None:
        draw_move_icon(self._sheet, self._at(x, y, side, side), glyph)

    def bead(self, x: float, y: float, side: float) -> None:
        draw_bead(self._sheet, self._at(x, y, side, side))

    def yes(self, x: float, y: float) -> None:
        self.badge("check", x, y, colour=theme.SAFE)

    def no(self, x: float, y: float) -> None:
        self.badge("close", x, y)

    def twin_mark(self, x: float, y: float) -> None:
        self._sheet.mark("triangle", self._at(x, y, 20, 20), theme.RISKY)

    def player(self, who: str, x: float, y: float, side: float = 54) -> None:
        if who == YOU:
            self._sheet.mark("disc", self._at(x, y, side, side), theme.SEATS[0])
            self.glyph("child", x, y, side * 0.68)
        else:
            self.picture(who, x, y, side * 1.08)

    def bubble(self, x: float, y: float, w: float, tail: int = -1) -> None:
        """What a player says. The tail points left (−1) or right (1)."""
        self.box(x, y, w, 56, theme.PAPER, theme.INK, 22)
        for away, drop, side in ((4, 18, 9), (12, 24, 6)):
            self._sheet.mark("disc", self._at(x + tail * (w / 2 + away), y + drop, side, side), theme.INK)

    def frame(self, x: float, y: float, cards: int, good: bool = True) -> None:
        """Round a row of cards whose first lies at (x, y). Draw it first."""
        fill, rim = (theme.SAFE_FILL, theme.SAFE) if good else (theme.WRONG_FILL, theme.INK)
        self.box(x + (cards - 1) * STEP / 2, y, cards * STEP + 8, CARD_HEIGHT + 12, fill, rim, 10)

    def animals(self, kinds: Iterable[int], x: float, y: float) -> None:
        for place, kind in enumerate(kinds):
            animal_card(self._sheet, self._card(x + place * STEP, y), kind)

    def fish(self, cards: Iterable[Card], x: float, y: float, faded: bool = False) -> None:
        for place, card in enumerate(cards):
            fish_card(self._sheet, self._card(x + place * STEP, y), card, faded)

    def backs(self, back: str, count: int, x: float, y: float, step: float = 4) -> None:
        for place in range(count):
            self._sheet.picture(back, self._card(x + place * step, y))

    def gap(self, x: float, y: float) -> None:
        """Where a card is missing."""
        self.box(x, y, CARD_WIDTH, CARD_HEIGHT, theme.MIST, theme.SHADOW, 5)
        self.figure(0, x, y, 26)

    def die(self, face: int, x: float, y: float, side: float = 56) -> None:
        self.picture(die_picture(face), x, y, side)

    def going_round(self, x: float, y: float) -> None:
        """Three players, of whom the child starts, and play going clockwise."""
        self.player(YOU, x, y + 62)
        self.badge("star", x + 26, y + 42, 24, theme.ACCENT_EDGE)
        self.player(ROBOT, x - 62, y - 50)
        self.player(CRAB, x + 62, y - 50)
        self.glyph("again", x, y - 6, 56)

    def next_turn(self, again: bool, x: float, y: float) -> None:
        """Who plays now: the child again, or the next player."""
        self.box(x, y, 116, 64, theme.CREAM, theme.INK, 32)
        self.glyph("again" if again else "skip", x - 27, y, 34)
        self.player(YOU if again else ROBOT, x + 24, y, 48)

    def standing(self, who: str, score: int, x: float, height: float) -> None:
        """A player on a step of the podium."""
        self.box(x, HEIGHT - 2 - height / 2, 76, height, theme.CREAM, theme.INK, 8)
        self.figure(score, x, HEIGHT - 2 - height / 2)
        self.player(who, x, HEIGHT - height - 32)

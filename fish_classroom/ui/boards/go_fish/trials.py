"""Beside the lab's bars: the ask, and the hands of the latest deal."""

from collections.abc import Sequence

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, animal_card
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, THIN
from fish_classroom.games.protocol import SomeCard
from fish_classroom.language.message import Message
from fish_classroom.language.names import animals
from fish_classroom.teaching.go_fish.experiments import HiddenHands
from fish_classroom.teaching.guidance.steps import Aid
from fish_classroom.teaching.lab.trials import Run
from fish_classroom.ui.boards.board import headed, tray
from fish_classroom.ui.shell.scene import Scene


def _hand(scene: Scene, rect: Rect, hand: Sequence[SomeCard], animal: int) -> None:
    for kind, place in zip(hand, rect.tiles(len(hand), 1, HAIR, 56, left=True), strict=True):
        if kind == animal:
            scene.box(place, theme.LIT_FILL, theme.LIT, 8, 2.5)
        scene.picture(f"animal-{kind}", place.inset(place.w * 0.06))


def draw_trials(scene: Scene, rect: Rect, setting: Aid, run: Run) -> None:
    assert isinstance(setting, HiddenHands)
    view, names, animal = setting.view, setting.names, setting.animal
    table, rest = rect.cut_top(rect.h * 0.33, SNUG)
    table = headed(scene, table, Message("board.who_has", animals=animals(animal)))
    card, mine = table.cut_left(min(table.h * CARD_ASPECT, 90), GAP)
    animal_card(scene, card.fitted(CARD_ASPECT), animal)
    caption, mine = mine.cut_top(22)
    scene.text(Message("lab.ask.mine"), caption, theme.NOTE, colour=theme.MUTED, align="left")
    _hand(scene, mine, view.hand, animal)
    latest = tray(scene, rest, Message("lab.ask.latest"))
    seats = [seat for seat in range(len(names)) if seat != view.seat]
    for seat, line in zip(seats, latest.rows(len(seats), HAIR), strict=True):
        line = line.centred(line.w, min(line.h, 150))
        name, held = line.cut_top(24, HAIR) if line.h > 60 else line.cut_left(line.w * 0.34, THIN)
        scene.text(names[seat], name, theme.NOTE, align="left")
        if run.latest:
            _hand(scene, held, run.latest[-1].hands[seat], animal)
        else:
            for place in held.tiles(view.hand_sizes[seat], CARD_ASPECT, HAIR, 44, left=True):
                scene.picture("back-go-fish", place)

"""The chances of Little Fish: every card left in the deck, and every face of the die."""

from collections import Counter

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import die_picture, fish_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.looks import Shape
from fish_classroom.drawing.theme import HAIR, SNUG, TARGET, THIN
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Card
from fish_classroom.games.little_fish.moves import HIGHEST_CALL, Call
from fish_classroom.games.little_fish.odds import FlipOdds, flip_odds
from fish_classroom.games.little_fish.rules import Position
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.little_fish.boxes import call_chance
from fish_classroom.teaching.little_fish.spots import (
    CUTTLEFISHES,
    FLIP,
    SAFE,
    STOP,
    TWINS,
    CallChanceSpot,
    CallSpot,
)
from fish_classroom.ui.boards.board import Touch, number_target
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import panel
from fish_classroom.ui.widgets.marks import OUTCOME_MARKS, draw_marks, mark_rows, widest_step

GROUPS: dict[Spot, tuple[Message, Shape, str]] = {
    SAFE: (Message("board.safe"), *OUTCOME_MARKS[0]),
    TWINS: (Message("board.twin"), *OUTCOME_MARKS[1]),
    CUTTLEFISHES: (Message("board.cuttlefish"), *OUTCOME_MARKS[2]),
}
_LABEL = 30


def draw_chances(
    scene: Scene, rect: Rect, view: View, shown: Shown[Position], level: Level, touch: Touch
) -> None:
    if view.stealing:
        _draw_calls(scene, rect, view, shown, level, touch)
        return
    odds = flip_odds(view)
    if view.row and rect.h > 280:
        stakes, rect = rect.cut_bottom(TARGET + 8 if rect.h > 380 else TARGET, SNUG)
        _draw_stakes(scene, stakes, odds, shown, touch)
    counts = odds.safe, odds.twin, odds.cuttlefish
    if rect.h > 330:
        title, rect = rect.cut_top(32, HAIR)
        scene.text(Message("board.next_card"), title, theme.LABEL, bold=True)

    def heights(step: float) -> list[float]:
        return [max(TARGET, _LABEL + 6 + mark_rows(count) * step) for count in counts]

    steps = range(int(widest_step(rect.w - 12)), 5, -1)
    step = next((step for step in steps if sum(heights(step)) <= rect.h), steps[-1])
    spare = min(14, max(0, rect.h - sum(heights(step))) / len(GROUPS))
    for (spot, (label, shape, colour)), count, height in zip(
        GROUPS.items(), counts, heights(step), strict=True
    ):
        group, rect = rect.cut_top(height + spare)
        _light(scene, group, spot in shown.lit or (spot == SAFE and FLIP in shown.lit))
        heading, marks = group.inset(6, 2).cut_top(_LABEL)
        name, figure = heading.cut_left(heading.w * 0.43)
        scene.text(label, name, theme.LABEL, align="left")
        scene.text(Chance.out_of(count, odds.total).count, figure, theme.LABEL, bold=True, align="right")
        draw_marks(scene, marks, count, shape, colour, step)
        scene.places[spot.id] = group
        number_target(scene, group, spot, touch)


def _light(scene: Scene, rect: Rect, lit: bool) -> None:
    if lit:
        scene.box(rect, theme.LIT_FILL, theme.LIT, 14, 3)


def _draw_stakes(scene: Scene, rect: Rect, odds: FlipOdds, shown: Shown[Position], touch: Touch) -> None:
    tiles: tuple[tuple[Spot, Message, Message | int], ...] = (
        (STOP, Message("board.stop_keeps"), Message("board.plus", points=odds.stop_points)),
        (FLIP, Message("board.dangerous"), odds.danger),
    )
    for cell, (spot, label, figure) in zip(rect.columns(2, SNUG), tiles, strict=True):
        scene.box(cell, theme.MIST, theme.LINE, thickness=1.5)
        _light(scene, cell, spot == STOP and spot in shown.lit)
        caption, room = cell.inset(4, 3).cut_top(23)
        scene.text(label, caption, theme.NOTE)
        scene.text(figure, room, theme.HEADING, bold=True)
        number_target(scene, cell, spot, touch)


def _draw_calls(
    scene: Scene, rect: Rect, view: View, shown: Shown[Position], level: Level, touch: Touch
) -> None:
    title, rect = rect.cut_top(32, HAIR)
    scene.text(Message("board.winning_faces"), title, theme.LABEL, bold=True)
    calls = [call for call in view.legal if isinstance(call, Call) and shown.selected in (None, call.target)]
    for count, row in enumerate(rect.rows(HIGHEST_CALL, THIN), 1):
        row = row.centred(row.w, min(row.h, 112))
        _light(scene, row, CallSpot(count) in shown.lit)
        heading, faces = row.inset(6, 4).cut_top(34)
        name, figure = heading.cut_left(heading.w * 0.4)
        scene.text(Message("common.cards", count=count), name, theme.LABEL, align="left")
        call = max(
            (call for call in calls if call.count == count),
            key=lambda c: len(view.catches[c.target]),
            default=None,
        )
        if call is None:
            scene.text(
                Message("board.too_few_cards"), faces, theme.NOTE, colour=theme.MUTED, align="left", top=True
            )
            continue
        chance = call_chance(view.box, count)
        scene.text(chance.count, figure, theme.LABEL, bold=True, align="right")
        for face, cell in zip(view.box.die, faces.columns(len(view.box.die), HAIR), strict=True):
            if face >= count:
                scene.box(cell.fitted(), theme.SAFE, radius=11)
            scene.picture(die_picture(face), cell.fitted().inset(3), faded=face < count)
        number_target(scene, row, CallChanceSpot(call.target, count), touch)


def draw_origin(scene: Scene, rect: Rect, view: View, about: Spot) -> bool:
    """All the cards, with those that have left the deck rubbed out."""
    if about not in GROUPS:
        return False
    panel(scene, rect)
    title, room = rect.inset(12, 8).cut_top(36, THIN)
    scene.text(Message("board.left_in_deck"), title, theme.BODY, bold=True)
    left, in_row = Counter(view.unseen), {fish.species for fish in view.row}
    for species, column in zip(
        (*view.box.all_species, 0), room.columns(len(view.box.all_species) + 1, THIN), strict=True
    ):
        group = CUTTLEFISHES if not species else TWINS if species in in_row else SAFE
        _light(scene, column.inset(-1), group == about)
        picture, *cells = column.inset(3, 4).rows(max(len(view.box.values), view.box.cuttlefish) + 1, THIN)
        scene.picture(fish_picture(species), picture)
        whole = (
            [Card(species, value) for value in view.box.values]
            if species
            else [CUTTLEFISH] * view.box.cuttlefish
        )
        for card, cell in zip(whole, cells, strict=False):
            left[card] -= 1
            if left[card] < 0:
                scene.box(cell, None, theme.LINE, 8, 1.5)
                continue
            _, shape, colour = GROUPS[group]
            scene.box(cell, theme.CARD, theme.INK, 8, 1.5)
            mark, value = cell.inset(5, 2).columns(2) if species else (cell, cell)
            scene.mark(shape, mark.centred(17, 17), colour)
            if species:
                scene.text(card.value, value, theme.LABEL, bold=True)
    return True

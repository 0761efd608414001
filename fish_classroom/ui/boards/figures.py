"""What a lesson draws that a table does not: spread cards, dice and trials."""

from collections.abc import Sequence
from functools import partial

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, die_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, THIN, WIDE
from fish_classroom.games.protocol import P, SomeCard, V
from fish_classroom.language import names
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.spots import RowSpot, Spot
from fish_classroom.teaching.lab.trials import Run
from fish_classroom.teaching.lessons.tasks import HUNDRED
from fish_classroom.ui.boards.board import Board, OnTouch
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import light, panel
from fish_classroom.ui.widgets.marks import TO_A_ROW, draw_marks, widest_step

_MOST_COUNTED = 3
_WIDE_COLUMN = 1.6
"""A column this much wider than high has the counted card beside its dots, and not over them."""


def _places(
    scene: Scene,
    rect: Rect,
    caption: Message,
    count: int,
    aspect: float,
    lit: frozenset[Spot],
    touch: OnTouch,
) -> list[Rect]:
    panel(scene, rect)
    heading, room = rect.inset(20, 12).cut_top(44, GAP)
    scene.text(caption, heading, theme.HEADING, bold=True)
    places = room.inset(0, 8).tiles(count, aspect, WIDE, 150)
    for number, place in enumerate(places):
        spot = RowSpot(number)
        if spot in lit:
            light(scene, place, place.w / 10)
        scene.places[spot.id] = place
        scene.target(spot.id, place.inset(-5), partial(touch, spot))
    return places


def draw_spread(
    scene: Scene,
    rect: Rect,
    board: Board[P, V],
    caption: Message,
    cards: Sequence[SomeCard],
    lit: frozenset[Spot],
    touch: OnTouch,
) -> None:
    places = _places(scene, rect, caption, len(cards), CARD_ASPECT, lit, touch)
    for card, place in zip(cards, places, strict=True):
        board.draw_card(card, scene, place)


def draw_dice(
    scene: Scene, rect: Rect, caption: Message, faces: Sequence[int], lit: frozenset[Spot], touch: OnTouch
) -> None:
    for face, place in zip(faces, _places(scene, rect, caption, len(faces), 1, lit, touch), strict=True):
        scene.picture(die_picture(face), place.inset(4))


def draw_runs(scene: Scene, rect: Rect, board: Board[P, V], runs: Sequence[Run], tells_chance: bool) -> None:
    """Each run may also tell the chance that counting gives."""
    for run, column in zip(runs, rect.columns(len(runs), GAP), strict=True):
        label, chance, cards_won, *_ = run.bars[0]
        panel(scene, column)
        heading, room = column.inset(12, 8).cut_top(min(64, column.h * 0.15), HAIR)
        scene.text(label, heading, theme.BODY, bold=True)
        footer, room = room.cut_bottom(min(52, column.h * 0.13), THIN)
        if tells_chance and chance:
            scene.box(footer, theme.CREAM, radius=12)
            # On the scale of the trials above it.
            hits = round(chance.value * HUNDRED)
            is_exact = chance.value * HUNDRED == hits and (chance.counted or chance.is_sure)
            expected = (
                Chance.out_of(hits, HUNDRED).count
                if is_exact
                else Message("chance.about_out_of", hits=hits, total=HUNDRED)
            )
            counted = Message("lesson.trials.chance", chance=expected)
            scene.text(counted, footer.inset(6, 1), theme.LABEL, bold=True)
        if cards_won:
            # The guess was about this number, so it stands out more than the dots' count.
            won, room = room.cut_bottom(min(64, column.h * 0.14), THIN)
            scene.box(won, theme.SAFE_FILL, theme.SAFE, 12, 2)
            scene.text(names.cards(run.cards_won(0)), won.inset(GAP, 0), theme.BODY, bold=True)
        score, room = room.cut_bottom(32 if cards_won else min(64, column.h * 0.14), THIN)
        if room.w > room.h * _WIDE_COLUMN:
            counted_thing, room = room.centred(room.h * _WIDE_COLUMN, room.h).cut_left(room.h * 0.45, WIDE)
        else:
            counted_thing, room = room.cut_top(room.h * 0.36, SNUG)
        _draw_counted(scene, counted_thing, board, run)
        _draw_hundred(scene, room, run)
        if run.done:
            _draw_score(scene, score, board, run)


def _draw_counted(scene: Scene, rect: Rect, board: Board[P, V], run: Run) -> None:
    """What a filled dot stands for: the bar's own card or faces, or else the cards that lately counted."""
    own, hits = run.bars[0].card, (hit.card for hit in run.latest_hits if hit.card is not None)
    cards = [own] if own is not None else list(dict.fromkeys(hits))[-_MOST_COUNTED:]
    if cards[1:]:
        caption, rect = rect.centred(rect.w, min(rect.h, rect.w / CARD_ASPECT + 24)).cut_top(22, HAIR)
        scene.text(Message("lab.came_up"), caption, theme.NOTE, colour=theme.MUTED)
    for card, place in zip(cards, rect.tiles(len(cards), CARD_ASPECT, THIN, rect.h), strict=True):
        board.draw_card(card, scene, place)
    faces = run.bars[0].faces
    for face, place in zip(faces, rect.tiles(len(faces), 1, THIN, rect.h * 0.6), strict=True):
        scene.picture(die_picture(face), place)


def _draw_hundred(scene: Scene, rect: Rect, run: Run) -> None:
    """Hits come first, so that they can be counted in tens."""
    step = min(widest_step(rect.w), rect.h / TO_A_ROW)
    grid = rect.centred(step / widest_step(1), step * TO_A_ROW)
    draw_marks(scene, grid, HUNDRED, "disc", theme.MIST, step)
    draw_marks(scene, grid, run.done, "ring", theme.MUTED, step)
    draw_marks(scene, grid, run.hits[0], "disc", theme.LIT, step)


def _draw_score(scene: Scene, rect: Rect, board: Board[P, V], run: Run) -> None:
    latest, rect = run.latest[-1], rect.centred(min(rect.w, 290), rect.h)
    is_running = run.done < HUNDRED
    if is_running and latest.die is not None:
        picture, rect = rect.cut_left(min(rect.h, 48), SNUG)
        scene.picture(die_picture(latest.die), picture)
    elif is_running and latest.card is not None and run.bars[0].card is None:
        picture, rect = rect.cut_left(rect.h * CARD_ASPECT, SNUG)
        board.draw_card(latest.card, scene, picture)
    size = theme.LABEL if run.bars[0].cards_won else theme.HEADING
    scene.text(Chance.out_of(run.hits[0], run.done).count, rect, size, bold=True)

"""The picture that a steal is decided from: what is in each catch, beside the faces of the die."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import die_picture, fish_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, HAIR, TARGET, THIN
from fish_classroom.games.little_fish.cards import without
from fish_classroom.games.little_fish.ladder import ROLLS, CallWorth, call_worths, helpful_fish, suggested
from fish_classroom.games.little_fish.moves import HIGHEST_CALL, Call
from fish_classroom.games.little_fish.rules import Position
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.advice import Odds
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.spots import SeatSpot
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.little_fish.spots import CallChanceSpot, CallSpot
from fish_classroom.ui.boards.board import OnTouch, name_plate, number_target, tile
from fish_classroom.ui.boards.little_fish.scales import weight_name
from fish_classroom.ui.shell.scene import Scene


def draw_steal(scene: Scene, rect: Rect, odds: Odds[View], shown: Shown[Position], touch: OnTouch) -> None:
    view, is_weighed = odds.view, odds.level is not Level.POCKET
    worths = call_worths(view, odds.level)
    seats = sorted({worth.call.target for worth in worths})
    advised = suggested(view, odds.level)
    target = (
        shown.selected
        if shown.selected in seats
        else advised.target
        if isinstance(advised, Call)
        else seats[0]
    )
    calls = [worth for worth in worths if worth.call.target == target]
    is_short = bool(seats[1:]) and shown.selected is None
    listed = seats if is_short else [target]
    title, rect = rect.cut_top(28, HAIR)
    scene.text(Message("board.helpful"), title, theme.LABEL, bold=True)
    catches, rect = rect.cut_top(rect.h if is_short else max(TARGET, rect.h - 30 - 3 * (TARGET + 22)), THIN)
    for seat, row in zip(listed, catches.rows(len(listed), THIN), strict=True):
        best = max((worth for worth in worths if worth.call.target == seat), key=lambda worth: worth.total)
        _draw_catch(scene, row, view, shown, seat, best if is_weighed and is_short else None, touch)
    if is_short:
        return
    title, rect = rect.cut_top(28, HAIR)
    heading = Message("board.in_rolls", rolls=ROLLS) if is_weighed else Message("board.faces")
    scene.text(heading, title, theme.LABEL, bold=True)
    for worth, row in zip(calls, rect.rows(HIGHEST_CALL, HAIR), strict=False):
        is_lit = CallSpot(worth.call.count) in shown.lit or (odds.shows_reason and worth.call == advised)
        if is_lit:
            scene.box(row, theme.CREAM, theme.LIT, 18, 4)
        _draw_call(scene, row.inset(GAP, THIN), view, worth, is_weighed)
        number_target(scene, row, CallChanceSpot(worth.call.target, worth.call.count), touch)


def _draw_catch(
    scene: Scene,
    rect: Rect,
    view: View,
    shown: Shown[Position],
    seat: int,
    best: CallWorth | None,
    touch: OnTouch,
) -> None:
    helpful, catch = helpful_fish(view, seat), view.catches[seat]
    tile(scene, rect, SeatSpot(seat) in shown.lit and shown.selected is not None)
    number_target(scene, rect, SeatSpot(seat), touch)
    heading, room = rect.inset(GAP, THIN).cut_top(30, HAIR)
    figure, name = heading.cut_right(heading.w * 0.42)
    name_plate(scene, name, shown, seat)
    scene.text(Chance.out_of(len(helpful), len(catch)).count, figure, theme.LABEL, bold=True, align="right")
    if best:
        line, room = room.cut_bottom(24)
        figure, words = line.cut_right(64)
        scene.text(Message("board.in_rolls", rolls=ROLLS), words, theme.NOTE, align="left")
        scene.text(best.total, figure.inset(0, -HAIR), theme.LABEL, bold=True, align="right")
        _draw_weights_in_a_line(scene, room.cut_bottom(20)[0], best)
        room = room.cut_bottom(20 * bool(best.weights))[1]
    cards = (*helpful, *without(catch, helpful))
    for place, (card, cell) in enumerate(
        zip(cards, room.tiles(len(cards), 1, HAIR, 56, left=True), strict=True)
    ):
        scene.picture(fish_picture(card.species), cell, faded=place >= len(helpful))


def _draw_weights_in_a_line(scene: Scene, rect: Rect, worth: CallWorth) -> None:
    if worth.weights:
        glyph, words = rect.cut_left(14, THIN)
        scene.glyph("weight", glyph, theme.MUTED)
        named = (f"{scene.say(weight_name(weight))} {scene.say(weight.points)}" for weight in worth.weights)
        scene.text(", ".join(named), words, theme.NOTE, align="left")


def _draw_call(scene: Scene, rect: Rect, view: View, worth: CallWorth, is_weighed: bool) -> None:
    count = worth.call.count
    if worth.weights:
        line, rect = rect.cut_bottom(rect.h * 0.46)
        _draw_weights_in_a_line(scene, line, worth)
    number, rect = rect.cut_left(26, THIN)
    scene.text(count, number, theme.HEADING, bold=True)
    if is_weighed:
        figure, rect = rect.cut_right(58, HAIR)
        scene.text(worth.total, figure, theme.BODY, bold=True, align="right")
    for face, cell in zip(view.box.die, rect.columns(len(view.box.die), HAIR), strict=True):
        if face >= count:
            scene.box(cell.fitted(), theme.SAFE, radius=10)
        scene.picture(die_picture(face), cell.fitted().inset(HAIR), faded=face < count)

"""The picture that a steal is decided from: for each call, the six faces of the die under their beads."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import die_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.looks import Beads
from fish_classroom.drawing.theme import HAIR, SNUG, THIN, WIDE
from fish_classroom.games.little_fish.box import DIE_SIDES
from fish_classroom.games.little_fish.events import DieRolled
from fish_classroom.games.little_fish.ladder import ROLLS, CallWorth, call_worths, marked, suggested
from fish_classroom.games.little_fish.moves import HIGHEST_CALL, Call
from fish_classroom.games.little_fish.rules import Position
from fish_classroom.games.little_fish.stakes import face_stakes
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards
from fish_classroom.teaching.guidance.advice import Help, Odds
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.little_fish.spots import CallChanceSpot
from fish_classroom.ui.boards.board import OnTouch, draw_name, explained_area, seat_avatar
from fish_classroom.ui.boards.little_fish.weights import weight_name
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import light
from fish_classroom.ui.widgets.pointers import draw_tick

_HEADING = 46
_LABEL = 92
_LARGEST_BEAD = 24
_LARGEST_DIE = 60
_PLATE = 6
_TICK = 28
"""Where there are no beads, a tick stands over each face that wins."""
_WEIGHT_LINE = 26


def draw_steal(scene: Scene, rect: Rect, odds: Odds[View], shown: Shown[Position], touch: OnTouch) -> None:
    view = odds.view
    worths = _calls_to_compare(odds, shown.selected)
    # A robot's gain is the child's loss, which green beads would not say.
    has_beads = odds.level is not Level.POCKET and odds.help is Help.ALL and not shown.computers[view.seat]
    title, rect = rect.cut_top(_HEADING, THIN)
    scene.text(Message("board.face_points" if has_beads else "board.faces"), title, theme.HEADING, bold=True)
    factors = dict.fromkeys(weight.factor for worth in worths for weight in worth.weights if has_beads)
    if factors:
        line, rect = rect.cut_bottom(_WEIGHT_LINE)
        glyph, words = line.cut_left(line.h, THIN)
        scene.glyph("weight", glyph.inset(HAIR), theme.MUTED)
        scene.text(tuple(map(weight_name, factors)), words, theme.LABEL, bold=True, align="left")
    strings = [_strings(view, worth, bool(factors)) for worth in worths]
    tallest = max(ceil(abs(points)) for row in strings for points in row) if has_beads else 0
    is_one_target = len({worth.call.target for worth in worths}) == 1
    is_hers_to_make = odds.shows_reason and odds.chosen is None and not shown.computers[view.seat]
    advised = marked(view, odds.level) if is_hers_to_make else None
    for worth, points, row in zip(worths, strings, rect.rows(HIGHEST_CALL, SNUG), strict=False):
        call = worth.call
        spot = CallChanceSpot(call.target, call.count)
        explained_area(scene, row, spot, [spot] if call == odds.chosen else shown.lit, touch)
        if call == advised:
            scene.box(row, None, theme.SUGGESTED, 20, 4)
        label, room = row.inset(SNUG).cut_left(_LABEL, THIN)
        if not is_one_target:
            who, label = label.cut_top(label.h * 0.7)
            name, face = who.cut_bottom(_WEIGHT_LINE)
            seat_avatar(scene, face, shown, call.target)
            draw_name(scene, name, shown.names[call.target], theme.LABEL, "centre")
        how_many = scene.say(cards(call.count))
        scene.text(how_many.replace(" ", "\n") if is_one_target else how_many, label, theme.LABEL, bold=True)
        rolled = shown.event.die if isinstance(shown.event, DieRolled) and call == odds.chosen else None
        _draw_faces(scene, room, view.box.die, call.count, points, tallest, rolled)


def _calls_to_compare(odds: Odds[View], selected: int | None) -> list[CallWorth]:
    """Every call against one opponent. Until she is named, the best call against each."""
    worths, advised = call_worths(odds.view, odds.level), suggested(odds.view, odds.level)
    seats = sorted({worth.call.target for worth in worths})
    target = odds.chosen.target if isinstance(odds.chosen, Call) else selected
    if target in seats or not seats[1:]:
        return [worth for worth in worths if worth.call.target == (target if target in seats else seats[0])]
    return [
        max(
            (each for each in worths if each.call.target == seat),
            key=lambda each: (each.call == advised, each.total),
        )
        for seat in seats
    ]


def _strings(view: View, worth: CallWorth, has_weights: bool) -> list[Fraction]:
    """The points over each face. The coach's weights, taken together, stand after the last."""
    points = list(face_stakes(view, worth.call))
    if has_weights:
        points.append(Fraction((worth.total - worth.points) * DIE_SIDES, ROLLS))
    return points


def _draw_faces(
    scene: Scene,
    rect: Rect,
    die: Sequence[int],
    count: int,
    points: Sequence[Fraction],
    tallest: int,
    rolled: int | None,
) -> None:
    side = min(rect.w / len(points) - THIN, _LARGEST_DIE, rect.h * 0.42)
    if not tallest:
        rect = rect.centred(rect.w, side + _PLATE + _TICK + SNUG)
    plate, room = rect.cut_bottom(_PLATE, HAIR)
    scene.box(plate, theme.INK, radius=_PLATE / 2)
    for place, (column, stake) in enumerate(zip(room.columns(len(points)), points, strict=True)):
        foot, above = column.cut_bottom(side, HAIR)
        if place == len(die):
            scene.glyph("weight", foot.inset(SNUG), theme.MUTED)
        else:
            if die[place] == rolled and place == die.index(die[place]):
                light(scene, foot.fitted().inset(HAIR), side / 5)
            scene.picture(die_picture(die[place]), foot, faded=0 < die[place] < count)
        if tallest:
            _draw_string(scene, above, stake, min(_LARGEST_BEAD, above.h / tallest))
        elif place < len(die) and die[place] >= count:
            draw_tick(scene, above.centred(_TICK, _TICK))


def _draw_string(scene: Scene, rect: Rect, points: Fraction, bead_height: float) -> None:
    """Cards are stolen blind, so a face's points are a mean, and the top bead may be only part of one."""
    colour, (whole, part) = theme.SAFE if points > 0 else theme.RISKY, divmod(abs(points), 1)
    string = rect.centred(min(_LARGEST_BEAD, max(bead_height, WIDE)), rect.h)
    beads, above = string.cut_bottom(bead_height * whole)
    if whole:
        scene.add(Beads(colour, 1, int(whole)), beads)
    if part:
        scene.add(Beads(colour, 1, 1), above.cut_bottom(max(3, bead_height * float(part)))[0])

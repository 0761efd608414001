"""The lab's chart: what the trials gave, over what the chance says, all on one scale."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, THIN, WIDE
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.chance import TRIES
from fish_classroom.teaching.lab.visit import LabVisit
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import panel

_TALLEST_ROW = 160
_FIGURE = 216
_GUESSER = 34


def draw_bars(scene: Scene, rect: Rect, visit: LabVisit) -> None:
    count = len(visit.run.bars)
    panel(scene, rect)
    legend, room = rect.inset(WIDE + THIN, GAP).cut_top(32, THIN)
    _draw_legend(scene, legend, visit)
    room = room.centred(room.w, min(room.h, count * _TALLEST_ROW))
    for bar, row in enumerate(room.rows(count)):
        heading, tracks = row.inset(0, row.h * (0.03 if count > 3 else 0.08)).cut_top(
            min(row.h * 0.4, 42), HAIR
        )
        _draw_heading(scene, heading, visit, bar)
        _draw_tracks(scene, tracks, visit, bar)


def _swatch(scene: Scene, rect: Rect, is_chance: bool) -> None:
    """Trials are solid, and a chance is hollow."""
    scene.box(rect, theme.SAND if is_chance else theme.LIT, theme.INK if is_chance else None, 6)


def _draw_legend(scene: Scene, rect: Rect, visit: LabVisit) -> None:
    run = visit.run
    if run.bars[0].chance:
        names = [Message("lab.trials.done", number=run.done), Message("lab.legend.worked_out")]
    else:
        names = [Message("lab.legend.wins", number=run.done)]
    for is_chance, (name, cell) in enumerate(zip(names, rect.columns(len(names)), strict=True)):
        key, words = cell.cut_left(22, SNUG)
        _swatch(scene, key.fitted(), bool(is_chance))
        scene.text(name, words, theme.LABEL, colour=theme.MUTED, align="left")


def _draw_heading(scene: Scene, rect: Rect, visit: LabVisit, bar: int) -> None:
    run = visit.run
    label, _, cards_won, glyph, *_ = run.bars[bar]
    if glyph:
        icon, rect = rect.cut_left(rect.h, SNUG)
        scene.glyph(glyph, icon.inset(HAIR))
    if cards_won and run.done:
        won, rect = rect.cut_right(rect.w * 0.6)
        scene.text(visit.cards_won(bar), won, theme.LABEL, bold=True, align="right")
    taken = scene.text(label, rect, theme.BODY, bold=True, align="left")
    if visit.inquiry.guessed_bar is None and visit.guess == bar:
        _draw_guesser(scene, Rect(taken.right + GAP, rect.y, _GUESSER, rect.h))


def _draw_tracks(scene: Scene, rect: Rect, visit: LabVisit, bar: int) -> None:
    run = visit.run
    chance, expected = run.bars[bar].chance, visit.expected(bar)
    figures, block = rect.cut_right(_FIGURE, GAP)
    lines = 2 if chance else 1
    tracks, figure = block.inset(0, HAIR).rows(lines, HAIR), figures.rows(lines)
    scene.box(block, theme.MIST, theme.LINE, 8, 1.5)
    for step in range(1, TRIES):
        scene.box(Rect(block.x + block.w * step / TRIES, block.y, 1, block.h), theme.LINE, radius=0)

    def up_to(track: Rect, share: float) -> Rect:
        return track.cut_left(max(THIN, track.w * share))[0]

    if run.hits[bar]:
        _swatch(scene, up_to(tracks[0], float(run.share(bar))), is_chance=False)
    if run.done:
        scene.text(visit.observed(bar), figure[0], theme.LABEL, bold=True, align="right")
    if chance and expected:
        if chance.value:
            _swatch(scene, up_to(tracks[1], float(chance.value)), is_chance=True)
        scene.text(expected, figure[1], theme.LABEL, colour=theme.MUTED, align="right")
    guessed = visit.inquiry.guessed_bar
    if visit.is_guessing and guessed in (None, bar):
        scene.text("?", figures, theme.HEADING, bold=True)
    elif visit.guess is not None and guessed == bar:
        line = Rect(block.x + block.w * visit.guess / TRIES - 2, block.y - HAIR, THIN, block.h + THIN)
        scene.box(line.inset(-1.5), theme.INK, theme.PAPER, 3, 1.5)
        _draw_guesser(scene, line.centred(_GUESSER, _GUESSER))


def _draw_guesser(scene: Scene, rect: Rect) -> None:
    disc = rect.fitted()
    scene.mark("disc", disc, theme.SEATS[0])
    scene.glyph("child", disc.inset(disc.w * 0.18))

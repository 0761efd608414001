"""The lab's chart: what the trials gave, beside what the chance says."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import HAIR, SNUG, THIN
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards
from fish_classroom.teaching.guidance.chance import TRIES
from fish_classroom.teaching.lab.trials import Run
from fish_classroom.teaching.lab.visit import LabVisit
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import panel
from fish_classroom.ui.widgets.marks import OUTCOME_MARKS

_FIGURE = 30
"""The room over a full bar, for its number."""
_WIDEST_BAR = 72


def draw_bars(scene: Scene, rect: Rect, visit: LabVisit) -> None:
    run = visit.run
    panel(scene, rect)
    legend, room = rect.inset(12, 8).cut_top(32, HAIR)
    _draw_legend(scene, legend, run)
    if run.is_running:
        track = rect.inset(20, 2).cut_top(SNUG)[0]
        share = (run.done - visit.begun_at) / (run.wanted - visit.begun_at)
        scene.box(track, theme.LINE, radius=3)
        scene.box(track._replace(w=max(SNUG, track.w * share)), theme.LIT, radius=3)
    for bar, column in enumerate(room.columns(len(run.hits), SNUG)):
        plot = _draw_captions(scene, column, visit, bar)
        _draw_plot(scene, plot.cut_top(_FIGURE)[1], visit, bar)


def _swatch(scene: Scene, rect: Rect, colour: str | None, radius: float = 5) -> None:
    """Trials are solid, and a chance is hollow."""
    scene.box(rect, colour or theme.SAND, colour or theme.INK, radius, 2)


def _draw_legend(scene: Scene, rect: Rect, run: Run) -> None:
    trials, chance = rect.cut_left(rect.w * 0.45)
    key, words = trials.cut_left(22, SNUG)
    _swatch(scene, key.fitted(), theme.INK)
    scene.text(Message("lab.trials.done", number=run.done), words, theme.LABEL, bold=True, align="left")
    if known := run.bars[0].chance:
        key, chance = chance.cut_left(22, SNUG)
        _swatch(scene, key.fitted(), None)
        name = Message("lab.legend.exact" if known.counted else "lab.legend.worked_out")
    else:
        name = Message("lab.legend.no_exact")
    scene.text(name, chance, theme.LABEL, bold=True, align="left")


def _colour(run: Run, bar: int) -> str:
    mark = run.bars[bar].mark
    return theme.LIT if mark is None else OUTCOME_MARKS[mark][1]


def _draw_captions(scene: Scene, rect: Rect, visit: LabVisit, bar: int) -> Rect:
    """Takes its lines from the bottom of a column, and returns the rest."""
    run = visit.run
    label, chance, cards_won, mark = run.bars[bar]
    narrow = rect.w < 170
    line, size = (40, theme.NOTE) if narrow else (30, theme.LABEL)
    if cards_won:
        won, rect = rect.cut_bottom(line, HAIR)
        total = Message("lab.die.won", cards=cards(run.cards_won(bar))) if run.done else ""
        scene.text(total, won, size, bold=True)
    if chance:
        expected, rect = rect.cut_bottom(line, HAIR)
        scene.box(expected, theme.SAND, radius=8)
        scene.text(chance.count if run.done else "?", expected.inset(3, 0), size)
    found, rect = rect.cut_bottom(line, HAIR)
    scene.text(visit.observed(bar) if run.done else "", found, size, bold=True)
    name, rect = rect.cut_bottom(34, HAIR)
    if mark is not None:
        shape, colour = OUTCOME_MARKS[mark]
        taken = scene.text(label, name.inset(14, 0).moved(14, 0), theme.BODY, bold=True)
        scene.mark(shape, Rect(taken.x - 28, name.y + 7, 21, 21), colour)
    else:
        scene.text(label, name, theme.LABEL if narrow else theme.BODY, bold=True)
    return rect


def _draw_plot(scene: Scene, rect: Rect, visit: LabVisit, bar: int) -> None:
    run = visit.run
    chance, guessed = run.bars[bar].chance, visit.inquiry.guessed_bar
    tubes = 2 if chance else 1
    block = rect.centred(min(rect.w - 16, tubes * _WIDEST_BAR), rect.h)
    trials, *expected = block.columns(tubes, THIN)

    def up_to(tube: Rect, share: float) -> Rect:
        return tube.cut_bottom(max(3, tube.h * share))[0]

    scene.box(block.inset(-4, 0), theme.MIST, theme.LINE, 8, 1.5)
    for step in range(1, TRIES):
        scene.box(Rect(block.x, block.y + block.h * step / TRIES, block.w, 1), theme.LINE, radius=0)
    if run.hits[bar]:
        _swatch(scene, up_to(trials, float(run.share(bar))), _colour(run, bar))
    if run.done and chance and chance.value:
        _swatch(scene, up_to(expected[0], float(chance.value)), None)
    over = Rect(rect.x, rect.y - _FIGURE, rect.w, _FIGURE)
    if visit.guess is None and guessed in (None, bar):
        scene.mark("disc", block.centred(56, 56), theme.PAPER)
        scene.text("?", block.centred(56, 56), theme.TITLE, bold=True)
    elif visit.guess is not None and guessed == bar:
        line = Rect(block.x - 8, block.bottom - block.h * visit.guess / TRIES - 2, block.w + 16, 4)
        scene.box(line.inset(-1.5), theme.INK, theme.PAPER, 3, 1.5)
        left = min(line.right - 4, rect.right - 32)
        _draw_guesser(scene, Rect(left, min(line.y, block.bottom - 16) - 14, 32, 32))
    elif guessed is None and visit.guess == bar:
        _draw_guesser(scene, block.cut_top(44)[0].centred(36, 36))
    if run.done:
        scene.text(run.hits[bar], over._replace(x=trials.centre[0] - 45, w=90), theme.LABEL, bold=True)


def _draw_guesser(scene: Scene, rect: Rect) -> None:
    scene.mark("disc", rect, theme.SEATS[0])
    scene.glyph("child", rect.inset(rect.w * 0.18))

"""Beside the lab's bars: the row, the die or the race."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, die_picture, fish_card
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.theme import HAIR, SNUG, THIN
from fish_classroom.games.little_fish.cards import Card
from fish_classroom.games.little_fish.view import View
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.steps import Aid
from fish_classroom.teaching.lab.trials import Run
from fish_classroom.teaching.little_fish.aids import DieFaces, NextFlip, Rival
from fish_classroom.ui.boards.board import headed, tray
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.marks import OUTCOME_MARKS


def draw_trials(scene: Scene, rect: Rect, setting: Aid, run: Run) -> None:
    if isinstance(setting, NextFlip):
        _flip(scene, rect, setting.view, run)
    elif isinstance(setting, Rival):
        _race(scene, rect, run)
    else:
        assert isinstance(setting, DieFaces)
        _die(scene, rect, setting.die, run)


def _flip(scene: Scene, rect: Rect, view: View, run: Run) -> None:
    table, rest = rect.cut_top(rect.h * 0.42, SNUG)
    heading = Message("lab.flip.row" if view.row else "lab.flip.no_row", number=len(view.unseen))
    table = headed(scene, table, heading)
    for card, place in zip(view.row, table.tiles(len(view.row), CARD_ASPECT, THIN, 96), strict=True):
        fish_card(scene, place, card)
    if not view.row:
        scene.picture("back-little-fish", table)
    latest = tray(scene, rest, Message("lab.latest"))
    if not run.latest:
        scene.picture("back-little-fish", latest.inset(12))
    for trial, place in zip(run.latest, latest.tiles(len(run.latest), 0.58, THIN, 99), strict=True):
        face, under = place.cut_top(place.w / CARD_ASPECT, HAIR)
        assert isinstance(trial.card, Card)
        fish_card(scene, face, trial.card)
        shape, colour = OUTCOME_MARKS[trial.hits[0]]
        scene.mark(shape, under, colour)


def _die(scene: Scene, rect: Rect, die: tuple[int, ...], run: Run) -> None:
    table, rest = rect.cut_top(rect.h * 0.45, SNUG)
    table = headed(scene, table, Message("lab.die.faces"))
    for face, place in zip(die, table.tiles(len(die), 1, SNUG, 80), strict=True):
        scene.picture(die_picture(face), place)
    latest = tray(scene, rest, Message("lab.latest"))
    if not run.latest:
        scene.glyph("question", latest.centred(64, 64), theme.SHADOW)
    for trial, place in zip(run.latest, latest.tiles(len(run.latest), 1, THIN, 120), strict=True):
        scene.picture(die_picture(trial.die or 0), place)


def _race(scene: Scene, rect: Rect, run: Run) -> None:
    rival, rest = rect.cut_top(rect.h * 0.2 if run.latest else rect.h * 0.3, SNUG)
    picture, words = rival.cut_left(min(rival.h, 90), SNUG)
    scene.picture("robot", picture)
    scene.text(
        Message("lab.race.rival", name=Message("ui.setup.player.fair")),
        words,
        theme.LABEL,
        bold=True,
        align="left",
    )
    if not run.latest:
        scene.picture("trophy", rest.inset(24))
        return
    latest, trial = tray(scene, rest, Message("lab.race.latest")), run.latest[-1]
    for bar, (line, (own, robots)) in enumerate(
        zip(latest.rows(len(trial.scores)), trial.scores, strict=True)
    ):
        cup, line = line.inset(4, 0).cut_right(32, SNUG)
        name, score = line.cut_left(line.w * 0.55)
        scene.text(run.bars[bar].label, name, theme.LABEL, align="left")
        scene.text(f"{own} : {robots}", score, theme.LABEL, bold=True, align="right")
        if bar in trial.hits:
            scene.picture("trophy", cup.inset(0, 2))

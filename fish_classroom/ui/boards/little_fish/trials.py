"""Beside the lab's bars: the row, the die or the race."""

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, die_picture, fish_card, fish_picture
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.points import draw_points
from fish_classroom.drawing.theme import GAP, HAIR, SNUG, THIN, WIDE
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Card
from fish_classroom.games.little_fish.view import View
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.steps import Aid
from fish_classroom.teaching.lab.trials import Run
from fish_classroom.teaching.little_fish.aids import DieFaces, NextFlip, Rival
from fish_classroom.teaching.little_fish.experiments import RISKY_BAR, RIVAL_STOPS_AT
from fish_classroom.ui.boards.board import headed, tray
from fish_classroom.ui.shell.scene import Scene

_SCORE = 76


def draw_trials(scene: Scene, rect: Rect, setting: Aid, run: Run) -> None:
    if isinstance(setting, NextFlip):
        _flip(scene, rect, setting.view, run)
    elif isinstance(setting, Rival):
        _race(scene, rect, run)
    else:
        assert isinstance(setting, DieFaces)
        _die(scene, rect, setting.die, run)


def _flip(scene: Scene, rect: Rect, view: View, run: Run) -> None:
    table, rest = rect.cut_top(rect.h * 0.32, SNUG)
    heading = Message("lab.flip.row" if view.row else "lab.flip.no_row")
    table = headed(scene, table, heading)
    for card, place in zip(view.row, table.tiles(len(view.row), CARD_ASPECT, THIN, 96), strict=True):
        fish_card(scene, place, card)
    if not view.row:
        scene.picture("back-little-fish", table)
    risky, rest = rest.cut_top(rect.h * 0.21, SNUG)
    _risky_faces(scene, risky, view)
    latest = tray(scene, rest, Message("lab.latest"))
    if not run.latest:
        scene.picture("back-little-fish", latest.inset(THIN))
    places = latest.inset(THIN).tiles(len(run.latest), CARD_ASPECT, GAP + HAIR, 99)
    for trial, place in zip(run.latest, places, strict=True):
        if RISKY_BAR in trial.hits:
            scene.box(place.inset(-THIN), theme.RISKY, radius=10)
        assert isinstance(trial.card, Card)
        fish_card(scene, place, trial.card)


def _risky_faces(scene: Scene, rect: Rect, view: View) -> None:
    """One face for each kind of card that the first bar counts."""
    in_deck = {card.species for card in view.unseen}
    risky = [card.species for card in (*view.row, CUTTLEFISH) if card.species in in_deck]
    if not risky:
        return
    room = headed(scene, rect, Message("lab.flip.faces"))
    for species, place in zip(risky, room.tiles(len(risky), 1, THIN, 80), strict=True):
        scene.box(place, theme.RISKY_FILL, theme.RISKY, GAP)
        scene.picture(fish_picture(species), place.inset(place.w * 0.08))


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
    rival, rest = rect.cut_top(rect.h * 0.26, SNUG)
    picture, words = rival.cut_left(min(rival.h, 90), SNUG)
    scene.picture("robot", picture)
    scene.text(
        Message("lab.race.rival", number=RIVAL_STOPS_AT),
        words,
        theme.LABEL,
        bold=True,
        align="left",
    )
    if not run.latest:
        words, cup = rest.cut_bottom(rest.h * 0.3, SNUG)
        scene.picture("trophy", cup.inset(GAP))
        scene.text(Message("lab.race.trial"), words, theme.LABEL)
        return
    latest, trial = tray(scene, rest, Message("lab.race.latest")), run.latest[-1]
    for bar, (line, (own, robots)) in enumerate(
        zip(latest.rows(len(trial.scores)), trial.scores, strict=True)
    ):
        cup, line = line.inset(4, 0).cut_right(48, SNUG)
        racer, robot = line.inset(GAP, 0).columns(2, WIDE)
        icon, racer = racer.cut_left(min(line.h - SNUG, 40))
        scene.glyph(run.bars[bar].glyph or "question", icon)
        draw_points(scene, racer.cut_left(_SCORE)[0], own, theme.BODY)
        face, robot = robot.cut_left(icon.w)
        scene.picture("robot", face)
        draw_points(scene, robot.cut_left(_SCORE)[0], robots, theme.BODY)
        if bar in trial.hits:
            scene.picture("trophy", cup.inset(0, 2))

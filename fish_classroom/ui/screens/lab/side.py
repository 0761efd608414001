"""Beside the lab's chart: the table that the experiment is about, and what the latest trials showed."""

from collections.abc import Callable

from fish_classroom.drawing import theme
from fish_classroom.drawing.cards import CARD_ASPECT, animal_card, die_picture, fish_card
from fish_classroom.drawing.geometry import Rect
from fish_classroom.games.little_fish.cards import DIE_FACES
from fish_classroom.language.message import Message
from fish_classroom.language.names import animals
from fish_classroom.teaching.lab.experiment import Kind
from fish_classroom.teaching.lab.run import Run
from fish_classroom.ui.boards.little_fish.chances import GROUPS
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.buttons import panel


def draw_side(scene: Scene, rect: Rect, run: Run) -> None:
    panel(scene, rect)
    _SIDES[run.experiment.kind](scene, rect.inset(10, 8), run)


def _headed(scene: Scene, rect: Rect, heading: Message) -> Rect:
    title, rest = rect.cut_top(32, 4)
    scene.text(heading, title, 23, bold=True)
    return rest


def _tray(scene: Scene, rect: Rect, heading: Message) -> Rect:
    scene.box(rect, theme.MIST, radius=14)
    return _headed(scene, rect.inset(6), heading)


def _flip(scene: Scene, rect: Rect, run: Run) -> None:
    view = run.experiment.view
    table, rest = rect.cut_top(rect.h * 0.42, 8)
    heading = Message("lab.flip.row" if view.row else "lab.flip.no_row", number=len(view.unseen))
    table = _headed(scene, table, heading)
    for card, place in zip(view.row, table.tiles(len(view.row), CARD_ASPECT, 5, 96), strict=True):
        fish_card(scene, place, card)
    if not view.row:
        scene.picture("back-little-fish", table)
    tray = _tray(scene, rest, Message("lab.latest"))
    if not run.latest:
        scene.picture("back-little-fish", tray.inset(12))
    for trial, place in zip(run.latest, tray.tiles(len(run.latest), 0.58, 4, 99), strict=True):
        card, under = place.cut_top(place.w / CARD_ASPECT, 2)
        fish_card(scene, card, trial.seen)
        _, shape, colour = list(GROUPS.values())[trial.hits[0]]
        scene.mark(shape, under, colour)


def _die(scene: Scene, rect: Rect, run: Run) -> None:
    table, rest = rect.cut_top(rect.h * 0.45, 8)
    table = _headed(scene, table, Message("lab.die.faces"))
    for face, place in zip(DIE_FACES, table.tiles(len(DIE_FACES), 1, 6, 80), strict=True):
        scene.picture(die_picture(face), place)
    tray = _tray(scene, rest, Message("lab.latest"))
    if not run.latest:
        scene.glyph("question", tray.centred(64, 64), theme.SHADOW)
    for trial, place in zip(run.latest, tray.tiles(len(run.latest), 1, 4, 120), strict=True):
        scene.picture(die_picture(trial.seen), place)


def _hand(scene: Scene, rect: Rect, hand: tuple[int, ...], animal: int) -> None:
    for kind, place in zip(hand, rect.tiles(len(hand), 1, 2, 56, left=True), strict=True):
        if kind == animal:
            scene.box(place, theme.LIT_FILL, theme.LIT, 8, 2.5)
        scene.picture(f"animal-{kind}", place.inset(place.w * 0.06))


def _ask(scene: Scene, rect: Rect, run: Run) -> None:
    view, names, animal = run.experiment.view, run.experiment.names, run.experiment.animal
    table, rest = rect.cut_top(rect.h * 0.33, 6)
    table = _headed(scene, table, Message("board.who_has", animals=animals(animal)))
    card, mine = table.cut_left(min(table.h * CARD_ASPECT, 90), 10)
    animal_card(scene, card.fitted(CARD_ASPECT), animal)
    caption, mine = mine.cut_top(22)
    scene.text(Message("lab.ask.mine"), caption, 17, colour=theme.MUTED, align="left")
    _hand(scene, mine, view.hand, animal)
    tray = _tray(scene, rest, Message("lab.ask.latest"))
    seats = [seat for seat in range(len(names)) if seat != view.seat]
    for seat, line in zip(seats, tray.rows(len(seats), 2), strict=True):
        line = line.centred(line.w, min(line.h, 150))
        name, held = line.cut_top(24, 2) if line.h > 60 else line.cut_left(line.w * 0.34, 4)
        scene.text(names[seat], name, 18, align="left", smallest=10)
        if run.latest:
            _hand(scene, held, run.latest[-1].seen[seat], animal)
        else:
            for place in held.tiles(view.hand_sizes[seat], CARD_ASPECT, 2, 44, left=True):
                scene.picture("back-go-fish", place)


def _race(scene: Scene, rect: Rect, run: Run) -> None:
    rival, rest = rect.cut_top(rect.h * 0.2 if run.latest else rect.h * 0.3, 6)
    picture, words = rival.cut_left(min(rival.h, 90), 8)
    scene.picture("robot", picture)
    scene.text(
        Message("lab.race.rival", name=Message("ui.setup.player.fair")), words, 22, bold=True, align="left"
    )
    if not run.latest:
        scene.picture("trophy", rest.inset(24))
        return
    tray, trial = _tray(scene, rest, Message("lab.race.latest")), run.latest[-1]
    for bar, (line, (own, robots)) in enumerate(zip(tray.rows(len(trial.seen)), trial.seen, strict=True)):
        cup, line = line.inset(4, 0).cut_right(32, 6)
        name, score = line.cut_left(line.w * 0.55)
        scene.text(run.experiment.bars[bar].label, name, 22, align="left")
        scene.text(f"{own} : {robots}", score, 22, bold=True, align="right")
        if bar in trial.hits:
            scene.picture("trophy", cup.inset(0, 2))


_SIDES: dict[Kind, Callable[[Scene, Rect, Run], None]] = {
    Kind.FLIP: _flip,
    Kind.DIE: _die,
    Kind.ASK: _ask,
    Kind.RACE: _race,
}

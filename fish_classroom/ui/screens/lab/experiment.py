"""One experiment of the chance lab: guess, run trials, compare."""

from functools import partial
from random import Random
from typing import Any

from fish_classroom.drawing import theme
from fish_classroom.drawing.geometry import Rect
from fish_classroom.games.protocol import Game
from fish_classroom.language.message import Message
from fish_classroom.language.names import Names
from fish_classroom.teaching.lab.experiment import Experiment
from fish_classroom.teaching.lab.presets import PRESETS, experiment_at
from fish_classroom.teaching.lab.run import SIZES, Run
from fish_classroom.ui.boards.layout import Places, lay_out, level_button
from fish_classroom.ui.screens.lab.bars import draw_bars
from fish_classroom.ui.screens.lab.side import draw_side
from fish_classroom.ui.shell.app import App
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.shell.screen import Screen
from fish_classroom.ui.widgets.buttons import GAP, Style, button, panel
from fish_classroom.ui.widgets.clicker import choose_by_clicker
from fish_classroom.ui.widgets.guide import Guide
from fish_classroom.ui.widgets.top_bar import top_bar

_NEXT_WIDTH = 130
_FIRST_SLICE_SECONDS = 0.05


def open_lab_at(app: App, game: Game, view: Any, names: Names, selected: int | None = None) -> None:
    """`view` is the mover's, and `selected` is as in `Shown`. A finished game opens the lab's menu."""
    from fish_classroom.ui.screens.lab.menu import LabMenuScreen

    experiment = experiment_at(game, view, names, selected)
    app.open(LabScreen(app, experiment) if experiment else LabMenuScreen(app))


def preset_screen(app: App, name: str) -> "LabScreen":
    """`name` is a key of `PRESETS`."""
    return LabScreen(app, PRESETS[name].build())


def open_preset(app: App, name: str) -> None:
    app.open(preset_screen(app, name))


class LabScreen(Screen):
    def __init__(self, app: App, experiment: Experiment, luck: Random | None = None) -> None:
        super().__init__(app)
        self.run = Run(experiment, luck or Random())
        self.guide = Guide(app)

    def work(self) -> bool:
        return self.run.work()

    def _start(self, trials: int) -> None:
        """The first slice runs at once, so that a quick run never flashes its progress bar."""
        self.run.add(trials)
        self.run.work(seconds=_FIRST_SLICE_SECONDS)

    def draw(self, scene: Scene) -> None:
        run = self.run
        page = top_bar(self.app, scene, run.experiment.kind.heading, Message("lab.title"))
        places = lay_out(scene, page, self.guide, run.sentences, moment=run.done)
        draw_bars(scene, places.cards, run, self.app.level)
        draw_side(scene, places.side, run)
        scene.shortcuts["Prior"] = self.guide.back_then(lambda: None)
        if run.guess is None:
            self._draw_guesses(scene, places)
        elif run.is_running:
            self._draw_progress(scene, places)
        else:
            self._draw_sizes(scene, places)

    def _draw_next(self, scene: Scene, rect: Rect) -> None:
        button(scene, "next", rect, Message("ui.next"), self.guide.forward, glyph="next", style="accent")

    def _draw_guesses(self, scene: Scene, places: Places) -> None:
        run, row = self.run, places.choices._replace(w=places.tools.right - places.choices.x)
        if self.app.settings.projector:
            last, row = row.cut_right(_NEXT_WIDTH, GAP)
            if self.guide.has_more:
                self._draw_next(scene, last)
        picks_bar = run.experiment.guessed_bar is None
        style: Style = "plain" if self.guide.has_more else "accent"
        for guess, cell in zip(run.guesses, row.columns(len(run.guesses), 6), strict=True):
            button(
                scene,
                f"guess.{guess}",
                cell,
                run.experiment.bars[guess].label if picks_bar else guess,
                partial(run.predict, guess),
                style=style,
                keys=(str(guess + picks_bar),),
                size=23 if picks_bar else 36,
                default=style == "accent" and guess == len(run.guesses) // 2,
            )
        choose_by_clicker(self.app, scene, self.guide, [f"guess.{guess}" for guess in run.guesses])

    def _draw_sizes(self, scene: Scene, places: Places) -> None:
        run = self.run
        for key, (size, cell) in enumerate(
            zip(SIZES, places.choices.columns(len(SIZES), GAP), strict=True), 1
        ):
            style: Style = "accent" if size == run.suggested_size and not self.guide.has_more else "plain"
            label = Message("lab.trials.add", number=size)
            button(
                scene,
                f"run.{size}",
                cell,
                label,
                partial(self._start, size),
                style=style,
                keys=(str(key),),
                size=34,
            )
        again, level, last = places.tools.columns(3, 6)
        button(scene, "again", again, Message("lab.again"), run.start_again, glyph="again")
        level_button(self.app, scene, level)
        if self.guide.has_more:
            self._draw_next(scene, last)
        scene.shortcuts["Next"] = self.guide.then(partial(self._start, run.suggested_size))

    def _draw_progress(self, scene: Scene, places: Places) -> None:
        done, wanted = self.run.progress
        panel(scene, places.choices)
        figure, track = places.choices.inset(16, 20).cut_right(210, GAP)
        scene.box(track, theme.MIST, theme.LINE, 10, 1.5)
        if done:
            scene.box(track._replace(w=max(4, track.w * done / wanted)), theme.LIT, radius=10)
        scene.text(Message("chance.out_of", hits=done, total=wanted), figure.inset(0, -6), 26, bold=True)
        label, keys = Message("lab.stop"), ("Next", "Prior")
        button(scene, "stop", places.tools, label, self.run.stop, glyph="stop", keys=keys, default=True)

"""The stretches for which the real window takes no input: each is one click or one tick."""

import gc
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter, process_time
from typing import NamedTuple
from unittest.mock import patch

from fish_classroom.drawing.sheet import Node
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Skill, SomeGame
from fish_classroom.games.registry import GAMES
from fish_classroom.teaching.puzzles.practice import Practice
from fish_classroom.teaching.registry import all_presets, all_puzzles
from fish_classroom.teaching.table.choosing import HINT_STEPS
from fish_classroom.teaching.table.seating import Seating
from fish_classroom.ui.shell import destinations as to
from tools.tours.tables import seat_table
from tools.window_driver import WindowDriver

_DEALS = range(1, 4)
_PUZZLES_OF_A_KIND = 12
_SLOW_TRIALS = {"race": 10, "ask": 100}


class Stretch(NamedTuple):
    work: float
    """Processor seconds for the act or the slice, the save and the layout."""
    collecting: float
    """Processor seconds in Python's garbage collector meanwhile."""
    whole: float
    """Seconds on the clock, with the disk and the painting too."""


class Watch:
    def __init__(self, driver: WindowDriver) -> None:
        self._stretches: list[Stretch] = []
        self._painting = self._collecting = self._collection_began = 0.0
        gc.callbacks.append(self._collect)
        loop = driver.loop
        patch.multiple(
            loop, click=partial(self._note, loop.click), tick=partial(self._note, loop.tick)
        ).start()
        patch.object(loop.frame, "show", partial(self._paint, loop.frame.show)).start()

    def _note(self, step: Callable[..., None], *point: int) -> None:
        self._painting = self._collecting = 0
        began, processor = perf_counter(), process_time()
        step(*point)
        work = process_time() - processor - self._painting - self._collecting
        self._stretches.append(Stretch(work, self._collecting, perf_counter() - began))

    def _paint(self, show: Callable[[Sequence[Node]], None], nodes: Sequence[Node]) -> None:
        began, collecting = process_time(), self._collecting
        show(nodes)
        self._painting += process_time() - began - (self._collecting - collecting)

    def _collect(self, phase: str, _: object) -> None:
        if phase == "start":
            self._collection_began = process_time()
        else:
            self._collecting += process_time() - self._collection_began

    def take(self) -> list[Stretch]:
        taken, self._stretches = self._stretches, []
        return taken


def _click(driver: WindowDriver, id: str) -> None:
    driver.click(id)
    driver.settle()


def _play(driver: WindowDriver, game: SomeGame, seed: int) -> None:
    """One child, who asks for every hint, against as many coaches as the game seats."""
    seats, whim = game.most_players(game.full_size), Random(seed)
    match = Match.replay(Deal(game, ("",) * seats, game.full_size, seed))
    table = seat_table(driver, match, Seating((None, *[Skill.COACH] * (seats - 1))))
    while not table.is_finished:
        if driver.has("judge"):
            _click(driver, "judge")
        while driver.has("hint") and table.choosing.hints_given < HINT_STEPS:
            _click(driver, "hint")
        _click(driver, whim.choice(driver.moves))


def _look_back(driver: WindowDriver) -> None:
    _click(driver, "review")
    while not driver.has("again"):
        _click(driver, "next")


def _solve(driver: WindowDriver) -> None:
    for kind in all_puzzles().values():
        driver.navigator.go_home()
        driver.begin(practice := Practice(kind, driver.session.learner))
        for _ in range(_PUZZLES_OF_A_KIND):
            assert practice.puzzle
            for id in ("hint", f"answer.{practice.puzzle.answer}", "next"):
                _click(driver, id)


def _experiment(driver: WindowDriver) -> None:
    for name, preset in all_presets().items():
        driver.open(to.Page.LAB)
        for id in (f"preset.{name}", "guess.1", f"run.{_SLOW_TRIALS.get(preset.topic, 10_000)}", "home"):
            _click(driver, id)


def measure(home: Path) -> Iterator[tuple[str, list[Stretch]]]:
    driver = WindowDriver(home, "uk", (1024, 768))
    # Cards in flight count nothing, and their frames are timed elsewhere.
    driver.session.change(motion=False)
    driver.settle()
    watch, looks = Watch(driver), []
    for game in GAMES.values():
        played = []
        for seed in _DEALS:
            _play(driver, game, seed)
            played += watch.take()
            _look_back(driver)
            looks += watch.take()
        yield game.name, played
    yield "look back", looks
    _solve(driver)
    yield "puzzles", watch.take()
    _experiment(driver)
    yield "lab", watch.take()
    driver.close()

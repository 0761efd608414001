"""A tour of the chance lab: every preset, a long run in progress, and the most crowded tables."""

from collections.abc import Iterator
from random import Random
from unittest.mock import patch

from fish_classroom.teaching.lab.experiment import Experiment
from fish_classroom.teaching.lab.presets import PRESETS, experiment_at

from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Skill
from fish_classroom.games.registry import GO_FISH, LITTLE_FISH
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.guidance.chance import Level
from fish_classroom.teaching.little_fish.staging import deal
from fish_classroom.ui.screens.lab.experiment import LabScreen
from fish_classroom.ui.screens.lab.menu import LabMenuScreen
from tools.driver import Driver, point_on
from tools.tours import Tour

LONG_NAMES = ("Олександра-Марія", "Костянтин Шевчук", "Володимир Мороз", "Анастасія", "Мар’яна", "Тарас")


def _visit(driver: Driver, name: str, experiment: Experiment | None, trials: int) -> Iterator[str]:
    assert experiment
    driver.open(LabScreen(driver.app, experiment, Random(1)))
    yield f"{name}-guess"
    driver.click("guess.2", f"run.{trials}")
    yield f"{name}-tried"
    if name in ("die", "ask-six"):
        for _ in Level:
            driver.click("level")
            yield f"{name}-{driver.app.level}"
    driver.click("back")


def _go_fish(players: int) -> Experiment | None:
    match = Match.replay(Deal(GO_FISH, LONG_NAMES[:players], GO_FISH.full_size, 3))
    for _ in range(14):
        match = match.choose(match.computer_choice(Skill.BEGINNER))
    return experiment_at(GO_FISH, match.view, match.deal.players)


def lab(driver: Driver) -> Iterator[str]:
    driver.open(LabMenuScreen(driver.app))
    yield "menu"
    for name, trials in (("flip", 10_000), ("die", 10_000), ("ask.clue", 100), ("race", 100)):
        yield from _visit(driver, name, PRESETS[name].build(Settings()), trials)
    yield from _visit(driver, "ask-two", _go_fish(2), 10)
    yield from _visit(driver, "ask-six", _go_fish(6), 100)
    longest = deal(" ".join(f"{species}:2" for species in range(1, 11)), row=10).match()
    yield from _visit(driver, "longest-row", experiment_at(LITTLE_FISH, longest.view, ()), 1)
    driver.click("preset.race", "guess.5")
    yield "ready"
    driver.stage.click(*point_on(driver.scene, "run.10000"))
    for _ in range(10):
        driver.stage.tick()
    # Whoever walks the tour waits for all work to end, so the run is held where it is.
    with patch.object(driver.app.screen, "work", return_value=False):
        yield "running"
    driver.click("stop")


TOURS: dict[str, Tour] = {"lab": lab}

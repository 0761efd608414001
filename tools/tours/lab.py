"""A tour of the chance lab: every preset, a long run in progress, and the most crowded tables."""

from collections.abc import Iterator
from random import Random
from unittest.mock import patch

from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Skill
from fish_classroom.games.registry import GO_FISH, LITTLE_FISH
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.lab.inquiry import Inquiry
from fish_classroom.teaching.lab.visit import LabVisit
from fish_classroom.teaching.little_fish.staging import deal
from fish_classroom.teaching.registry import all_presets, course_of
from tools.driver import Driver
from tools.tours import Tour, vote

LONG_NAMES = ("Олександра-Марія", "Костянтин Шевчук", "Володимир Мороз", "Анастасія", "Мар’яна", "Тарас")


def _visit(driver: Driver, name: str, inquiry: Inquiry | None, trials: int) -> Iterator[str]:
    assert inquiry
    driver.begin(LabVisit(inquiry, Random(1)))
    yield f"{name}-guess"
    if name in ("flip", "race"):
        yield from vote(driver, name)
    driver.click("answer.2", f"run.{trials}")
    yield f"{name}-tried"
    driver.click("back")


def _go_fish(players: int) -> Inquiry | None:
    match = Match.replay(Deal(GO_FISH, LONG_NAMES[:players], GO_FISH.full_size, 3))
    for _ in range(14):
        match = match.choose(match.computer_choice(Skill.BEGINNER))
    return course_of(GO_FISH).inquiry_at(match.view, match.deal.players, None)


def lab(driver: Driver) -> Iterator[str]:
    driver.click("lab")
    yield "menu"
    for name, trials in (("flip", 10_000), ("die", 10_000), ("ask.clue", 100), ("race", 100)):
        yield from _visit(driver, name, all_presets()[name].build(Settings()), trials)
    yield from _visit(driver, "ask-two", _go_fish(2), 10)
    yield from _visit(driver, "ask-six", _go_fish(6), 100)
    longest = deal(" ".join(f"{species}:2" for species in range(1, 11)), row=10).match()
    yield from _visit(driver, "longest-row", course_of(LITTLE_FISH).inquiry_at(longest.view, (), None), 1)
    driver.click("preset.race", "answer.3")
    yield "ready"
    driver.loop.perform(driver.scene.targets["run.1000"].action)
    while driver.activity(LabVisit).run.done < 2:
        driver.loop.tick()
    # Whoever walks the tour may wait for all work to end, so the run is held where it is.
    with patch.object(LabVisit, "work", return_value=Work.NONE):
        driver.do()
        yield "running"
    driver.click("stop")


TOURS: dict[str, Tour] = {"lab": lab}

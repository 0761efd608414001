"""How long a slow reader of seven takes, on the real screens. Exits with 1 if a budget is missed.

`python -m benchmarks.pace [--deals 20] [--lang en]`. She follows the suggestion and asks for no hint.
"""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import astuple, dataclass, replace
from pathlib import Path
from random import Random
from statistics import mean
from unittest.mock import patch

from fish_classroom.games.registry import GAMES
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.language.message import Argument
from fish_classroom.teaching.guidance.activity import unwrapped
from fish_classroom.teaching.guidance.spots import AnswerSpot, NumberSpot
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.teaching.registry import all_lessons
from fish_classroom.teaching.table.table import Table
from fish_classroom.ui.screens.guided import GuidedScreen
from fish_classroom.ui.widgets.guide import Guide
from tools.driver import BaseDriver, Driver

SECONDS_A_WORD, SECONDS_A_CLICK = 60 / 45, 1.5


@dataclass
class Cost:
    words: float = 0
    clicks: float = 0
    nexts: float = 0
    waited: float = 0

    @property
    def minutes(self) -> float:
        return (self.words * SECONDS_A_WORD + self.clicks * SECONDS_A_CLICK + self.waited) / 60


class SlowReader:
    """She reads every sentence that is new on the screen, and the answers to a question."""

    def __init__(self, folder: Path, language: str) -> None:
        self.driver = Driver(folder, language)
        self.cost = Cost()
        self._in_sight: list[Argument] = []
        self._read()

    def _read(self) -> None:
        screen = self.driver.navigator.screen
        guide: Guide | None = getattr(screen, "guide", None)
        shown: list[Argument] = list(guide.saying) if guide else []
        if isinstance(screen, GuidedScreen):
            shown += (
                option.label
                for option in screen.prompt.actions.options
                if isinstance(option.spot, AnswerSpot)
            )
        for words in shown:
            if words not in self._in_sight:
                text = translate(words, self.driver.session.language)
                self.cost.words += sum(any(map(str.isalnum, word)) for word in text.split())
        self._in_sight = shown

    def click(self, id: str) -> None:
        self.driver.click(id)
        self.cost.clicks += 1
        self.cost.nexts += id == "next"
        self._read()

    def step(self) -> None:
        if self.driver.loop.pause_left is None:
            self.click(next_click(self.driver))
        else:
            self.cost.waited += self.driver.wait()
            self._read()

    def play_out(self) -> Cost:
        """What it has cost since the last time."""
        activity = unwrapped(self.driver.guided.activity)
        while not activity.is_finished:
            self.step()
        cost, self.cost = self.cost, Cost()
        return cost


def next_click(driver: BaseDriver) -> str:
    prompt, activity = driver.guided.prompt, unwrapped(driver.guided.activity)
    if prompt.actions.next:
        return "next"
    spot = prompt.advice.suggested or prompt.actions.lead

    if isinstance(activity, Tutor):
        answering = activity.answering
        spot = next((each for each in answering.right_spots if each not in answering.found), spot)
    assert spot, prompt
    return spot.id if driver.has(spot.id) else NumberSpot(spot).id


def to_first_card(game: str, language: str, folder: Path) -> Cost:
    """Until she holds a card: dealt to her, or flipped by her."""
    reader = SlowReader(folder, language)
    reader.click(f"play.{game}")
    table = reader.driver.activity(Table)
    while not table.match.game.has_secret_hands and not table.match.turns:
        if reader.driver.guided.prompt.actions.lead:
            return replace(reader.cost, clicks=reader.cost.clicks + 1)
        reader.step()
    return reader.cost


def first_and_quick(game: str, language: str, deals: int, folder: Path) -> tuple[Cost, Cost]:
    reader = SlowReader(folder / "first", language)
    reader.click(f"play.{game}")
    first, quick = reader.play_out(), []
    for deal in range(deals):
        reader = SlowReader(shutil.copytree(folder / "first", folder / str(deal)), language)
        reader.cost = Cost()
        with patch("random.SystemRandom.getrandbits", Random(deal).getrandbits):
            reader.click(f"play.{game}")
        quick.append(reader.play_out())
    return first, Cost(*map(mean, zip(*map(astuple, quick), strict=True)))


def rule_lessons(language: str, folder: Path) -> float:
    reader, minutes = SlowReader(folder, language), 0.0
    for lesson in all_lessons().values():
        if not lesson.is_about_chance:
            reader.click(f"learn.{lesson.game.name}")
            reader.click(f"lesson.{lesson.id}")
            minutes += reader.play_out().minutes
            reader.driver.do(reader.driver.navigator.go_home)
    return minutes


def measure(language: str, deals: int, folder: Path) -> Iterator[tuple[str, float, float]]:
    """Each figure's name, its value and its budget."""
    total = 0.0
    for game in GAMES:
        start = to_first_card(game, language, folder / game / "start")
        first, quick = first_and_quick(game, language, deals, folder / game)
        total += first.minutes + quick.minutes
        yield f"{game}: clicks to her first card", start.clicks, 2

        yield f"{game}: minutes in the first game", first.minutes, 6
        yield f"{game}: minutes in a quick game", quick.minutes, 5
        yield f"{game}: Nexts in 10 clicks of a quick game", 10 * quick.nexts / quick.clicks, 1
    yield "minutes in both first and both quick games", total, 20
    yield "minutes in all rule lessons", rule_lessons(language, folder / "lessons"), 40


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--lang", choices=LANGUAGES)
    options, misses = parser.parse_args(), 0
    for language in [options.lang] if options.lang else LANGUAGES:
        with tempfile.TemporaryDirectory() as folder:
            for name, value, budget in measure(language, options.deals, Path(folder)):
                misses += value > budget
                print(
                    f"{language} {name:52}{value:7.1f} of {budget:<4}{'MISSED' * (value > budget)}",
                    flush=True,
                )
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())

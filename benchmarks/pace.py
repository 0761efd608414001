"""How long a child of seven takes on the real screens. Exits with 1 if a budget is missed.

`python -m benchmarks.pace [--deals 20] [--lang en]`. She asks for no hint, and makes one poor choice in four.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean
from unittest.mock import patch

from fish_classroom.games.protocol import Level
from fish_classroom.games.registry import GAMES
from fish_classroom.language.catalog import LANGUAGES, translate
from fish_classroom.language.message import Argument
from fish_classroom.teaching.guidance.activity import unwrapped
from fish_classroom.teaching.guidance.spots import AnswerSpot, NumberSpot, Spot
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.teaching.registry import all_lessons
from fish_classroom.teaching.table.table import Table
from fish_classroom.teaching.table.telling import AGAIN
from fish_classroom.ui.screens.guided import SECONDS_A_WORD, GuidedScreen
from fish_classroom.ui.widgets.guide import Guide
from tools.driver import BaseDriver, Driver

SECONDS_A_CLICK = 1.5
POOR_CHOICES = 1 / 4
MINUTES_WITH_VOICE, MINUTES_IN_SILENCE, MINUTES_OF_LESSONS = 20, 35, 40


class Child:
    """She hears the voice out or, with no sound, reads all that is new, and only then clicks."""

    def __init__(self, folder: Path, language: str, has_sound: bool, seed: int = 0) -> None:
        self.driver = Driver(folder, language)
        self.driver.do(partial(self.driver.session.change, voice=has_sound))
        self.seconds = 0.0
        self.clicks = 0
        self._has_sound = has_sound
        self._whim = Random(seed)
        self._in_sight: list[Argument] = []
        self._poor_spot: Spot | None = None

    def _seconds_to_read(self) -> float:
        """What is in sight now counts as read from here on."""
        screen = self.driver.navigator.screen
        guide: Guide | None = getattr(screen, "guide", None)
        shown: list[Argument] = list(guide.saying) if guide else []
        if isinstance(screen, GuidedScreen):
            shown += (
                each.label for each in screen.prompt.actions.options if isinstance(each.spot, AnswerSpot)
            )
        new = (translate(each, self.driver.session.language) for each in shown if each not in self._in_sight)
        words = sum(any(map(str.isalnum, word)) for text in new for word in text.split())
        self._in_sight = shown
        return words * SECONDS_A_WORD

    def click(self, id: str) -> None:
        reading = self._seconds_to_read()
        taking_in = self.driver.loop.voice.seconds_left if self._has_sound else reading
        began = self.driver.now
        self.driver.now += taking_in
        self.driver.click(id)
        # The driver lets a second pass before its click, and then as long as the cards fly.
        self.seconds += self.driver.now - began - 1 + SECONDS_A_CLICK
        self.clicks += 1

    def step(self) -> None:
        if self.driver.guided.prompt.timing.goes_on_after is None:
            self.click(self._poor_choice() or next_click(self.driver))
            return
        # The screen's own pause is all the time that she gets for these words.
        self._seconds_to_read()
        began = self.driver.now
        self.driver.wait()
        self.seconds += self.driver.now - began

    def _poor_choice(self) -> str | None:
        """One choice in four is not the one that the game advises. She keeps to it after a warning."""
        table, actions = unwrapped(self.driver.guided.activity), self.driver.guided.prompt.actions
        if not isinstance(table, Table) or not actions.choices[1:]:
            return None
        if not actions.is_warning:
            match = table.match
            advised = table.presenter.spot_for(
                match.position, None, match.game.advised(match.view, Level.SCALES)
            )
            others = [choice.spot for choice in actions.choices if choice.spot != advised]
            self._poor_spot = self._whim.choice(others) if self._whim.random() < POOR_CHOICES else advised
        return self._poor_spot.id if self._poor_spot else None

    def play_out(self) -> float:
        """Returns the minutes since the last time, with the last words taken in."""
        activity = unwrapped(self.driver.guided.activity)
        while not activity.is_finished:
            self.step()
        reading = self._seconds_to_read()
        ending = self.driver.loop.voice.seconds_left if self._has_sound else reading
        minutes, self.seconds = (self.seconds + ending) / 60, 0
        return minutes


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


def four_games(language: str, has_sound: bool, seed: int, folder: Path) -> list[float]:
    """The minutes of one child's first game and quick game of each kind."""
    child, minutes = Child(folder, language, has_sound, seed), []
    with patch("random.SystemRandom.getrandbits", Random(seed).getrandbits):
        for game in GAMES:
            child.click(f"play.{game}")
            minutes.append(child.play_out())
            child.click(AGAIN.id)
            minutes.append(child.play_out())
            child.click("home")
    return minutes


def rule_lessons(language: str, folder: Path) -> float:
    """In minutes, with no sound."""
    child, minutes = Child(folder, language, has_sound=False), 0.0
    for lesson in all_lessons().values():
        if not lesson.is_about_chance:
            child.click(f"learn.{lesson.game.name}")
            child.click(f"lesson.{lesson.id}")
            minutes += child.play_out()
            child.driver.do(child.driver.navigator.go_home)
    return minutes


def measure(language: str, deals: int, folder: Path) -> Iterator[tuple[str, float, float | None]]:
    """Each figure's name, its minutes and its budget."""
    names = [f"{game}, {which} game" for game in GAMES for which in ("first", "quick")]
    for has_sound, how, budget in (
        (True, "voice", MINUTES_WITH_VOICE),
        (False, "no sound", MINUTES_IN_SILENCE),
    ):
        children = [four_games(language, has_sound, seed, folder / how / str(seed)) for seed in range(deals)]
        for name, minutes in zip(names, zip(*children, strict=True), strict=True):
            yield f"{how}: {name}", mean(minutes), None
        yield f"{how}: all four", mean(map(sum, children)), budget
    yield "no sound: all rule lessons", rule_lessons(language, folder / "lessons"), MINUTES_OF_LESSONS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--lang", choices=LANGUAGES)
    options, misses = parser.parse_args(), 0
    for language in [options.lang] if options.lang else LANGUAGES:
        with tempfile.TemporaryDirectory() as folder:
            for name, value, budget in measure(language, options.deals, Path(folder)):
                is_missed = budget is not None and value > budget
                misses += is_missed
                verdict = "" if budget is None else f" of {budget}{' MISSED' if is_missed else ''}"
                print(f"{language} {name:40}{value:6.1f} min{verdict}", flush=True)
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())

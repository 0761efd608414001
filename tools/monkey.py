"""A class of monkeys on the real window: clicks, double clicks, keys, held keys and resizes.

`python -m tools.monkey --events 50000`, on a display or under `xvfb-run -s "-screen 0 1920x1080x24"`.
"""

import argparse
import logging
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from fish_classroom.teaching.guidance.activity import unwrapped
from fish_classroom.teaching.table.table import Table
from fish_classroom.ui.screens.guided import GuidedScreen
from fish_classroom.ui.screens.home import HomeScreen
from fish_classroom.ui.shell.focus import ARROWS
from fish_classroom.ui.shell.scene import Action
from tools.census import cards_on
from tools.driver import point_on
from tools.window_driver import WindowDriver

_EXAMPLES = Path(__file__).parent.parent / "tests" / "examples"
_KEYS = (
    *["Return"] * 8,
    *["Next"] * 6,
    *("space", "Tab", "Shift-Tab", "Left", "Right", "Up", "Down", "Prior", "period", "Escape", "F5", "F11"),
    *(
        "F1",
        "F2",
        "F3",
        "Delete",
        "BackSpace",
        "Control-z",
        "Control-y",
        "Control-v",
        "h",
        "v",
        "x",
        "plus",
        "minus",
        *"0123456789",
    ),
)
_WAYS_OUT = ("home", "back", "leave")
_SIZES = (
    (1024, 768),
    (1366, 768),
    (800, 600),
    (512, 384),
    (1280, 1024),
    (700, 1000),
    (1920, 400),
    (1920, 1080),
)
_PASTED = ("", "Оля\nТарас\n=1+1\nОля", "1. Єва;2. Ілля", "\U0001f41f\u202e{0}", "я" * 500)


class Monkey:
    """Raises `AssertionError` on an exception in the app, a dead end, a lost card or a repeated act."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.whim = Random(seed)
        self.driver = WindowDriver(folder / "home", "uk", _SIZES[0])
        self.screens: Counter[str] = Counter()
        self._errors: list[logging.LogRecord] = []
        self._pressed: Counter[tuple[str, str]] = Counter()
        files = [None, folder / "missing.json", folder / "saved.json", folder / "list.csv", folder]
        files += sorted(_EXAMPLES.glob("*.json"))
        (folder / "list.csv").write_bytes("№;Ім’я\r\n1;Оля\r\n2;Тарас\r\n".encode("cp1251"))
        window: Any = self.driver.window
        window.clipboard = lambda: self.whim.choice(_PASTED)
        window.open_file = lambda _, failed: self.whim.choice([failed, bool])()
        window.ask_file = lambda *_: self.whim.choice(files)
        window.ask_new_file = lambda *_: self.whim.choice(files[:4:2])
        window.ask_folder = lambda *_: self.whim.choice(
            [None, folder / "list.csv" / "no", folder / "printed"]
        )

    def run(self, events: int) -> None:
        handler = logging.Handler(logging.ERROR)
        handler.emit = self._errors.append  # type: ignore[assignment,method-assign]
        logger = logging.getLogger("fish_classroom")
        logger.addHandler(handler)
        try:
            # Shuffles come from the monkey's seed too.
            with patch("random.SystemRandom.getrandbits", lambda _, bits: self.whim.getrandbits(bits)):
                for number in range(events):
                    done = self._act()
                    self._check(f"event {number}, {done}")
        finally:
            logger.removeHandler(handler)
            self.driver.close()

    @property
    def _place(self) -> str:
        screen = self.driver.navigator.screen
        return type(unwrapped(screen.activity) if isinstance(screen, GuidedScreen) else screen).__name__

    def _act(self) -> str:
        driver, whim = self.driver, self.whim
        self.screens[self._place] += 1
        roll = whim.random()
        if roll < 0.004:
            driver.resize(size := whim.choice(_SIZES))
            return f"resize to {size}"
        if roll < 0.05:
            width, height = driver.loop.frame.pixels
            driver.click_at(x := whim.randrange(width), y := whim.randrange(height))
            return f"click at {x}, {y}"
        if roll < 0.12:
            key = whim.choice(_KEYS)
            actions = self._count_actions(lambda: driver.press(key, repeats=whim.randint(1, 6)))
            is_free = (
                key.endswith("Tab") or key in ARROWS or any(t.on_key for t in driver.scene.targets.values())
            )
            assert actions <= 1 or is_free, f"{key}, held, acted {actions} times on {self._place}"
            return f"held key {key}"
        if roll < 0.4:
            driver.press(key := whim.choice(_KEYS))
            return f"key {key}"
        ids = list(driver.scene.targets)
        id = whim.choices(ids, [self._appeal(id) for id in ids])[0]
        self._pressed[self._place, id] += 1
        try:
            point = point_on(driver.scene, id)
        except LookupError:
            return f"nothing: {id} is covered"
        times, is_counter = whim.choice((1, 1, 1, 2)), driver.scene.targets[id].is_counter
        actions = self._count_actions(lambda: driver.click_at(*point, times))
        assert actions == (times if is_counter else 1), f"{times} clicks on {id} acted {actions} times"
        return f"{times} clicks on {id}"

    def _count_actions(self, give_input: Callable[[], None]) -> int:
        """How many of its events stood for something."""
        actions: list[Action | None] = []

        def noting(read: Callable[..., Action | None]) -> Callable[..., Action | None]:
            def noted(*event: object) -> Action | None:
                actions.append(read(*event))
                return actions[-1]

            return noted

        controls = self.driver.loop.controls
        with patch.multiple(controls, click=noting(controls.click), key=noting(controls.key)):
            give_input()
        return sum(map(bool, actions))

    def _appeal(self, id: str) -> float:
        """What is new or leads onward appeals most, so that games and lessons get finished."""
        screen, target = self.driver.navigator.screen, self.driver.scene.targets[id]
        if id in _WAYS_OUT or id.startswith("language.") or id in ("settings", "rules", "undo"):
            if self._place == Table.__name__:
                return 0.04
            # The more events a screen has had, the sooner it is left.
            share = self.screens[self._place] / self.screens.total()
            return 0.1 + 60 * share**2 * (id in _WAYS_OUT)
        if isinstance(screen, HomeScreen):
            return 5 if id == "teacher" else 1
        return 5 if target.default else 1 + 3 / (1 + self._pressed[self._place, id])

    def _check(self, where: str) -> None:
        driver = self.driver
        where = f"{where}, on {self._place}"
        assert not self._errors, f"{where}: {logging.Formatter().format(self._errors[0])}"
        assert not driver.errors, f"{where}: {driver.errors[0]!r}"
        has_way_on = any(map(driver.has, (*_WAYS_OUT, "notice.close", "print.stop", "wake", "teacher")))
        assert has_way_on, f"{where}: a dead end"
        if self._place == Table.__name__:
            match = driver.activity(Table).match
            whole = Counter(match.game.fresh_deck(match.deal.size))
            assert cards_on(match.position) == whole, f"{where}: a card is lost"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(Path(folder), options.seed)
        monkey.run(options.events)
    print(f"{options.events} events, no fault. Events on each screen:")
    for screen, events in monkey.screens.most_common():
        print(f"{events:8} {screen}")


if __name__ == "__main__":
    main()

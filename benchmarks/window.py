"""Times the real window at 1920×1080 while it plays whole games."""

import os
import time
import tkinter as tk
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from PIL import Image

from benchmarks.pace import next_click
from fish_classroom.games.registry import GAMES
from fish_classroom.resources import IMAGES
from fish_classroom.teaching.guidance.activity import unwrapped
from fish_classroom.ui.shell.controls import SLOW_TAP_SECONDS
from tools.driver import point_on
from tools.window_driver import WindowDriver

PIXELS = 1920, 1080
_SKIPPED_EACH_FRAME = 0.04


def resident_bytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def timed(root: tk.Misc, action: Callable[[], object]) -> float:
    """Seconds until the X server has drawn what the action changed."""
    began = time.perf_counter()
    action()
    root.update_idletasks()
    root.winfo_pointerx()
    return time.perf_counter() - began


def settle(driver: WindowDriver) -> None:
    """Until the cards have landed and the counts are done. A pause may still be running."""
    driver.wait_until(lambda: not driver.loop.is_busy)


def skip_pause(driver: WindowDriver) -> None:
    """The next thing happens by itself, without the time that a child gets to read."""
    driver.skipped += driver.loop.pause_left or 0
    driver.window._tick()
    settle(driver)


@dataclass
class Timings:
    clicks: list[float] = field(default_factory=list)
    frames: list[float] = field(default_factory=list)
    languages: list[float] = field(default_factory=list)
    resizes: list[float] = field(default_factory=list)


class Player:
    def __init__(self, home: Path) -> None:
        self.driver = WindowDriver(home, "uk", PIXELS)
        self.driver.settle()
        self.timings = Timings()
        self._whim = Random(1)
        self._flushes: list[float] = []
        window: Any = self.driver.window
        flush, tick = window._flush, window._tick

        def noted_flush() -> None:
            changed = window._unflushed
            flush()
            if changed:
                window.root.winfo_pointerx()
                self._flushes.append(time.perf_counter())

        def noted_tick() -> None:
            is_frame = self.driver.loop.is_moving
            # Cards fly faster, so that the games end sooner. A longer hop is no cheaper to paint.
            self.driver.skipped += _SKIPPED_EACH_FRAME * is_frame
            seconds = timed(window.root, tick)
            if is_frame:
                self.timings.frames.append(seconds)

        window._flush, window._tick = noted_flush, noted_tick

    def click(self, id: str) -> float:
        """Notes the wait for the first change, and returns the wait for the whole of it."""
        driver = self.driver
        x, y = point_on(driver.scene, id)
        driver.window.canvas.event_generate("<Motion>", x=x, y=y)
        driver.root.update_idletasks()
        self._flushes.clear()
        driver.skipped += SLOW_TAP_SECONDS
        began = time.perf_counter()
        seconds = timed(driver.root, lambda: driver.window.canvas.event_generate("<ButtonPress-1>", x=x, y=y))
        if self._flushes:
            self.timings.clicks.append(self._flushes[0] - began)
        settle(driver)
        return seconds

    def play(self, number: int) -> None:
        """A quick game for three, from the home screen back to it, switching language now and then."""
        driver = self.driver
        for id in (f"setup.{list(GAMES)[number % len(GAMES)]}", "add", "deal_number"):
            self.click(id)
        driver.press(*str(1000 + number))
        self.click("start")
        while not unwrapped(driver.guided.activity).is_finished:
            if self._whim.random() < 0.08:
                switch = next(id for id in driver.scene.targets if id.startswith("language."))
                self.timings.languages.append(self.click(switch))
            if driver.loop.pause_left is None:
                self.click(next_click(driver))
            else:
                skip_pause(driver)
        self.click("home")

    def resize_at_a_table(self) -> None:
        self.click("setup.little_fish")
        self.click("start")
        while self.driver.loop.pause_left is not None:
            skip_pause(self.driver)
        for step in range(1, 13):
            pixels = PIXELS[0] - 9 * step, PIXELS[1] - 7 * step
            self.timings.resizes.append(timed(self.driver.root, partial(self.driver.resize, pixels)))
        self.driver.resize(PIXELS)

    def idle(self, seconds: int) -> tuple[int, float]:
        """The timers that are running, and the share of one core used."""
        self.driver.settle()
        root = self.driver.root
        timers = len(root.tk.splitlist(root.tk.call("after", "info")))
        root.after(seconds * 1000, root.quit)
        began = time.process_time()
        root.mainloop()
        return timers, (time.process_time() - began) / seconds


def bare_tk() -> tuple[list[float], list[float]]:
    """What Tk alone takes to move one card-sized picture, and to show one picture that fills the screen."""
    root = tk.Tk()
    root.geometry("{}x{}+0+0".format(*PIXELS))
    canvas = tk.Canvas(root)
    canvas.pack(fill="both", expand=True)
    whole = tk.PhotoImage(master=root, width=PIXELS[0], height=PIXELS[1])
    card = tk.PhotoImage(master=root, file=IMAGES / "256" / "back-go-fish.png")
    canvas.create_image(0, 0, image=whole, anchor="nw")
    item = canvas.create_image(200, 300, image=card)
    root.update()
    data = b"P6 %d %d 255 " % PIXELS + Image.new("RGB", PIXELS, "teal").tobytes()
    fills = [timed(root, lambda: root.tk.call(str(whole), "put", data, "-format", "ppm")) for _ in range(9)]
    moves = [timed(root, lambda: canvas.move(item, 8, 2)) for _ in range(150)]
    root.destroy()
    return moves, fills

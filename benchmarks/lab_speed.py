"""How long the lab's longest run takes, from the click to the last pixel, and its longest slice.

    python -m benchmarks.lab_speed [--size 1024x768]

Takes processor time in the real window, so it needs a display (`xvfb-run` will do).
Exits with status 1 if a goal is missed.
"""

import argparse
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time, sleep

from fish_classroom.games.slices import finish
from fish_classroom.storage.session import Session
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.guidance.spots import AnswerSpot
from fish_classroom.teaching.lab.trials import RunSpot
from fish_classroom.teaching.lab.visit import LabVisit
from fish_classroom.teaching.registry import all_presets
from fish_classroom.ui.launch import new_root
from fish_classroom.ui.routes import route
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.loudspeaker import NoOutput
from fish_classroom.ui.shell.window import Window
from fish_classroom.ui.warm_up import warm_up
from tools.driver import point_on

FRAME_SECONDS = 1 / 60
RUNS = (("flip", 9, 0.2), ("die", 9, 0.2), ("ask", 3, None), ("race", 3, 15))
"""A preset, how often it is timed, and its goal in seconds."""


class TimedVisit(LabVisit):
    longest_slice = 0.0

    def work(self) -> Work:
        began = process_time()
        work = super().work()
        self.longest_slice = max(self.longest_slice, process_time() - began)
        return work


def settle(window: Window) -> None:
    window.root.update()
    while not (window.loop and window.is_idle):
        sleep(0.001)
        window.root.update()


def timed_run(window: Window, preset: str) -> tuple[int, float, float]:
    """The trials, the seconds in all, and those of the longest slice."""
    visit = TimedVisit(all_presets()[preset].build(Settings()))
    trials, loop = visit.inquiry.sizes[-1], window.loop
    assert loop
    visit.act(AnswerSpot(1))
    loop.perform(window.navigator.go_home)
    loop.perform(window.navigator.link(to.Guided(visit)))
    # Or the next press on the same button would be half of a double click.
    sleep(0.5)
    settle(window)
    x, y = point_on(loop.scene, RunSpot(trials).id)
    start = process_time()
    window.canvas.event_generate("<ButtonPress-1>", x=x, y=y)
    settle(window)
    spent = process_time() - start
    if visit.run.done != trials:
        raise RuntimeError(f"{preset} made {visit.run.done} trials of {trials}")
    return trials, spent, visit.longest_slice


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--size", choices=("1024x768", "1920x1080"), default="1024x768")
    size = parser.parse_args().size
    missed = False
    with TemporaryDirectory() as folder:
        loading = warm_up("uk")
        window = Window(new_root(), Session(Path(folder), "uk"), route, loading, NoOutput())
        finish(loading)
        window.root.geometry(f"{size}+0+0")
        settle(window)
        for preset, repeats, goal in RUNS:
            trials, totals, slices = zip(*(timed_run(window, preset) for _ in range(repeats)), strict=True)
            line = f"{preset:<5}{trials[0]:>6} trials  median {median(totals):.2f} s"
            line += f"  slowest {max(totals):.2f} s  longest slice {max(slices) * 1000:.0f} ms"
            if goal:
                is_met = max(totals) <= goal and max(slices) < FRAME_SECONDS
                missed |= not is_met
                line += f"  {goal} s, in slices under a frame: {'met' if is_met else 'MISSED'}"
            print(line, flush=True)
        window.close()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

"""How long the lab's longest run takes, from the click to the last pixel, and its longest pause.

    python -m benchmarks.lab_speed [--size 1024x768]

Times the real window, so it needs a display (`xvfb-run` will do). Exits with status 1 if a goal is missed.
"""

import argparse
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from fish_classroom.teaching.lab.visit import SIZES, LabVisit
from fish_classroom.teaching.registry import all_presets
from tools.window_driver import WindowDriver

SLOWEST_SECONDS = 0.2
RUNS = (
    ("flip", SIZES[-1], 9, SLOWEST_SECONDS),
    ("die", SIZES[-1], 9, SLOWEST_SECONDS),
    ("ask", SIZES[-1], 3, None),
    ("race", 100, 1, None),
)
"""A preset, its trials, how often it is timed, and its goal."""


def timed_run(window: WindowDriver, preset: str, trials: int) -> tuple[float, float, float]:
    """Seconds in all, seconds of our processor time, and the longest that the window was kept busy."""
    visit, loop, pauses = LabVisit(all_presets()[preset].build()), window.loop, []
    window.navigator.go_home()
    window.begin(visit)
    window.click("guess.1")
    window.settle()
    tick = loop.tick

    def timed_tick() -> None:
        began = perf_counter()
        tick()
        pauses.append(perf_counter() - began)

    loop.tick = timed_tick  # type: ignore[method-assign]
    start, processor_start = perf_counter(), process_time()
    window.click(f"run.{trials}")
    pauses.append(perf_counter() - start)
    window.settle()
    spent, computed = perf_counter() - start, process_time() - processor_start
    del loop.tick
    if visit.run.done != trials:
        raise RuntimeError(f"{preset} made {visit.run.done} trials of {trials}")
    return spent, computed, max(pauses)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--size", choices=("1024x768", "1920x1080"), default="1024x768")
    width, height = map(int, parser.parse_args().size.split("x"))
    missed = False
    with TemporaryDirectory() as folder:
        window = WindowDriver(Path(folder), "uk", (width, height))
        for preset, trials, repeats, goal in RUNS:
            totals, computed, pauses = zip(
                *(timed_run(window, preset, trials) for _ in range(repeats)), strict=True
            )
            line = (
                f"{preset:<5}{trials:>6} trials  median {median(totals):.3f} s  slowest {max(totals):.3f} s"
            )
            line += f"  processor {median(computed):.3f} s  longest pause {max(pauses) * 1000:.0f} ms"
            if goal:
                missed |= max(totals) >= goal
                line += f"  under {goal} s: {'met' if max(totals) < goal else 'MISSED'}"
            print(line, flush=True)
        window.close()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

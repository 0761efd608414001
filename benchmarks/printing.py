"""The size and processor time of one language's PDFs, and the longest step that the window would wait for.

    python -m benchmarks.printing

Exits with status 1 if a goal is missed.
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.language.catalog import LANGUAGES
from fish_classroom.printing.job import PrintJob
from fish_classroom.printing.lesson import USUAL_CLASS, lesson_printout
from fish_classroom.teaching.registry import all_plans

MOST_BYTES, MOST_SECONDS = 4_000_000, 3
RUNS = 3


def command(language: str) -> tuple[int, float]:
    """Bytes and seconds, with Python's start. Windows does not tell a child's time."""
    with TemporaryDirectory() as folder:
        before = os.times()
        words = sys.executable, "-m", "fish_classroom", "print", folder, "--lang", language
        subprocess.run(words, check=True, capture_output=True)
        after = os.times()
        seconds = after.children_user + after.children_system - before.children_user - before.children_system
        return sum(path.stat().st_size for path in Path(folder).iterdir()), seconds


def step_times(job: PrintJob) -> list[float]:
    times, last = [], process_time()
    for _ in job.steps:
        times.append(process_time() - last)
        last += times[-1]
    return [*times, process_time() - last]


def main() -> int:
    is_met = True
    for language in LANGUAGES:
        sizes, times = zip(*(command(language) for _ in range(RUNS)), strict=True)
        print(f"print --lang {language}: {max(sizes) / 1e6:.2f} MB, {median(times):.2f} s")
        is_met &= max(sizes) <= MOST_BYTES and median(times) <= MOST_SECONDS
    with TemporaryDirectory() as folder:
        for plan in all_plans().values():
            job = PrintJob([lesson_printout(plan, USUAL_CLASS, STANDARD_BOX)], Path(folder), "uk")
            steps = step_times(job)
            size = job.written[0].stat().st_size / 1e6
            print(f"{plan.name}: {size:.2f} MB, {sum(steps):.2f} s, longest step {max(steps) * 1000:.0f} ms")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())

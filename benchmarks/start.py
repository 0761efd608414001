"""The time from launching a process to its first finished picture, and the loading that follows it."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

from fish_classroom.resources import IMAGES

RUNS = 9

_REPORT = """
import os
root.update()
root.winfo_pointerx()
import time
memory = int(open("/proc/self/statm").read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
print(time.process_time(), memory, flush=True)
os._exit(0)
"""
_BASELINE = f"""
import tkinter, babel
from PIL import Image, ImageTk
root = tkinter.Tk()
picture = ImageTk.PhotoImage(Image.open({str(IMAGES / "768" / "icon.png")!r}))
tkinter.Label(root, image=picture).pack()
{_REPORT}
"""
_APP = f"""
import tkinter
from fish_classroom.cli import main

def until_drawn(root):
    from fish_classroom.ui.shell.window import Window

    # What loads once the picture is up is timed apart.
    Window._tick = Window._do_chore = lambda window: None
    while not any(tkinter.PhotoImage.width(image) > 600 for image in pictures):
        root.update()
    exec({_REPORT!r})

pictures, make = [], tkinter.PhotoImage.__init__
tkinter.PhotoImage.__init__ = lambda self, **options: (make(self, **options), pictures.append(self))[0]
tkinter.Tk.mainloop = until_drawn
main(["--lang", "uk"])
"""
_WARM_UP = """
import time, tkinter
from fish_classroom.cli import main
from fish_classroom.ui.shell.window import Window

def noted(step):
    def run(window):
        began = time.process_time()
        step(window)
        stretches.append(time.process_time() - began)
        if window.is_idle:
            window.root.quit()
    return run

stretches = []
Window._do_chore, Window._tick = noted(Window._do_chore), noted(Window._tick)
main(["--lang", "uk"])
print(*stretches, flush=True)
"""
_COMPILE_CATALOGS = """
from fish_classroom.language.compiling import compile_all
from fish_classroom.resources import LOCALES
compile_all(LOCALES)
"""


class Launch(NamedTuple):
    seconds: float
    processor_seconds: float
    memory: float


class Starts(NamedTuple):
    app: Launch
    baseline: Launch
    longest_chore: float
    """Processor seconds for which the loading after the first picture holds input."""


def _run(script: str, bytecode: str) -> tuple[float, list[float]]:
    """The seconds until it prints a line, and the numbers in that line."""
    with tempfile.TemporaryDirectory() as home:
        began = time.perf_counter()
        environment = {**os.environ, "XDG_DATA_HOME": home, "PYTHONPYCACHEPREFIX": bytecode}
        for unwanted in ("PYTHONDONTWRITEBYTECODE", "FISH_CLASSROOM_HOME"):
            environment.pop(unwanted, None)
        with subprocess.Popen(
            [sys.executable, "-c", script], stdout=subprocess.PIPE, env=environment
        ) as process:
            assert process.stdout
            numbers = list(map(float, process.stdout.readline().split()))
            return time.perf_counter() - began, numbers


def _median(runs: tuple[tuple[float, list[float]], ...]) -> Launch:
    figures = [(seconds, *numbers) for seconds, numbers in runs]
    return Launch(*map(statistics.median, zip(*figures, strict=True)))


def measure() -> Starts:
    """Medians. The app and the baseline are run in turn."""
    with tempfile.TemporaryDirectory() as bytecode:
        # These only compile, as installing does.
        _run(_COMPILE_CATALOGS, bytecode)
        for script in (_WARM_UP, _BASELINE):
            _run(script, bytecode)
        pairs = [(_run(_APP, bytecode), _run(_BASELINE, bytecode)) for _ in range(RUNS)]
        chore = statistics.median(max(_run(_WARM_UP, bytecode)[1]) for _ in range(3))
    app, baseline = map(_median, zip(*pairs, strict=True))
    return Starts(app, baseline, chore)

"""The time from launching a process to its first finished picture, and its memory then."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from fish_classroom.resources import IMAGES

RUNS = 11

_REPORT = """
import os
root.update()
root.winfo_pointerx()
print(int(open("/proc/self/statm").read().split()[1]) * os.sysconf("SC_PAGE_SIZE"), flush=True)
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
    while not any(tkinter.PhotoImage.width(image) > 600 for image in pictures):
        root.update()
    exec({_REPORT!r})

pictures, make = [], tkinter.PhotoImage.__init__
tkinter.PhotoImage.__init__ = lambda self, **options: (make(self, **options), pictures.append(self))[0]
tkinter.Tk.mainloop = until_drawn
main(["--lang", "uk"])
"""


def _launch(script: str, bytecode: str) -> tuple[float, int]:
    with tempfile.TemporaryDirectory() as home:
        began = time.perf_counter()
        environment = {**os.environ, "XDG_DATA_HOME": home, "PYTHONPYCACHEPREFIX": bytecode}
        for unwanted in ("PYTHONDONTWRITEBYTECODE", "FISH_CLASSROOM_HOME"):
            environment.pop(unwanted, None)
        with subprocess.Popen(
            [sys.executable, "-c", script], stdout=subprocess.PIPE, env=environment
        ) as process:
            assert process.stdout
            memory = int(process.stdout.readline())
            return time.perf_counter() - began, memory


def measure() -> tuple[float, float, int]:
    """Median seconds for the app and for the baseline, taken in turn, and the baseline's bytes."""
    with tempfile.TemporaryDirectory() as bytecode:
        # The first pair only compiles, as installing does.
        pairs = [(_launch(_APP, bytecode), _launch(_BASELINE, bytecode)) for _ in range(RUNS + 1)][1:]
    app, baseline = (statistics.median(seconds for seconds, _ in runs) for runs in zip(*pairs, strict=True))
    return app, baseline, pairs[-1][1][1]

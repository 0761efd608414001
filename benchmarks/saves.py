"""Opens Saved games over 3,000 saves, in a real window. Needs Linux and a display.

python -m benchmarks.saves
"""

import json
import subprocess
import sys
import time
import tkinter as tk
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from fish_classroom.games.slices import finish
from fish_classroom.storage.disk import json_bytes
from fish_classroom.storage.session import Session
from fish_classroom.ui.routes import route
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.loudspeaker import NoOutput
from fish_classroom.ui.shell.window import Window
from fish_classroom.ui.warm_up import warm_up

SAVES = 3000
RUNS = 7
MOST_SECONDS = 0.2
MOST_MB = 120
_SAMPLES = (
    Path(__file__).parent.parent / "tests" / "stored" / "format-1" / "children" / "87d9ea899709" / "saves"
)


def _contents(is_format_1: bool) -> Iterator[bytes]:
    """The stored games in turn: Go Fish after 3 moves, and Little Fish after 43."""
    games = [json.loads((_SAMPLES / name).read_bytes()) for name in ("000001.json", "000002.json")]
    for number in range(SAVES):
        head = {} if is_format_1 else {"kind": "game", "id": f"{number:012x}", "parent": ""}
        yield json_bytes(head | games[number % len(games)])


def _open_list(folder: Path) -> None:
    """Prints the seconds to the first page and to the whole count, and the peak memory in MB."""
    root, session = tk.Tk(), Session(folder, "uk")
    loading = warm_up(session.language)
    window = Window(root, session, route, loading, NoOutput())
    root.geometry("1024x768")
    while not (loop := window.loop):
        root.update()
    finish(loading)
    loop.perform(window.navigator.link(to.Page.TEACHER))
    root.update()
    began = time.perf_counter()
    loop.perform(window.navigator.link(to.Page.SAVED_GAMES))
    while loop.is_busy and "play.5" not in loop.scene.targets:
        loop.tick()
    root.update_idletasks()
    shown = time.perf_counter() - began
    assert "play.5" in loop.scene.targets
    while loop.is_busy:
        loop.tick()
    root.update()
    counted = time.perf_counter() - began
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    print(shown, counted, int(status["VmHWM"].split()[0]) * 1024 / 1e6)
    window.close()


def main() -> int:
    if sys.argv[1:]:
        _open_list(Path(sys.argv[1]))
        return 0
    missed = False
    for label, is_format_1 in (("format 1", True), ("today's", False)):
        with TemporaryDirectory() as folder:
            (saves := Session(Path(folder)).learner.saves.path).mkdir(parents=True)
            for number, content in enumerate(_contents(is_format_1), 1):
                (saves / f"{number:06}.json").write_bytes(content)
            command = [sys.executable, "-m", "benchmarks.saves", folder]
            runs = [list(map(float, subprocess.check_output(command).split())) for _ in range(RUNS)]
        shown, counted, memory = zip(*runs, strict=True)
        is_met = median(shown) < MOST_SECONDS and max(memory) < MOST_MB
        missed |= not is_met
        print(
            f"{label:<9}{SAVES} saves  opens in {median(shown):.3f} s (slowest {max(shown):.3f} s)"
            f"  all counted in {median(counted):.3f} s  peak {max(memory):.0f} MB"
            f"  under {MOST_SECONDS} s and {MOST_MB} MB: {'met' if is_met else 'MISSED'}",
            flush=True,
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

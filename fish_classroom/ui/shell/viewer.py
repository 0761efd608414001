"""The teacher's documents folder, and the program that the system opens a file with."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_documents_path


def documents_folder() -> Path:
    documents = user_documents_path()
    return documents if os.path.isdir(documents) else Path.home()  # noqa: PTH112 - never raises


def start_viewer(path: Path) -> Callable[[], int | None]:
    """Returns how to ask for the starter's exit status, which is None while it runs. Raises `OSError`."""
    if sys.platform == "win32":
        os.startfile(path)
        return lambda: 0
    command = "open" if sys.platform == "darwin" else "xdg-open"
    quiet = subprocess.DEVNULL
    # In a session of its own, the viewer outlives the app.
    return subprocess.Popen(
        [command, path.absolute()], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
    ).poll

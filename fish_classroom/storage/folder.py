"""Where the user's data lives."""

import contextlib
import errno
import os
from pathlib import Path


def data_folder() -> Path:
    chosen = os.environ.get("FISH_CLASSROOM_HOME")
    if chosen:
        return Path(chosen).expanduser()
    # The USB stick's launcher names a folder beside itself.
    beside = os.environ.get("FISH_CLASSROOM_PORTABLE")
    if beside and _takes_data(Path(beside)):
        return Path(beside)
    from platformdirs import user_data_path

    return user_data_path("fish-classroom", appauthor=False)


def _takes_data(folder: Path) -> bool:
    """Found by trying: on Windows `os.access` knows nothing of permissions or a write-protect switch."""
    probe = folder / f".probe-{os.getpid()}"
    try:
        folder.mkdir(exist_ok=True)
        probe.write_bytes(b"")
    except OSError as error:
        # A stick that has filled up still holds the class; saving will say that it is full.
        return error.errno == errno.ENOSPC and folder.is_dir()
    with contextlib.suppress(OSError):
        probe.unlink()
    return True

"""Writes that survive a power cut, a full disk and an antivirus."""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from fish_classroom.games.fields import Json

_RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)

Result = TypeVar("Result")


def patiently(action: Callable[[], Result]) -> Result:
    """Try again for a moment: an antivirus holds a file that it has just seen change."""
    for pause in _RETRY_PAUSES:
        try:
            return action()
        except (PermissionError, BlockingIOError):
            time.sleep(pause)
    return action()


def twice(read: Callable[[], Result]) -> Result:
    """For a read whose failure would send a child back to the start of her work."""
    with suppress(OSError):
        return read()
    return read()


def read_if_there(path: Path) -> bytes | None:
    """Raises `OSError` for any failure but a missing file."""
    try:
        return patiently(path.read_bytes)
    except (FileNotFoundError, NotADirectoryError):
        return None


def move(source: Path, target: Path) -> None:
    patiently(lambda: source.replace(target))


def remove(path: Path) -> None:
    patiently(lambda: path.unlink(missing_ok=True))


def write_whole(path: Path, content: bytes, backup: Path | None = None) -> None:
    """Afterwards the file holds all of the content, or is as it was. Raises `OSError`."""
    draft = path.with_name(f"{path.name}.draft")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if backup and path.exists():
            move(path, backup)
        move(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
    _sync_folder(path.parent)


def json_bytes(data: Json) -> bytes:
    # A lone surrogate in a name becomes its JSON escape.
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode("utf-8", "backslashreplace")


def _sync_folder(folder: Path) -> None:
    """Makes the rename itself durable, where the system allows it."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)

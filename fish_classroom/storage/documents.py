"""A JSON file that survives a power cut, a full disk and a second window."""

import contextlib
import json
import logging
import os
import sys
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import TypeVar

from fish_classroom.games.errors import RecordedMoveError, RecordError
from fish_classroom.games.fields import Json, check_format
from fish_classroom.storage.reading import parse_json

_RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)

log = logging.getLogger(__name__)


class NewerFormatError(OSError):
    """The file belongs to a later release and must be left as it is."""


Result = TypeVar("Result")


def patiently(action: Callable[[], Result]) -> Result:
    """Try again for a moment: an antivirus holds a file that it has just seen change."""
    for pause in _RETRY_PAUSES:
        try:
            return action()
        except (PermissionError, BlockingIOError):
            time.sleep(pause)
    return action()


def write_whole(path: Path, content: bytes, backup: Path | None = None) -> None:
    """Afterwards the file holds all of the content, or is as it was. Raises `OSError`."""
    draft = path.with_name(f"{path.name}.draft")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if backup and path.exists():
            patiently(lambda: path.replace(backup))
        patiently(lambda: draft.replace(path))
    finally:
        with contextlib.suppress(OSError):
            draft.unlink(missing_ok=True)
    _sync_folder(path.parent)


def json_bytes(data: Json) -> bytes:
    # A lone surrogate in a name becomes its JSON escape.
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode("utf-8", "backslashreplace")


def _sync_folder(folder: Path) -> None:
    """Makes the rename itself durable, where the system allows it."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other windows out of a folder. The system lets go if we die."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("ab") as file, contextlib.ExitStack() as held:
        # Some network and USB file systems have no locks; saving matters more.
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                held.enter_context(_windows_lock(file.fileno()))
            else:
                import fcntl

                fcntl.flock(file, fcntl.LOCK_EX)
        yield


if sys.platform == "win32":
    import errno
    import msvcrt

    @contextlib.contextmanager
    def _windows_lock(handle: int) -> Iterator[None]:
        # LK_LOCK tries only ten times, a whole second apart, and the window would stand still.
        deadline = time.monotonic() + 10
        while True:
            try:
                msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
                break
            except OSError as error:
                if error.errno == errno.EINVAL or time.monotonic() > deadline:
                    raise
                time.sleep(0.002)
        try:
            yield
        finally:
            # Windows may take its time over a lock that was only closed.
            with contextlib.suppress(OSError):
                msvcrt.locking(handle, msvcrt.LK_UNLCK, 1)


class Document:
    """`name.json`, with a backup in `name.json.bak`.

    `check` raises a `RecordError` for content that parses but cannot be used.
    """

    def __init__(self, path: Path, format: int, check: Callable[[Json], object] | None = None) -> None:
        self.path = path
        self.backup = path.with_name(path.name + ".bak")
        self.format = format
        self._check = check
        self.was_damaged = False

    def read(self) -> Json | None:
        """The last good copy, if there is one that this release can read."""
        try:
            return self._last_good(may_overwrite=False)
        except NewerFormatError:
            return None

    def change(self, edit: Callable[[Json | None], Json]) -> Json:
        """Apply an edit to what is on disk now, so that another window's changes stay. Raises `OSError`."""
        with locked(self.path.parent):
            data = {**edit(self._last_good(may_overwrite=True)), "format": self.format}
            write_whole(self.path, json_bytes(data))
            # A full second copy, since the one before may lack a whole class list.
            with contextlib.suppress(OSError):
                write_whole(self.backup, json_bytes(data))
        return data

    def write(self, data: Json) -> None:
        """One write to the disk: the copy before becomes the backup. The caller holds the lock."""
        write_whole(self.path, json_bytes(data), self.backup)

    def delete(self) -> None:
        """With its backup and damaged copies. Raises `OSError`."""
        for path in sorted(self.path.parent.glob(self.path.name + "*"), reverse=True):
            path.unlink(missing_ok=True)

    def _last_good(self, may_overwrite: bool) -> Json | None:
        """Before a write, a file that can be neither read nor set aside raises `OSError`."""
        for path in (self.path, self.backup):
            try:
                return self._parse(patiently(path.read_bytes))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (RecordError, RecordedMoveError, OSError) as error:
                if isinstance(error, RecordError) and error.cause == "newer_format":
                    raise NewerFormatError(path) from None
                log.warning("%s cannot be used: %s", path, error)
                if isinstance(error, PermissionError):
                    # Held by another program, and so perhaps whole.
                    if may_overwrite:
                        raise
                    continue
                self.was_damaged = True
                try:
                    self._set_aside(path)
                except OSError:
                    if may_overwrite:
                        raise
        return None

    def _parse(self, content: bytes) -> Json:
        data = parse_json(content)
        if not isinstance(data, dict):
            raise RecordError("not_object")
        check_format(data, self.format)
        if self._check:
            self._check(data)
        return data

    def _set_aside(self, path: Path) -> None:
        names = (path.with_name(f"{self.path.name}.damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        patiently(lambda: path.rename(aside))

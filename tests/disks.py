"""Disks that fail, for tests."""

import os
from itertools import count
from pathlib import PurePath

from fish_classroom.storage import disk


def fail(patch, owner, name, number, only="*", times=None):
    """Calls of `owner.name` raise this error: those on a path like `only`, and so many times or for good."""
    real, calls = getattr(owner, name), count()

    def failing(first, *arguments, **options):
        if PurePath(str(first)).match(only) and (times is None or next(calls) < times):
            raise OSError(number, os.strerror(number))
        return real(first, *arguments, **options)

    patch.setattr(owner, name, failing)
    patch.setattr(disk, "_RETRY_PAUSES", (0,) * len(disk._RETRY_PAUSES))


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.json*")}

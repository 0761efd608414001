"""Finds the shared libraries that some programs load."""

from collections.abc import Iterable, Mapping
from pathlib import Path


def needed_libraries(programs: Iterable[Path], available: Mapping[str, Path]) -> set[str]:
    """Directly or through one another. Both ELF and PE name a library in a zero-terminated string."""
    needed: set[str] = set()
    unread = list(programs)
    while unread:
        content = unread.pop().read_bytes().lower()
        found = {name for name in available.keys() - needed if name.lower().encode() + b"\0" in content}
        needed |= found
        unread += [available[name] for name in found]
    return needed

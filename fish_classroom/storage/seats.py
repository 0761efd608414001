"""Takes a deleted child's name out of the games that other children have saved."""

import json
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from fish_classroom.storage.disk import write_whole

_STRING = rb'"(?:[^"\\]|\\.)*+"'
_PLAYERS = re.compile(rb'"players":\s*\[(?:\s*%s\s*,?)*+' % _STRING)


def unseat(names: Collection[str], saves: Iterable[Path]) -> None:
    """Their seats lose the name. The caller holds the lock. Raises `OSError`.

    The bytes are edited, so that a damaged copy is cleaned as well.
    """
    gone = {json.dumps(name, ensure_ascii=False).encode("utf-8", "backslashreplace") for name in names}

    def cleaned(players: re.Match[bytes]) -> bytes:
        key, bracket, seats = players[0].partition(b"[")
        return key + bracket + re.sub(_STRING, lambda seat: b'""' if seat[0] in gone else seat[0], seats)

    for path in list(saves):
        if not path.name.startswith(".") and any(name in path.read_bytes() for name in gone):
            write_whole(path, _PLAYERS.sub(cleaned, path.read_bytes()))

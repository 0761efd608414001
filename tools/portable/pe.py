"""Reads what a 64-bit Windows program or library imports and exports."""

import struct
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

_EXPORTS, _IMPORTS = 0, 1
_BY_NUMBER = 1 << 63


class Import(NamedTuple):
    library: str
    name_at: int
    """Where in the file the library's name stands."""
    functions: frozenset[str]


class Binary:
    def __init__(self, content: bytes) -> None:
        self._content = content
        (header,) = struct.unpack_from("<I", content, 0x3C)
        sections, optional_size = struct.unpack_from("<H12xH", content, header + 6)
        self._tables = header + 24 + 112
        rows = content[header + 24 + optional_size :][: 40 * sections]
        self._sections: list[tuple[int, int]] = sorted(struct.iter_unpack("<12xI4xI16x", rows))

    def exports(self) -> set[str]:
        total, names = self._read("<24xI4xI", self._table(_EXPORTS))
        return {self._text(address) for address in self._read(f"<{total}I", names)}

    def imports(self) -> Iterator[Import]:
        if table := self._table(_IMPORTS):
            for row in count(table, 20):
                functions, name, slots = self._read("<I8xII", row)
                if not name:
                    return
                yield Import(self._text(name), self._place(name), frozenset(self._names(functions or slots)))

    def _names(self, table: int) -> Iterator[str]:
        for row in count(table, 8):
            (entry,) = self._read("<Q", row)
            if not entry:
                return
            yield f"#{entry & 0xFFFF}" if entry & _BY_NUMBER else self._text(entry + 2)

    def _table(self, number: int) -> int:
        return int(struct.unpack_from("<I", self._content, self._tables + 8 * number)[0])

    def _place(self, address: int) -> int:
        """From an address in memory to a place in the file."""
        start, place = max(section for section in self._sections if section[0] <= address)
        return place + address - start

    def _read(self, layout: str, address: int) -> tuple[int, ...]:
        return struct.unpack_from(layout, self._content, self._place(address))

    def _text(self, address: int) -> str:
        start = self._place(address)
        return self._content[start : self._content.index(0, start)].decode("ascii")

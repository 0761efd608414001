"""Unfinished games and lessons, one to a file, so that starting another loses none."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from fish_classroom.games.errors import RecordError
from fish_classroom.games.fields import Json
from fish_classroom.storage.documents import Document, json_bytes, locked, patiently
from fish_classroom.storage.reading import parse_json

FORMAT = 1


class Save:
    """One activity's file. If another window has moved it on, this one carries on in a file of its own."""

    def __init__(self, saves: "Saves", document: Document | None = None, data: Json | None = None) -> None:
        self._saves = saves
        self.document = document
        self.data = data or {}

    def keep(self, data: Json) -> None:
        """Raises `OSError`."""
        data = {**data, "format": FORMAT}
        with locked(self._saves.folder):
            if not self._is_ours():
                self.document = self._saves.new_document()
            elif data == self.data and self._saves.is_newest(self.document):
                return
            assert self.document
            self.document = self._saves.made_newest(self.document)
            self.document.write(data)
        self.data = data

    def discard(self) -> None:
        """Raises `OSError`."""
        with locked(self._saves.folder):
            if self.document and self._is_ours():
                self.document.backup.unlink(missing_ok=True)
                self.document.path.unlink(missing_ok=True)
        self.document = None

    def _is_ours(self) -> bool:
        if self.document:
            for path in (self.document.path, self.document.backup):
                try:
                    content = patiently(path.read_bytes)
                    return content == json_bytes(self.data) or parse_json(content) == self.data
                except FileNotFoundError:
                    continue
                except (OSError, RecordError):
                    break
        return False


class Saves:
    """Files are numbered in order of use, because an old laptop's clock may be wrong."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder / "saves"
        self.found_damage = False

    def new(self) -> Save:
        return Save(self)

    def exist(self) -> bool:
        return bool(self._numbers())

    def newest_first(self, check: Callable[[Json], object] | None = None) -> Iterator[Save]:
        """A file that fails the check is set aside, and the copy before it is tried."""
        for number in reversed(self._numbers()):
            document = self._document(number, check)
            data = document.read()
            self.found_damage |= document.was_damaged
            if data:
                yield Save(self, document, data)

    def new_document(self) -> Document:
        return self._document(max(self._numbers(), default=0) + 1)

    def is_newest(self, document: Document | None) -> bool:
        return bool(document and document.path == self._document(max(self._numbers(), default=0)).path)

    def made_newest(self, document: Document) -> Document:
        exists = document.path.exists() or document.backup.exists()
        if not exists or self.is_newest(document):
            return document
        newest = self.new_document()
        if document.path.exists():
            document.backup.unlink(missing_ok=True)
            document.path.rename(newest.path)
        else:
            document.backup.rename(newest.path)
        return newest

    def _document(self, number: int, check: Callable[[Json], object] | None = None) -> Document:
        return Document(self.folder / f"{number:06}.json", FORMAT, check)

    def _numbers(self) -> list[int]:
        try:
            names = os.listdir(self.folder)  # noqa: PTH208 - plain names are much faster with many saves
        except OSError:
            return []
        stems = {name.partition(".")[0] for name in names if name.endswith((".json", ".json.bak"))}
        return sorted(int(stem) for stem in stems if stem.isdecimal())

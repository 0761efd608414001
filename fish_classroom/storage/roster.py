"""The children who share this laptop. All that is stored about one child lies in one folder."""

import os
import re
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from fish_classroom.games import fields
from fish_classroom.games.errors import RecordError
from fish_classroom.games.fields import Json
from fish_classroom.storage.documents import Document, locked
from fish_classroom.storage.seats import unseat

FORMAT = 1
MOST_CHILDREN = 2000
GUEST = ""
_ID = re.compile(r"[0-9a-f]{12}")


class Child(NamedTuple):
    id: str
    """Two children may share a name, and a name may change."""
    name: str


def _children_in(data: Json) -> list[Child]:
    children = []
    for entry in fields.listed(data, "children"):
        id, name = (entry.get("id"), entry.get("name")) if isinstance(entry, dict) else (None, None)
        if not isinstance(id, str) or not _ID.fullmatch(id) or not isinstance(name, str):
            raise RecordError("player_name", value=fields.quoted(entry))
        children.append(Child(id, name))
    return children


class Roster:
    """Every change raises `OSError` if it cannot be stored."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.document = Document(folder / "class.json", FORMAT, _children_in)
        self.children: list[Child] = []
        self.reload()

    def reload(self) -> None:
        stored = self.document.read()
        self.children = _children_in(stored) if stored else []

    def find(self, id: str) -> Child | None:
        return next((child for child in self.children if child.id == id), None)

    def folder_of(self, id: str) -> Path:
        return self._folder / "children" / (id if _ID.fullmatch(id) else "guest")

    def add(self, names: Iterable[str]) -> list[Child]:
        new = [Child(os.urandom(6).hex(), name) for name in names]
        self._change(lambda children: children + new)
        return new

    def rename(self, id: str, name: str) -> None:
        self._change(lambda children: [Child(id, name) if child.id == id else child for child in children])

    def remove(self, ids: Iterable[str]) -> None:
        """With their progress and saves. Removing the guest clears what guests have left.

        The list changes last, so that a child whose files would not go can be removed again.
        """
        gone = set(ids)
        self.reload()
        for folder in map(self.folder_of, gone):
            if folder.exists():
                shutil.rmtree(folder)
        names = {child.name for child in self.children if child.id in gone}
        if names:
            namesakes = {child.name for child in self.children if child.id not in gone}
            unseat(names, namesakes, self._folder.glob("children/*/saves/*"))
            self._change(lambda children: [child for child in children if child.id not in gone])
        if gone != {GUEST}:
            self._drop_copies()

    def clear(self) -> None:
        """Everybody, with the guest and any folder that a damaged list has lost track of."""
        if (self._folder / "children").exists():
            shutil.rmtree(self._folder / "children")
        self._change(lambda _: [])
        self._drop_copies()

    def _drop_copies(self) -> None:
        """The backup, drafts and damaged copies still hold the names, and the log may quote them."""
        with locked(self._folder):
            for pattern in (f"{self.document.path.name}.*", "errors*.log"):
                for path in self._folder.glob(pattern):
                    path.unlink(missing_ok=True)
        # Changes nothing, but leaves a fresh backup.
        self._change(lambda children: children)

    def _change(self, edit: Callable[[list[Child]], list[Child]]) -> None:
        def edited(stored: Json | None) -> Json:
            children = edit(_children_in(stored) if stored else [])
            return {**(stored or {}), "children": [child._asdict() for child in children]}

        self.children = _children_in(self.document.change(edited))

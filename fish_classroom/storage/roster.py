"""The children who share this laptop. All that is stored about one child lies in one folder."""

import shutil
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from fish_classroom.games import fields
from fish_classroom.games.errors import RecordError
from fish_classroom.games.fields import Json
from fish_classroom.storage.class_history import (
    ClassHistory,
    is_child_id,
    read_class_history,
    write_class_history,
)
from fish_classroom.storage.disk import remove
from fish_classroom.storage.documents import Document
from fish_classroom.storage.folder import DataFolder
from fish_classroom.storage.laptop import new_id
from fish_classroom.storage.seats import unseat

FORMAT = 1
MOST_CHILDREN = 2000
GUEST = ""


class Child(NamedTuple):
    id: str
    """Two children may share a name, and a name may change."""
    name: str


def _children_in(data: Json) -> list[Child]:
    children = []
    for entry in fields.listed(data, "children"):
        id, name = (entry.get("id"), entry.get("name")) if isinstance(entry, dict) else (None, None)
        if not isinstance(id, str) or not is_child_id(id) or not isinstance(name, str):
            raise RecordError("player_name", value=fields.quoted(entry))
        children.append(Child(id, name))
    return children


Listing = tuple[list[Child], ClassHistory]


def _listing_in(data: Json) -> Listing:
    return _children_in(data), read_class_history(data)


def _without(children: list[Child], history: ClassHistory, ids: Collection[str]) -> Listing:
    staying = [child for child in children if child.id not in ids]
    gone = {id: name for id, name in children if id in ids}
    return staying, history.with_deleted(gone, [name for _, name in staying])


class Roster:
    """Every method that reads or changes the list raises `OSError` if the disk refuses."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self.document = Document(folder, folder.path / "class.json", FORMAT, _listing_in)
        self.children: list[Child] = []
        self.history = ClassHistory()
        self.is_waiting = False
        self.gone: list[Child] = []
        """Those who have left the list, here or in another window, until the session has seen to them."""

    def load(self) -> None:
        """A list that is missing from the disk is not an empty one: the stick may be out."""
        if stored := self.document.read():
            self._hold(*_listing_in(stored))
        elif self.document.was_damaged:
            self.write_again()

    def write_again(self) -> None:
        self.is_waiting = bool(self.children) or self.document.has_vanished

    def store(self) -> None:
        self._change(lambda children, history: (children, history))

    def find(self, id: str) -> Child | None:
        return next((child for child in self.children if child.id == id), None)

    def folder_of(self, id: str) -> Path:
        return self._folder.path / "children" / (id if is_child_id(id) else "guest")

    def names_gone_with(self, gone: Collection[Child]) -> set[str]:
        """A name stays while a child who stays has it too."""
        return {child.name for child in gone} - {child.name for child in self.children if child not in gone}

    def add(self, names: Iterable[str]) -> list[Child]:
        new = [Child(new_id(), name) for name in names]
        self._change(lambda children, history: (children + new, history))
        return new

    def rename(self, id: str, name: str) -> None:
        def renamed(children: list[Child], history: ClassHistory) -> Listing:
            new = [Child(id, name) if child.id == id else child for child in children]
            return new, history if new == children else history.with_renamed(id)

        self._change(renamed)

    def remove(self, ids: Collection[str]) -> None:
        """With their progress and saves. Removing the guest clears what guests have left.

        The list changes last, so that a child whose files would not go can be removed again.
        """
        with self._folder.locked():
            self.load()
            for folder in map(self.folder_of, ids):
                if folder.exists():
                    shutil.rmtree(folder)
            if gone := [child for child in self.children if child.id in ids]:
                unseat(self.names_gone_with(gone), self._folder.path.glob("children/*/saves/*"))
                self._change(lambda children, history: _without(children, history, ids))
            if set(ids) != {GUEST}:
                self._drop_copies()

    def clear(self) -> None:
        """Everybody, with the guest and any folder that a damaged list has lost track of."""
        with self._folder.locked():
            if (self._folder.path / "children").exists():
                shutil.rmtree(self._folder.path / "children")
            self._change(lambda children, history: _without(children, history, dict(children)))
            self._drop_copies()

    def adopt(self, children: list[Child], history: ClassHistory, heirs: Mapping[str, str]) -> None:
        """The list that an exchange has led to. `heirs` gives the id that takes over from one that goes.

        The list changes last, so that the next exchange finishes one that is cut short.
        The caller holds the lock.
        """
        staying = dict(children)
        unused = {*(each.id for each in history.deleted), *history.joined, *history.joined.values()} - set(
            staying
        )
        for folder in list(self._folder.path.glob("children/*")):
            if folder.name in unused:
                shutil.rmtree(folder)
        if deleted := {name for id, name in self.children if id not in staying and id not in heirs}:
            unseat(deleted - set(staying.values()), self._folder.path.glob("children/*/saves/*"))
            self.store()  # The backup may have been the only good copy.
            self._remove_copies()
        if (children, history) != (self.children, self.history) or self.document.has_vanished:
            self._change(lambda *_: (children, history))

    def _drop_copies(self) -> None:
        self._remove_copies()
        self.store()  # Changes nothing, but leaves a fresh backup.

    def _remove_copies(self) -> None:
        """The backup, drafts and damaged copies still hold the names, and the log may quote them."""
        for pattern in (f"{self.document.path.name}.*", "errors*.log"):
            for path in self._folder.path.glob(pattern):
                remove(path)

    def _change(self, edit: Callable[[list[Child], ClassHistory], Listing]) -> None:
        def edited(stored: Json) -> Json:
            children, history = edit(*(_listing_in(stored) if stored else (self.children, self.history)))
            return {
                **stored,
                "children": [child._asdict() for child in children],
                **write_class_history(history),
            }

        self._hold(*_listing_in(self.document.change(edited)))
        self.is_waiting = False

    def _hold(self, children: list[Child], history: ClassHistory) -> None:
        staying = {child.id for child in children}
        self.gone += [child for child in self.children if child.id not in staying]
        self.children, self.history = children, history

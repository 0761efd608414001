"""This laptop's data folder as a whole class, and back. A child keeps the id that she has here."""

import json
import zlib

from fish_classroom.classroom.whole_class import Member, Naming, WholeClass, gathered
from fish_classroom.storage.class_history import ClassHistory
from fish_classroom.storage.documents import Document
from fish_classroom.storage.progress import ProgressEvent
from fish_classroom.storage.progress_file import (
    Counts,
    Journal,
    progress_document,
    read_journal,
    write_journal,
)
from fish_classroom.storage.roster import GUEST, Child
from fish_classroom.storage.session import Session


class OwnClass:
    """The caller holds the lock. Raises `OSError`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        roster = session.roster
        roster.load()
        self._documents: dict[str, Document] = {}
        self._journals = {id: _labelled(self._read(id), id) for id, _ in roster.children}
        members = (
            (id, Member(Naming(roster.history.renamed.get(id, 0), name), self._journals[id]))
            for id, name in roster.children
        )
        self.whole = gathered(members, roster.history.joined.items(), roster.history.deleted)

    def _read(self, id: str) -> Journal:
        """The check keeps what it has read, which spares a second reading."""
        document, checked = self._document(id), []
        document.check = lambda data: checked.append(read_journal(data))
        return checked[-1] if document.read() else Journal()

    def _document(self, id: str) -> Document:
        """The one that has read the file, and knows whether it is damaged."""
        if id not in self._documents:
            self._documents[id] = progress_document(self._session.folder, self._session.roster.folder_of(id))
        return self._documents[id]

    def become(self, whole: WholeClass, revived: dict[str, str]) -> None:
        """`revived` gives, by her main id here, the new id of a child who stays though deleted elsewhere."""
        session, roster = self._session, self._session.roster
        ids_here: dict[str, str] = {}
        heirs = {}
        for id, _ in roster.children:
            if new_id := revived.get(self.whole.main_id(id)):
                heirs[id] = ids_here.setdefault(new_id, new_id)
            elif whole.has(id) and (first := ids_here.setdefault(whole.main_id(id), id)) != id:
                heirs[id] = first
        children, renamed = [], {}
        for main_id, (naming, journal) in whole.members.items():
            children.append(Child(id := ids_here.get(main_id, main_id), naming.name))
            if naming.number:
                renamed[id] = naming.number
            if journal != self._journals.get(id, Journal()):
                self._document(id).put(write_journal(_own(journal, id)))
        for id, heir in heirs.items():
            session.learner_of(id).saves.hand_to(session.learner_of(heir).saves)
        roster.adopt(children, ClassHistory(renamed, whole.joined, whole.deleted), heirs)
        if session.learner.id != GUEST and not roster.find(session.learner.id):
            session.pass_to(heirs.get(session.learner.id, GUEST))


def _labelled(journal: Journal, id: str) -> Journal:
    """Each key gets the child's id, since a laptop numbers the events of every id from 1."""
    events = (
        event if "/" in event.laptop else ProgressEvent(event.number, f"{event.laptop}/{id}", *event[2:])
        for event in journal.events
    )
    counted = {
        key if "/" in key else f"{_digest(counts)}/{id}": counts for key, counts in journal.counted.items()
    }
    return Journal(frozenset(events), counted)


def _own(journal: Journal, id: str) -> Journal:
    """Deeds lose the label of this id, as an open window knows them without it."""
    label = f"/{id}"
    events = (
        ProgressEvent(event.number, event.laptop.removesuffix(label), *event[2:])
        if event.laptop.endswith(label)
        else event
        for event in journal.events
    )
    return Journal(frozenset(events), journal.counted)


def _digest(counts: Counts) -> str:
    """Format 1's counts go by their content: equal ones under one id come from a copied data folder."""
    held = {name: counter for name, counter in counts.items() if counter}
    return f"{zlib.crc32(json.dumps(held, sort_keys=True).encode()):08x}"

"""A calm message over the screen, and the words for what storage has to tell."""

import errno
from dataclasses import dataclass, field

from fish_classroom.language.message import Message, Words
from fish_classroom.storage.incidents import Incident, Mishap, NewerFormatError
from fish_classroom.ui.shell.scene import Action


@dataclass(frozen=True)
class Notice:
    title: Words
    lines: tuple[Words, ...]
    offer: tuple[Words, Action] | None = None
    """A second button. The first, which only closes the notice, stays the default."""
    when_closed: Action | None = field(default=None, compare=False)


def storage_problem(error: OSError | None) -> Message:
    if isinstance(error, NewerFormatError):
        return Message("ui.unsaved.newer")
    if error and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Message("ui.unsaved.full")
    if not error or isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return Message("ui.unsaved.locked")
    return Message("ui.unsaved.other", reason=error.strerror or type(error).__name__)


def notice_of(incident: Incident) -> Notice:
    cause, kept = storage_problem(incident.error), Message("ui.damaged.kept")
    title, *lines = {
        Mishap.RECOVERED: (Message("ui.damaged.title"), kept, Message("ui.damaged.recovered")),
        Mishap.LOST: (Message("ui.damaged.title"), kept, Message("ui.damaged.lost")),
        Mishap.UNREADABLE: (Message("ui.unreadable.title"), cause, Message("ui.unreadable.unchanged")),
        Mishap.UNSAVED: (Message("ui.unsaved.title"), cause, Message("ui.unsaved.go_on")),
        Mishap.SAVED_AGAIN: (Message("ui.saved_again.title"), Message("ui.saved_again.all")),
        Mishap.VANISHED: (
            Message("ui.vanished.title"),
            Message("ui.vanished.written"),
            Message("ui.vanished.lost"),
        ),
        Mishap.CHILD_DELETED: (Message("ui.deleted.title"), Message("ui.deleted.guest")),
    }[incident.mishap]
    return Notice(title, tuple(lines))

"""What storage has to tell the user."""

from enum import StrEnum, auto
from typing import NamedTuple


class NewerFormatError(OSError):
    """The file belongs to a later release and must be left as it is."""


class Mishap(StrEnum):
    RECOVERED = auto()
    """A file was damaged, and its backup was good."""
    LOST = auto()
    UNREADABLE = auto()
    """A read failed. The file is as it was, and will be tried again."""
    UNSAVED = auto()
    SAVED_AGAIN = auto()
    VANISHED = auto()
    """The data folder was gone, and what the window knew has been written again."""
    CHILD_DELETED = auto()
    """Another window has deleted the child who was at this one."""


class Incident(NamedTuple):
    mishap: Mishap
    error: OSError | None = None

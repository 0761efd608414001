"""The id under which this laptop numbers what children do."""

import os
import zlib

from fish_classroom.games.fields import Json
from fish_classroom.storage.documents import Document
from fish_classroom.storage.folder import DataFolder

FORMAT = 1


class Laptop:
    """School laptops are cloned from one disk, so another machine or folder gets another id."""

    def __init__(self, folder: DataFolder) -> None:
        self.document = Document(folder, folder.path / "laptop.json", FORMAT)
        self.is_waiting = False
        self._id = ""

    def id(self) -> str:
        """Raises `OSError`."""
        if not self._id:
            self.store()
        return self._id

    def write_again(self) -> None:
        self.is_waiting = bool(self._id)

    def renew(self) -> None:
        """For clones that have one name too. A new id never does harm. Raises `OSError`."""
        self._id = self.document.change(lambda _: {"id": new_id(), "machine": self._machine()})["id"]

    def _machine(self) -> int:
        import platform  # The first screen only reads.

        return zlib.crc32(f"{platform.node()} {self.document.path.absolute()}".encode("utf-8", "replace"))

    def store(self) -> None:
        machine = self._machine()

        def edited(stored: Json) -> Json:
            is_ours = stored.get("machine") == machine and isinstance(stored.get("id"), str)
            return stored if is_ours and stored["id"] else {"id": self._id or new_id(), "machine": machine}

        self._id, self.is_waiting = self.document.change(edited)["id"], False


def new_id() -> str:
    return os.urandom(6).hex()

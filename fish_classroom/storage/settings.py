"""The user's settings."""

from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from fish_classroom.language.catalog import LANGUAGES
from fish_classroom.storage.documents import Document

FORMAT = 1

_CHOICES = {
    "language": ("", *LANGUAGES),
    "second_language": ("", *LANGUAGES),
    "level": ("words", "counts", "fractions"),
}


@dataclass(frozen=True)
class Settings:
    language: str = ""
    """Empty follows the system."""
    level: str = "counts"
    motion: bool = True
    fewer_steps: bool = False
    warnings: bool = True
    projector: bool = False
    cover_chances: bool = False
    second_language: str = ""
    child: str = ""
    """Who is at the laptop. Empty is the guest."""


class SettingsStore:
    def __init__(self, folder: Path) -> None:
        self.document = Document(folder / "settings.json", FORMAT)
        stored = self.document.read() or {}
        usable = {
            field.name: value
            for field in fields(Settings)
            if type(value := stored.get(field.name)) is type(field.default)
            and value in _CHOICES.get(field.name, (value,))
        }
        self.current = Settings(**usable)  # type: ignore[arg-type]
        self._unsaved: dict[str, Any] = {}

    def change(self, **changes: Any) -> None:
        """The change holds for this run even if it cannot be stored. Raises `OSError`."""
        self.current = replace(self.current, **changes)
        self._unsaved |= changes
        self.store_waiting()

    def store_waiting(self) -> None:
        if self._unsaved:
            self.document.change(lambda stored: {**(stored or {}), **self._unsaved})
            self._unsaved = {}

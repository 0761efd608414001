"""What one child has done, and what they find hard."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from fish_classroom.games import fields
from fish_classroom.games.errors import RecordError
from fish_classroom.games.fields import Json
from fish_classroom.storage.documents import Document

FORMAT = 1
_COUNTERS = ("lessons", "right", "wrong", "solved", "owed")


@dataclass
class Progress:
    """A topic is a rule, as `little_fish.twin`, or an idea of chance, named by its lesson's id."""

    lessons: Counter[str] = field(default_factory=Counter)
    """How often each lesson was finished."""
    right: Counter[str] = field(default_factory=Counter)
    """First tries that were right, by topic."""
    wrong: Counter[str] = field(default_factory=Counter)
    solved: Counter[str] = field(default_factory=Counter)
    """Puzzles solved at the first try, by kind."""
    owed: Counter[str] = field(default_factory=Counter)
    """Puzzle ideas that went wrong and are to come back."""

    def note(self, topic: str, was_right: bool) -> None:
        (self.right if was_right else self.wrong)[topic] += 1


def _progress_in(data: Json | None) -> Progress:
    counters: dict[str, Counter[str]] = {}
    for name in _COUNTERS:
        counts = (data or {}).get(name, {})
        if not isinstance(counts, dict) or not all(map(fields.is_whole, counts.values())):
            raise RecordError("not_whole", key=name, value=fields.quoted(counts))
        counters[name] = +Counter(counts)
    return Progress(**counters)


class ProgressStore:
    def __init__(self, child_folder: Path) -> None:
        self.document = Document(child_folder / "progress.json", FORMAT, _progress_in)
        self.current = _progress_in(self.document.read())
        self._unsaved: list[Callable[[Progress], object]] = []

    def change(self, edit: Callable[[Progress], object]) -> None:
        """The edit is made again on what the disk holds, so another window's progress stays.

        Raises `OSError`; the edit then holds for this run, and waits for `store_waiting`.
        """
        edit(self.current)
        self._unsaved.append(edit)
        self.store_waiting()

    @property
    def is_waiting(self) -> bool:
        return bool(self._unsaved)

    def store_waiting(self) -> None:
        if not self.is_waiting:
            return

        def edited(stored: Json | None) -> Json:
            progress = _progress_in(stored)
            for waiting in self._unsaved:
                waiting(progress)
            return {**(stored or {}), **{name: dict(+getattr(progress, name)) for name in _COUNTERS}}

        self.current = _progress_in(self.document.change(edited))
        self._unsaved.clear()

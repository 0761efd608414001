"""A child with no disk behind her, for tests of the activities."""

from dataclasses import dataclass, field

from fish_classroom.storage.progress import Did, Progress
from fish_classroom.storage.settings import Settings


@dataclass
class StandInPupil:
    name: str = ""
    settings: Settings = field(default_factory=lambda: Settings(warnings=False))
    progress: Progress = field(default_factory=Progress)
    recorded: list[tuple[Did, str]] = field(default_factory=list)

    def record(self, did: Did, topic: str, occasion: str = "") -> None:
        self.recorded.append((did, topic))
        self.progress.add(did, topic)

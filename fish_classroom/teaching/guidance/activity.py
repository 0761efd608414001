"""The one shape of a game, a lesson, a puzzle, a lab run, real cards, a look back and a plan."""

from typing import Protocol

from fish_classroom.games.fields import Json
from fish_classroom.games.protocol import Level
from fish_classroom.storage.progress import Did, Progress
from fish_classroom.storage.saves import SaveKind
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.guidance.audience import Audience
from fish_classroom.teaching.guidance.prompt import Prompt
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.guidance.spots import Spot


class Pupil(Protocol):
    """Whoever does the activity."""

    @property
    def name(self) -> str: ...

    @property
    def settings(self) -> Settings: ...

    @property
    def progress(self) -> Progress: ...

    def record(self, did: Did, topic: str, occasion: str = "") -> None: ...


def level_of(pupil: Pupil) -> Level:
    return pupil.progress.level or Level.SCALES


class Activity(Protocol):
    """Only `act`, `back`, `resume` and `work` change an activity. Reading its prompt never does."""

    save_kind: SaveKind | None = None

    @property
    def prompt(self) -> Prompt: ...

    def audience(self, settings: Settings) -> Audience:
        return Audience.of(settings)

    def act(self, spot: Spot) -> None:
        """A touch on a spot, or a press on an option."""

    def back(self) -> None:
        """One step back in the telling. Only a team's move is taken back."""
        return

    def resume(self) -> None:
        """The screen that was opened from this activity has been left."""
        return

    def work(self) -> Work:
        """A slice of slow work, short enough for input not to wait."""
        return Work.NONE

    @property
    def saved(self) -> Json:
        """What must outlive a power cut. Empty if there is nothing to continue."""
        return {}

    @property
    def is_finished(self) -> bool:
        """Whether leaving it now leaves nothing to continue."""
        return False


class Wrapper(Activity):
    """An activity that adds something to another. Whatever it does not override goes to that one."""

    def __init__(self, inner: Activity) -> None:
        self.inner = inner
        self.save_kind = inner.save_kind

    @property
    def prompt(self) -> Prompt:
        return self.inner.prompt

    def audience(self, settings: Settings) -> Audience:
        return self.inner.audience(settings)

    def act(self, spot: Spot) -> None:
        self.inner.act(spot)

    def back(self) -> None:
        self.inner.back()

    def resume(self) -> None:
        self.inner.resume()

    def work(self) -> Work:
        return self.inner.work()

    @property
    def saved(self) -> Json:
        return self.inner.saved

    @property
    def is_finished(self) -> bool:
        return self.inner.is_finished


def unwrapped(activity: Activity) -> Activity:
    return unwrapped(activity.inner) if isinstance(activity, Wrapper) else activity

"""What one child has done, as a list of events, and the counts that follow from them."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from fish_classroom.games.protocol import Level


class Did(StrEnum):
    RIGHT = auto()
    WRONG = auto()
    """First tries. The topic is a rule, as `little_fish.twin`, or an idea of chance by its lesson's id."""
    FINISHED = auto()
    """The topic is a lesson."""
    MISSED = auto()
    SOLVED = auto()
    MENDED = auto()
    """A puzzle went wrong, was right at once, or was right after a miss. The topic is `kind.idea`."""
    LEVEL = auto()
    """She has chosen this rung of the ladder."""
    HEARD = auto()
    """She has been told this rule, or this kind of reason."""
    WON = auto()
    """She has seen this idea's creature in her aquarium."""
    TASK = auto()
    """What the teacher has set to practise next, in place of any before. The topic is an `Assignment`."""
    TASK_OVER = auto()
    """The task of this id has been practised, or taken back."""


class Assignment(NamedTuple):
    """A task needs an event to end it: what she did before it reached her may well sort after it."""

    id: str
    idea: str
    topics: tuple[str, ...]
    """A first try at one of these practises the idea, as finishing its lesson does."""

    @property
    def as_topic(self) -> str:
        return " ".join((self.id, self.idea, *self.topics))

    def is_met_by(self, did: Did, topic: str) -> bool:
        return topic == self.idea if did is Did.FINISHED else did in _TRIES and topic in self.topics


_TRIES = Did.RIGHT, Did.WRONG


class ProgressEvent(NamedTuple):
    number: int
    """One more than any that its laptop knew of, so events sort in order whatever the clocks say."""
    laptop: str
    did: str
    topic: str
    occasion: str = ""
    """A step in one run of a lesson. It counts once, even if an older save brings the step back."""


@dataclass
class Progress:
    lessons: Counter[str] = field(default_factory=Counter)
    """How often each lesson was finished."""
    right: Counter[str] = field(default_factory=Counter)
    wrong: Counter[str] = field(default_factory=Counter)
    solved: Counter[str] = field(default_factory=Counter)
    """Puzzles solved at the first try, by kind."""
    owed: Counter[str] = field(default_factory=Counter)
    """A kind's name marks a miss on the puzzle in hand, and `kind.idea` an idea that is to come back."""
    heard: Counter[str] = field(default_factory=Counter)
    level: Level | None = None
    won: list[str] = field(default_factory=list)
    task: Assignment | None = None
    tries: list[tuple[Did, str]] = field(default_factory=list, compare=False)
    """First tries and finished lessons, oldest first. What format 1 counted is not among them."""

    def add(self, did: str, topic: str) -> None:
        kind = topic.partition(".")[0]
        if did in (Did.RIGHT, Did.WRONG, Did.FINISHED):
            self.tries.append((Did(did), topic))
        match did:
            case Did.RIGHT:
                self.right[topic] += 1
            case Did.WRONG:
                self.wrong[topic] += 1
            case Did.FINISHED:
                self.lessons[topic] += 1
            case Did.HEARD:
                self.heard[topic] += 1
            case Did.WON if topic not in self.won:
                self.won.append(topic)
            case Did.LEVEL if topic in tuple(Level):
                self.level = Level(topic)
            case Did.TASK if len(words := topic.split()) > 1:
                self.task = Assignment(words[0], words[1], tuple(words[2:]))
            case Did.TASK_OVER if self.task and self.task.id == topic:
                self.task = None
            case Did.MISSED:
                self.owed[kind] = 1
            case Did.SOLVED:
                self.solved[kind] += 1
                del self.owed[topic]
            case Did.MENDED:
                self.owed[topic] += 1
                del self.owed[kind]

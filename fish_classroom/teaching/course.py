"""All that one game brings beyond its table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from fish_classroom.games.protocol import C, P, V
from fish_classroom.language.names import Names
from fish_classroom.teaching.guidance.activity import Activity, Pupil
from fish_classroom.teaching.lab.inquiry import Inquiry, Preset
from fish_classroom.teaching.lessons.script import Lesson
from fish_classroom.teaching.paper_game import PicturePage
from fish_classroom.teaching.plans.plan import Plan
from fish_classroom.teaching.puzzles.puzzle import PuzzleKind


@dataclass(frozen=True)
class Course(Generic[P, C, V]):
    lessons: tuple[Lesson[P, C, V], ...]
    """In the order of the path."""
    puzzles: tuple[PuzzleKind[P, C, V], ...]
    presets: tuple[Preset, ...]
    plans: tuple[Plan, ...]
    paper_pages: tuple[PicturePage, ...]
    """“Now with real cards”."""
    inquiry_at: Callable[[V, Names, int | None], Inquiry | None]
    """The lab's question about a position, with half a choice made. None where nothing is left to chance."""
    what_if: Callable[[P | None, Pupil], Activity] | None = None
    """Where a class changes a position by hand, or lays one out from nothing."""

"""A child's choice of level in Little Fish, and the one offer of the scales."""

from fish_classroom.games.protocol import Level
from fish_classroom.storage.progress import Did
from fish_classroom.teaching.guidance.activity import Pupil, level_of
from fish_classroom.teaching.guidance.audience import Players
from fish_classroom.teaching.table.table import SomeTable

LEVELS_AS_OFFERED = (Level.SCALES, Level.POCKET, Level.COACH)
"""The order on every screen that offers the levels: the default comes first."""
_OFFER = "offer.scales"
"""The topic of the `Did.HEARD` event which says that a child has had the scales to choose from."""


def choose_level(pupil: Pupil, level: Level) -> None:
    """Stores the level. A child who chooses has seen the scales among the others, and needs no offer."""
    note_offer(pupil)
    if level is not pupil.progress.level:
        pupil.record(Did.LEVEL, level)


def note_offer(pupil: Pupil) -> None:
    if not pupil.progress.heard[_OFFER]:
        pupil.record(Did.HEARD, _OFFER)


def should_offer_scales(table: SomeTable) -> bool:
    """Whether one child sits at a real table with another level, and has never been offered the scales."""
    pupil, seating = table.pupil, table.history.seating
    is_alone = seating.players is Players.CHILDREN and len(seating.children) == 1
    is_real = not (seating.staged or table.is_finished)
    is_due = level_of(pupil) is not Level.SCALES and not pupil.progress.heard[_OFFER]
    return table.presenter.has_levels and is_alone and is_real and is_due

"""The places of a Go Fish table."""

from dataclasses import dataclass

from fish_classroom.teaching.guidance.spots import NamedSpot, Spot


@dataclass(frozen=True)
class PileSpot(Spot):
    """One animal in the hand that is shown."""

    prefix = "pile"
    kind: int


@dataclass(frozen=True)
class LaidSpot(Spot):
    """A set on the table."""

    prefix = "laid"
    kind: int


@dataclass(frozen=True)
class LaidCardSpot(Spot):
    """One of the four cards of a set on the table."""

    prefix = "laid_card"
    kind: int
    place: int


@dataclass(frozen=True)
class AskSpot(Spot):
    """The button that asks this player."""

    prefix = "ask"
    seat: int


@dataclass(frozen=True)
class ClueSpot(Spot):
    """One of the asks that are listed beside the table."""

    prefix = "clue"
    place: int


@dataclass(frozen=True)
class FourSpot(Spot):
    """The four slots under one pile."""

    prefix = "four"
    kind: int


@dataclass(frozen=True)
class KnownSpot(Spot):
    """The cards of an animal that are known to be in this player's hand."""

    prefix = "known"
    seat: int
    kind: int


@dataclass(frozen=True)
class FaceDownSpot(Spot):
    """So many of the cards that lie face down in this player's hand."""

    prefix = "face_down"
    seat: int
    cards: int


@dataclass(frozen=True)
class AskChanceSpot(Spot):
    """The chance that this player has this animal. Lighting it shows that chance, and its four."""

    target: int
    kind: int


GO_FISH_CALL = NamedSpot("go_fish")

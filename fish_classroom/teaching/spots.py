"""Names for the places on a table that can be lit up, pointed at or clicked."""

DECK = "deck"
"""The deck of Little Fish, or the pond of Go Fish."""
DISCARD = "discard"
DIE = "die"
CHANCES = "chances"
SAFE = "chances.safe"
TWINS = "chances.twin"
CUTTLEFISH = "chances.cuttlefish"
FLIP = "flip"
STOP = "stop"
PASS = "pass"


def seat(number: int) -> str:
    """A player's place, with the catch or the hidden hand."""
    return f"seat.{number}"


def row(place: int) -> str:
    return f"row.{place}"


def caught(number: int, species: int) -> str:
    return f"caught.{number}.{species}"


def call(count: int) -> str:
    return f"call.{count}"


def pile(kind: int) -> str:
    """One animal in the hand that is shown."""
    return f"pile.{kind}"


def laid(kind: int) -> str:
    return f"laid.{kind}"

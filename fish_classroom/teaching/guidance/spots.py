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
OTHER_TARGET = "other_target"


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


def parts(spot: str) -> tuple[str, int]:
    """A spot's kind and its first number, which is −1 if it has none."""
    kind, _, rest = spot.partition(".")
    number = rest.partition(".")[0]
    return kind, int(number) if number.isdigit() else -1


def ask(number: int) -> str:
    """The button that asks this player."""
    return f"ask.{number}"


def rob(number: int) -> str:
    """The button that names this player for a steal."""
    return f"rob.{number}"

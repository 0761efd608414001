"""Something to say, in no language yet."""

from dataclasses import dataclass
from typing import TypeAlias

Argument: TypeAlias = "int | str | Message | tuple[int | str | Message, ...]"


@dataclass(frozen=True, init=False)
class Message:
    """A catalog id with arguments. The part before the first dot names the catalog.

    `count` picks the plural form. A string is shown as it is, and a tuple as "A, B and C".
    What the guide says is one sentence to a message, because the projector shows one at a time.
    """

    id: str
    arguments: tuple[tuple[str, Argument], ...]

    def __init__(self, id: str, /, **arguments: Argument) -> None:
        object.__setattr__(self, "id", id)
        object.__setattr__(self, "arguments", tuple(arguments.items()))


Words: TypeAlias = Message | str
Sentences: TypeAlias = tuple[Message, ...]

YOU = Message("common.you")
"""The name of a child who plays alone. A sentence about her has a form of its own, where it needs one."""
YOU_FORMS = {"name": ".you", "target": ".to_you"}
"""By the argument that is her: the ending of that form's id."""

"""Counts every card on a table, to show that none is made or lost."""

from collections import Counter
from typing import Any


def cards_on(position: Any) -> Counter[Any]:
    if hasattr(position, "pond"):
        return Counter(sum(position.hands, position.pond) + sum(position.sets, ()) * 4)
    return Counter(sum(position.catches, position.deck + position.row + position.discard))

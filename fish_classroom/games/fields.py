"""Reads typed values out of parsed JSON, naming the key that is wrong."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, TypeGuard

from fish_classroom.games.errors import RecordError

Json = dict[str, Any]

FIRST_FORMAT = 1
BOX_FORMAT = 2
"""The first that can carry a box."""
DEEPEST_NESTING = 20
_LONGEST_QUOTE = 30


def quoted(value: object) -> str:
    """A short, printable form of a value, for a message."""
    if isinstance(value, list | tuple):
        return "[…]"
    if isinstance(value, Mapping):
        return "{…}"
    if isinstance(value, int) and value.bit_length() > 64:
        return "…"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def is_whole(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)


def required(data: Mapping[str, Any], key: str) -> Any:
    if key not in data:
        raise RecordError("missing_key", key=key)
    return data[key]


def whole(data: Mapping[str, Any], key: str) -> int:
    value = required(data, key)
    if not is_whole(value):
        raise RecordError("not_whole", key=key, value=quoted(value))
    return value


def whole_between(data: Mapping[str, Any], key: str, low: int, high: int) -> int:
    value = whole(data, key)
    if not low <= value <= high:
        raise RecordError("out_of_range", key=key, value=quoted(value), low=low, high=high)
    return value


def listed(data: Mapping[str, Any], key: str) -> list[Any]:
    value = required(data, key)
    if not isinstance(value, list | tuple):
        raise RecordError("not_list", key=key, value=quoted(value))
    return list(value)


def check_deck(
    deck: Sequence[Hashable], fresh: Sequence[Hashable], card_name: Callable[[Hashable], str]
) -> None:
    """Refuse a deck that is not a shuffle of the fresh one."""
    if len(deck) != len(fresh):
        raise RecordError("deck_size", found=len(deck), needed=len(fresh))
    found = Counter(deck)
    for card, needed in Counter(fresh).items():
        if found[card] != needed:
            raise RecordError("deck_cards", value=card_name(card), found=found[card], needed=needed)


def check_format(data: Mapping[str, Any], newest: int) -> None:
    found = whole(data, "format")
    if found > newest:
        raise RecordError("newer_format", value=quoted(found), newest=newest)
    if found < 1:
        raise RecordError("not_positive", key="format", value=quoted(found))

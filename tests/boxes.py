"""Boxes of Little Fish, for tests that must hold in any of them."""

from hypothesis import strategies as st

from fish_classroom.games.little_fish.box import READY_BOXES, Box

SMALLEST = Box(6, (1, 1), 0, (1, 1, 1, 1, 1, 1))
LARGEST = Box(10, (4, 4, 4, 4, 4, 4), 8, (3, 3, 3, 3, 3, 3))
ONLY_MINUS = Box(6, (1, 4), 8, (-1,) * 6)
NOTABLE = (*READY_BOXES.values(), SMALLEST, LARGEST, ONLY_MINUS)


def _ascending(numbers, fewest):
    return st.lists(st.sampled_from(numbers), min_size=fewest, max_size=6).map(sorted).map(tuple)


BOXES = st.sampled_from(NOTABLE) | st.builds(
    Box, st.integers(6, 10), _ascending((1, 2, 3, 4), 2), st.integers(0, 8), _ascending((-1, 1, 2, 3), 6)
)

"""Where the arrows and Tab lead."""

from collections.abc import Sequence

from fish_classroom.ui.shell.scene import Target

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


def next_in_order(stops: Sequence[Target], current: Target, backwards: bool) -> Target:
    return stops[(stops.index(current) + (-1 if backwards else 1)) % len(stops)]


def nearest_towards(stops: Sequence[Target], current: Target, arrow: str) -> Target:
    across, down = ARROWS[arrow]
    here = current.rect

    def ahead(target: Target) -> float:
        (x, y), (here_x, here_y) = target.rect.centre, here.centre
        return (x - here_x) * across + (y - here_y) * down

    def distance(target: Target) -> float:
        there = target.rect
        gap_across = max(there.x - here.right, here.x - there.right, 0)
        gap_down = max(there.y - here.bottom, here.y - there.bottom, 0)
        along, aside = (gap_across, gap_down) if across else (gap_down, gap_across)
        # What lies straight ahead wins over anything off to the side.
        return along + 8 * aside + (1000 if aside else 0) + ahead(target) / 100

    return min((target for target in stops if ahead(target) > 4), key=distance, default=current)

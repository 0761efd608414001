"""How often the Little Fish scales tip each way, and how often the pocket rule agrees with them.

    python -m benchmarks.little_fish_scales [--box quick] [--games 2000] [--seed 0]

Two players follow the scales through games of one round. Every choice between a flip and a stop counts.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from math import sqrt

from benchmarks.strength import Z_95
from fish_classroom.games.little_fish.box import READY_BOXES, Box
from fish_classroom.games.little_fish.ladder import pocket_misses, scales_at, suggested
from fish_classroom.games.little_fish.rules import ONE_ROUND
from fish_classroom.games.little_fish.simulation import positions, rung
from fish_classroom.games.little_fish.view import View, view_of
from fish_classroom.games.protocol import Level

TILTS = ("nothing can be lost", "the scales tip left", "the scales are close", "the scales tip right")
AGREEMENTS = ("the pocket rule agrees", "it differs, but they are close", "the pocket rule misses")


def tilt(view: View) -> str:
    harmless, left, close, right = TILTS
    scales = scales_at(view, Level.SCALES)
    if not scales.lose:
        return harmless
    if scales.is_close:
        return close
    return right if scales.says_stop else left


def agreement(view: View) -> str:
    agrees, differs, misses = AGREEMENTS
    if suggested(view, Level.POCKET) == suggested(view, Level.SCALES):
        return agrees
    return misses if pocket_misses(view) else differs


def tally(box: Box, seed: int) -> Counter[str]:
    """How many choices of one game have each tilt and each agreement."""
    played = positions([rung(Level.SCALES)] * 2, ONE_ROUND, seed, box)
    views = (view_of(position, position.turn) for position in played if position.row)
    return Counter(name for view in views for name in (tilt(view), agreement(view)))


def share(hits: Sequence[int], choices: Sequence[int]) -> tuple[float, float]:
    """A share and the reach of its 95% interval, by games, since a game's choices hang together."""
    mean = sum(hits) / sum(choices)
    spread = sum((hit - mean * total) ** 2 for hit, total in zip(hits, choices, strict=True))
    return mean, Z_95 * sqrt(spread) / sum(choices)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--box", choices=READY_BOXES, default="quick")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.games < 2:
        parser.error("--games must be at least 2")
    games = [tally(READY_BOXES[options.box], options.seed + number) for number in range(options.games)]
    choices = [sum(game[name] for name in TILTS) for game in games]
    print(f"{options.box}: {sum(choices)} choices in {options.games} games")
    for name in (*TILTS, *AGREEMENTS):
        mean, reach = share([game[name] for game in games], choices)
        print(f"{name:<32} {mean:6.1%} ±{reach:.1%}")


if __name__ == "__main__":
    main()

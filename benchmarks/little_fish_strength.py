"""How often the Little Fish advice wins, and how long it thinks.

    python -m benchmarks.little_fish_strength [--matches 10000] [--seed 0] [--only WORDS] [--jobs 1]

Exits with status 1 if a goal is missed.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.strength import WinRate, report, report_time, timings, win_rate
from fish_classroom.games.little_fish import rules
from fish_classroom.games.little_fish.advice import advise
from fish_classroom.games.little_fish.moves import Call, Choice
from fish_classroom.games.little_fish.odds import counted_points
from fish_classroom.games.little_fish.rules import FULL_TARGET, ONE_ROUND, Position
from fish_classroom.games.little_fish.simulation import Player, computer, positions, stop_at
from fish_classroom.games.little_fish.view import View, view_of
from fish_classroom.games.protocol import Skill

TIMED_MATCHES = 10


def at_random(position: Position, whim: Random) -> Choice:
    return whim.choice(rules.legal(position))


def simple_rule(position: Position, whim: Random) -> Choice:
    """Flips while `flip_points` > `stop_points`, and takes the steal with the highest `points`."""
    points = counted_points(view_of(position, position.turn))
    calls = [choice for choice in points if isinstance(choice, Call)]
    return max(calls or points, key=points.__getitem__)


COACH = computer(Skill.COACH)


class Contest(NamedTuple):
    title: str
    player: Player
    opponent: Player
    seats: int = 2
    target: int = FULL_TARGET
    at_least: float | None = None
    at_most: float | None = None


GOALS = (
    Contest("advice against the simple rule", COACH, simple_rule, at_least=0.53),
    *(Contest(f"advice against stop at {k}", COACH, stop_at(k), at_least=0.60) for k in range(1, 7)),
    Contest("beginner against random moves", computer(Skill.BEGINNER), at_random, at_most=0.55),
)
OTHER_TABLES = (
    Contest("one round, 2 players, against the simple rule", COACH, simple_rule, 2, ONE_ROUND),
    Contest("one round, 3 players, against the simple rule", COACH, simple_rule, 3, ONE_ROUND),
    Contest("one round, 4 players, against the simple rule", COACH, simple_rule, 4, ONE_ROUND),
    Contest("to 77, 4 players, against the simple rule", COACH, simple_rule, 4),
    Contest("fair player against the beginner", computer(Skill.FAIR), computer(Skill.BEGINNER)),
)
"""These have no goal, and get a fifth of the matches."""


def winners(contest: Contest, seed: int, seat: int) -> tuple[int, ...]:
    seated = [contest.player if place == seat else contest.opponent for place in range(contest.seats)]
    *_, last = positions(seated, contest.target, seed)
    return last.winners


def measure(title: str, matches: int, seed: int) -> WinRate:
    """Takes a title, because the players of a contest cannot be sent to another process."""
    contest = next(contest for contest in GOALS + OTHER_TABLES if contest.title == title)
    matches = matches if contest in GOALS else max(1, matches // 5)
    return win_rate(partial(winners, contest), contest.seats, matches, seed)


def odds_and_advice(view: View) -> object:
    return counted_points(view), advise(view)


def quick_enough(seed: int) -> bool:
    views = [
        view_of(position, position.turn)
        for seats in range(2, rules.MOST_PLAYERS + 1)
        for number in range(TIMED_MATCHES)
        for position in positions([COACH] * seats, FULL_TARGET, seed + number)
        if len(rules.legal(position)) > 1
    ]
    return report_time("odds and advice, 2 to 4 players", timings(odds_and_advice, views))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", default="", help="run only the contests with this in their title")
    parser.add_argument("--jobs", type=int, default=1, help="how many contests run at once")
    options = parser.parse_args()
    if min(options.matches, options.jobs) < 1:
        parser.error("--matches and --jobs must be at least 1")
    contests = [contest for contest in GOALS + OTHER_TABLES if options.only in contest.title]
    if not contests:
        parser.error(f"no contest has {options.only!r} in its title")
    met = [quick_enough(options.seed)]
    with ProcessPoolExecutor(options.jobs) as pool:
        titles = [contest.title for contest in contests]
        rates = pool.map(partial(measure, matches=options.matches, seed=options.seed), titles)
        for contest, rate in zip(contests, rates, strict=True):
            met.append(report(contest.title, rate, contest.at_least, contest.at_most))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())

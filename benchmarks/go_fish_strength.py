"""How quick, accurate and strong the Go Fish odds and advice are.

    python -m benchmarks.go_fish_strength [--matches N] [--games N] [--seed N] [--only PART]

Exits with status 1 if a goal is missed.
"""

import argparse
import gc
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random
from time import process_time
from typing import Final, Literal, NamedTuple

from benchmarks.strength import percentile, report, report_time, timings, win_rate
from fish_classroom.games.go_fish import players, rules
from fish_classroom.games.go_fish.advice import advise
from fish_classroom.games.go_fish.clues import clues_about
from fish_classroom.games.go_fish.counting import exact, ways
from fish_classroom.games.go_fish.counting.evidence import gather
from fish_classroom.games.go_fish.counting.slices import finish
from fish_classroom.games.go_fish.events import Event
from fish_classroom.games.go_fish.odds import ask_chances, count_holdings, holdings, sample_hands_with_pauses
from fish_classroom.games.go_fish.rules import Ask, Position
from fish_classroom.games.go_fish.view import View, view_of
from fish_classroom.games.protocol import Skill

Player = Skill | Literal["random", "discreet"]
RANDOM: Final = "random"
DISCREET: Final = "discreet"
"""Asks again for an animal that it is known to hold, so that its choice seldom hints at its other cards."""

LARGEST_ERROR = 0.03
REFERENCE_STATES = 40_000
"""The exact count is the reference wherever it has no more states than this."""
FRAME_MS = 16
SAMPLER_STEPS = 2000
"""Enough to pass the stirring and reach the first deals."""
TABLES = ((2, 13), (3, 13), (4, 13), (5, 13), (6, 13), (6, 9), (4, 6))


class Contest(NamedTuple):
    player: Skill
    opponent: Player
    seats: int
    kinds: int
    at_least: float | None = None
    at_most: float | None = None

    @property
    def title(self) -> str:
        return f"{self.player} against {self.seats - 1} x {self.opponent}, {self.kinds} animals"


GOALS = (
    Contest(Skill.COACH, RANDOM, 2, 13, at_least=0.63),
    Contest(Skill.COACH, RANDOM, 4, 13, at_least=0.76),
    Contest(Skill.BEGINNER, RANDOM, 2, 13, at_most=0.55),
    Contest(Skill.BEGINNER, RANDOM, 4, 13, at_most=0.55),
)
OTHER_TABLES = (
    Contest(Skill.FAIR, RANDOM, 2, 13),
    Contest(Skill.COACH, Skill.FAIR, 2, 13),
    Contest(Skill.COACH, Skill.FAIR, 4, 13),
    Contest(Skill.COACH, RANDOM, 2, 6),
    Contest(Skill.COACH, Skill.FAIR, 2, 6),
    Contest(Skill.COACH, RANDOM, 4, 6),
    Contest(Skill.COACH, Skill.FAIR, 4, 6),
)


def positions(
    seated: Sequence[Player], kinds: int, seed: int
) -> Iterator[tuple[Position, Callable[[], View]]]:
    """Each position of one game, the last too, with a way to get the mover's view while it is current."""
    luck, deck = Random(f"{seed} go fish"), list(rules.fresh_deck(kinds))
    luck.shuffle(deck)
    happenings, events = rules.start(len(seated), 0, kinds, tuple(deck)), list[Event]()
    while True:
        events += [event for event, _ in happenings if isinstance(event, Event)]
        position = happenings[-1].position
        view = partial(view_of, position, events, position.turn)
        yield position, view
        if position.winners:
            return
        player = seated[position.turn]
        if isinstance(player, Skill):
            ask = players.choose(view(), player, luck)
        else:
            known = known_asks(view()) if player == DISCREET else []
            ask = luck.choice(known or rules.legal(position))
        happenings = rules.play(position, ask)


def known_asks(view: View) -> list[Ask]:
    clues = {kind: clues_about(view, kind) for kind in set(view.hand)}
    return [
        ask
        for ask in view.legal
        if clues[ask.kind][view.seat].at_least and not clues[ask.kind][ask.target].has_none
    ]


def asks_of(seated: Sequence[Player], kinds: int, seeds: range) -> Iterator[tuple[Position, View]]:
    for seed in seeds:
        yield from (
            (position, view()) for position, view in positions(seated, kinds, seed) if not position.winners
        )


def winners(contest: Contest, seed: int, seat: int) -> tuple[int, ...]:
    seated = [contest.player if place == seat else contest.opponent for place in range(contest.seats)]
    *_, (last, _) = positions(seated, contest.kinds, seed)
    return last.winners


def odds_and_advice(view: View) -> object:
    holdings.cache_clear()
    return ask_chances(view), advise(view)


def longest_slice(work: Iterator[object]) -> float:
    """In milliseconds of processor time."""
    longest, start = 0.0, process_time()
    for _ in work:
        now = process_time()
        longest, start = max(longest, now - start), now
    return max(longest, process_time() - start) * 1000


def slices_short_enough(views: Sequence[View]) -> bool:
    gc.collect()
    gc.freeze()  # Or a full collection would walk all these views in the middle of some slice.
    counting, answering = [], []
    for view in views:
        holdings.cache_clear()
        counting.append(longest_slice(count_holdings(view)))
        answering += timings(partial(players.choose, view, whim=Random(0)), Skill)
    dealing = [
        longest_slice(islice(sample_hands_with_pauses(view, Random(0)), SAMPLER_STEPS))
        for view in views[::10]
    ]
    gc.unfreeze()
    met = max(*counting, *dealing, *answering) <= FRAME_MS
    print(
        f"  longest slice: counting {max(counting):.2f} ms, dealing {max(dealing):.2f} ms;"
        f" a player's choice once counted {max(answering):.2f} ms"
        f"  at most {FRAME_MS} ms: {'met' if met else 'MISSED'}",
        flush=True,
    )
    return met


def quick_enough(seeds: range) -> bool:
    met = []
    for seats, kinds in TABLES:
        views = [view for skill in (RANDOM, Skill.FAIR) for _, view in asks_of([skill] * seats, kinds, seeds)]
        met.append(
            report_time(f"odds and advice, {seats} players, {kinds} animals", timings(odds_and_advice, views))
        )
        met.append(slices_short_enough(views))
    return all(met)


def counted_chances(view: View) -> dict[Ask, float] | None:
    evidence = finish(gather(view))
    charts = finish(ways.chart(evidence, REFERENCE_STATES))
    if not charts:
        return None
    spreads = finish(exact.count(evidence, charts, set(view.hand)))
    return {
        ask: 1 if evidence.shown[ask] else 1 - spreads[ask][0] / sum(spreads[ask])
        for ask in view.legal
        if ask in spreads
    }


def accurate_enough(seeds: range) -> bool:
    errors, wrongly_sure, uncounted = [], 0, 0
    for seats, kinds in TABLES:
        for _, view in asks_of([RANDOM] * seats, kinds, seeds):
            chances = ask_chances(view)
            if counted := counted_chances(view):
                errors.append(max(abs(chances[ask] - true) for ask, true in counted.items()))
                wrongly_sure += sum(
                    (chances[ask] in (0, 1)) != (true in (0, 1)) for ask, true in counted.items()
                )
            else:
                uncounted += counted is None and bool(finish(gather(view)).hiders)
    met = max(errors) <= LARGEST_ERROR and not wrongly_sure
    print(
        f"largest error in a position: p99 {percentile(errors, 99):.4f}, worst {max(errors):.4f}"
        f" ({len(errors)} positions; {uncounted} too large to count); wrong about certainty: {wrongly_sure}"
        f"  at most {LARGEST_ERROR}: {'met' if met else 'MISSED'}",
        flush=True,
    )
    return met


def never_wrongly_sure(seeds: range) -> bool:
    """Prints how often the asks shown with each chance would have succeeded."""
    wrongly_sure = 0
    for player in (DISCREET, RANDOM):
        shown, came = defaultdict[int, list[float]](list), Counter[int]()
        for seats, kinds in TABLES:
            # Neighbouring positions are much alike, so few are taken from each game.
            for position, view in islice(asks_of([player] * seats, kinds, seeds), 0, None, 11):
                for ask, chance in ask_chances(view).items():
                    holds = ask.kind in position.hands[ask.target]
                    if chance in (0, 1):
                        wrongly_sure += holds != chance
                    else:
                        shown[round(chance * 10)].append(chance)
                        came[round(chance * 10)] += holds
        for band, told in sorted(shown.items()):
            share, held = sum(told) / len(told), came[band] / len(told)
            print(
                f"among {player} askers: shown {share:6.1%}, held {held:6.1%}  ({len(told)} asks)", flush=True
            )
    print(f"shown as certain and wrong: {wrongly_sure}")
    return not wrongly_sure


def strong_enough(matches: int, seed: int) -> bool:
    met = []
    for contests, number in ((GOALS, matches), (OTHER_TABLES, max(1, matches // 2))):
        for contest in contests:
            rate = win_rate(partial(winners, contest), contest.seats, number, seed)
            met.append(report(contest.title, rate, contest.at_least, contest.at_most))
    return all(met)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--matches", type=int, default=1000, help="for each goal of strength")
    parser.add_argument("--games", type=int, default=8, help="for speed and accuracy, at each size of table")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=("speed", "accuracy", "calibration", "strength"))
    options = parser.parse_args()
    if min(options.matches, options.games) < 1:
        parser.error("--matches and --games must be at least 1")
    seeds = range(options.seed, options.seed + options.games)
    parts = {
        "speed": partial(quick_enough, seeds),
        "accuracy": partial(accurate_enough, seeds),
        "calibration": partial(never_wrongly_sure, range(options.seed, options.seed + 8 * options.games)),
        "strength": partial(strong_enough, options.matches, options.seed),
    }
    met = [part() for name, part in parts.items() if options.only in (None, name)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())

"""The chances of Go Fish by their definition: every table that fits is followed through the history."""

from collections import Counter
from functools import cache
from random import Random

from fish_classroom.games.go_fish.events import Asked, Dealt, Drew, Given, Refused, SetLaid
from fish_classroom.games.protocol import Skill, with_seat
from tests.go_fish_play import dealt


class Tables:
    """Each possible table (the hands, then the pond, as counts), with the shuffles that lead to it."""

    def __init__(self, view):
        self.seat, self.kinds, self.players = view.seat, view.kinds, len(view.hand_sizes)
        self.tables = {((0,) * (view.kinds + 1),) * self.players + ((0,) + (4,) * view.kinds,): 1}
        self.seen = 0

    def hands(self, view):
        """The chance of each deal of the hands. Views must come in the order of the game."""
        for event in view.history[self.seen :]:
            self._follow(event)
        self.seen = len(view.history)
        self._keep(lambda table: all(4 not in hand for hand in table[:-1]))
        total = sum(self.tables.values())
        return {table[:-1]: shuffles / total for table, shuffles in self.tables.items()}

    def holdings(self, view):
        hands = self.hands(view)
        shares = {ask: [0] * 4 for ask in view.legal}
        for table, chance in hands.items():
            for ask, share in shares.items():
                share[table[ask.target][ask.kind]] += chance
        return shares

    def _follow(self, event):
        match event:
            case Dealt(hands):
                for card in hands[self.seat]:
                    self._draw(self.seat, card)
                for seat in set(range(self.players)) - {self.seat}:
                    for _ in range(5):
                        self._draw(seat, None)
            case Asked(seat, _, kind):
                self._keep(lambda table: table[seat][kind] and all(4 not in hand for hand in table[:-1]))
            case Refused(_, target, kind):
                self._keep(lambda table: not table[target][kind])
            case Given(seat, target, kind, count):
                self._keep(lambda table: table[target][kind] == count)
                self._add(target, kind, -count)
                self._add(seat, kind, count)
            case Drew(seat, kind):
                self._draw(seat, kind)
            case SetLaid(seat, kind):
                self._keep(lambda table: table[seat][kind] == 4)
                self._add(seat, kind, -4)

    def _keep(self, fits):
        self.tables = {table: shuffles for table, shuffles in self.tables.items() if fits(table)}

    def _add(self, seat, kind, count):
        self.tables = {_plus(table, seat, kind, count): shuffles for table, shuffles in self.tables.items()}

    def _draw(self, seat, card):
        drawn = Counter()
        for table, shuffles in self.tables.items():
            for kind in [card] if card else range(1, self.kinds + 1):
                if table[-1][kind]:
                    drawn[_plus(_plus(table, self.players, kind, -1), seat, kind, 1)] += (
                        shuffles * table[-1][kind]
                    )
        self.tables = drawn


def _plus(table, place, kind, count):
    return with_seat(table, place, with_seat(table[place], kind, table[place][kind] + count))


@cache
def small_games():
    """Some thousands of positions of 2 and 3 players, each as its view and the chance of every table.

    Half of the games are played at random, and in the others the fair robot makes the asks.
    """
    positions = []
    for players, kinds, games in ((2, 6, 110), (3, 5, 24)):
        for seed in range(games):
            match, whim, tables = dealt(players, kinds, seed), Random(seed), {}
            while not match.over:
                view = match.view
                # Following three hands is slow, so only one seat of such a table is followed.
                if players == 2 or view.seat == seed % players:
                    positions.append((view, tables.setdefault(view.seat, Tables(view)).hands(view)))
                match = match.choose(
                    match.computer_choice(Skill.FAIR) if seed % 2 else whim.choice(match.legal)
                )
    return positions

"""The end of a round, where every way that it can go is counted instead of forecast."""

from collections import Counter
from itertools import combinations, groupby

from fish_classroom.games.little_fish.box import DIE_SIDES
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Cards, score, without
from fish_classroom.games.little_fish.forecast import STEPS
from fish_classroom.games.little_fish.moves import HIGHEST_CALL, Call, Choice, Flip, Pass, Stop
from fish_classroom.games.little_fish.odds import counted_points
from fish_classroom.games.little_fish.rules import twin_place
from fish_classroom.games.little_fish.standing import win_chances
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.little_fish.worth import Factor
from fish_classroom.games.protocol import with_seat
from fish_classroom.games.slices import Sliced

LAST_CARDS = 4
WIN_POINTS = 100
"""What winning the whole game is worth in points of lead: one more win in 100 is one point."""

_BITS = {card: 2**steps.stop - 2**steps.start for card, steps in STEPS.items()}

Result = list[float]
"""Each seat's chance to win, and then each seat's mean lead over the others."""


def is_endgame(view: View) -> bool:
    if view.stealing:
        return not view.unseen
    return len(view.unseen) <= LAST_CARDS and CUTTLEFISH not in view.unseen


class EndgameWeighing:
    """After this choice, every player is taken to play for the win first, and then for points."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._players = len(view.scores)
        self._scored: dict[tuple[int, ...], Result] = {}
        self._factors: dict[Choice, dict[Factor, float]] = {}
        self.worth: dict[Choice, float] = {}

    def count(self) -> Sliced[None]:
        """Fills in the worths, unless that is done."""
        if self.worth:
            return
        view = self._view
        results = yield from (self._steals() if view.stealing else self._flips())
        careful = Pass() if view.stealing else Stop()
        zero = results[careful]
        counted = counted_points(view)
        # The count is exact for the mover's own move. The rest of the lead is the opponent's loss
        # after a steal, and what the last cards bring to each player after a flip.
        others = Factor.HARM if view.stealing else Factor.DECK
        for choice, result in results.items():
            own = float(counted[choice] - counted[careful])
            lead = result[self._players + view.seat] - zero[self._players + view.seat]
            wins = result[view.seat] - zero[view.seat]
            self._factors[choice] = {Factor.FISH: own, others: lead - own, Factor.STANDING: WIN_POINTS * wins}
        self.worth = {choice: sum(factors.values()) for choice, factors in self._factors.items()}
        self._scored.clear()

    def factors(self, choice: Choice) -> dict[Factor, float]:
        return self._factors[choice]

    def _liking(self, result: Result, seat: int) -> tuple[float, float]:
        return round(result[seat], 9), result[self._players + seat]

    def _result(self, points: tuple[int, ...]) -> Result:
        if points not in self._scored:
            totals = tuple(map(sum, zip(self._view.scores, points, strict=True)))
            leads = [total - (sum(totals) - total) / (self._players - 1) for total in totals]
            self._scored[points] = win_chances(totals, self._view.target, self._view.box) + leads
        return self._scored[points]

    def _flips(self) -> Sliced[dict[Choice, Result]]:
        view = self._view
        catches = tuple(_with(0, catch) for catch in view.catches)
        return {
            Stop(): (yield from self._keep(view.unseen, view.row, catches, view.seat)),
            Flip(): (yield from self._flip(view.unseen, view.row, catches, view.seat)),
        }

    def _keep(self, deck: Cards, kept: Cards, catches: tuple[int, ...], seat: int) -> Sliced[Result]:
        catches = with_seat(catches, seat, _with(catches[seat], kept))
        if deck:
            return (yield from self._flip(deck, (), catches, (seat + 1) % self._players))
        return self._result(tuple(map(int.bit_count, catches)))

    def _flip(self, deck: Cards, row: Cards, catches: tuple[int, ...], seat: int) -> Sliced[Result]:
        if deck[1:]:
            yield
        results = []
        for place, card in enumerate(deck):
            rest, twin = deck[:place] + deck[place + 1 :], twin_place(row, card)
            result = yield from self._keep(rest, (*row, card) if twin is None else row[:twin], catches, seat)
            if twin is None and rest:
                going_on = yield from self._flip(rest, (*row, card), catches, seat)
                if self._liking(going_on, seat) > self._liking(result, seat):
                    result = going_on
            results.append(result)
        return [sum(column) / len(deck) for column in zip(*results, strict=True)]

    def _steals(self) -> Sliced[dict[Choice, Result]]:
        view = self._view
        points = tuple(map(score, view.catches))
        unchanged = self._result(points)
        after_minus = [
            (1, self._result(with_seat(points, view.seat, score(without(view.catch, [card])))))
            for card in view.catch
        ]
        minus = _mixed(after_minus) if after_minus else unchanged
        results: dict[Choice, Result] = {Pass(): unchanged}
        calls = [choice for choice in view.legal if isinstance(choice, Call)]
        picks = {}
        for target in {call.target for call in calls}:
            yield
            picks[target] = _picks(view.catch, view.catches[target])
        for call in calls:
            yield
            after_win = []
            for (count, gain, harm), ways in picks[call.target].items():
                if count == call.count:
                    robbed = with_seat(points, call.target, points[call.target] - harm)
                    after_win.append(
                        (ways, self._result(with_seat(robbed, view.seat, points[view.seat] + gain)))
                    )
            wins, losses = view.box.winning_faces(call.count), view.box.minus_faces
            misses = DIE_SIDES - wins - losses
            results[call] = _mixed([(wins, _mixed(after_win)), (losses, minus), (misses, unchanged)])
        return results


def _with(steps: int, cards: Cards) -> int:
    """A catch as one bit for each point that it scores."""
    for card in cards:
        steps |= _BITS[card]
    return steps


def _mixed(results: list[tuple[int, Result]]) -> Result:
    all_ways = sum(ways for ways, _ in results)
    weighted = [[ways * value for value in result] for ways, result in results]
    return [sum(column) / all_ways for column in zip(*weighted, strict=True)]


def _picks(catch: Cards, source: Cards) -> Counter[tuple[int, int, int]]:
    """In how many ways a blind pick comes to (cards, thief's gain, owner's loss). Species add up apart."""
    picks = Counter({(0, 0, 0): 1})
    for species, group in groupby(source, key=lambda card: card.species):
        theirs, mine = tuple(group), tuple(card for card in catch if card.species == species)
        here = Counter(
            (count, score(mine + taken) - score(mine), score(theirs) - score(without(theirs, taken)))
            for count in range(HIGHEST_CALL + 1)
            for taken in combinations(theirs, count)
        )
        so_far, picks = picks, Counter()
        for (count, gain, harm), ways in so_far.items():
            for (more, more_gain, more_harm), more_ways in here.items():
                if count + more <= HIGHEST_CALL:
                    picks[count + more, gain + more_gain, harm + more_harm] += ways * more_ways
    return picks

"""What each sentence of the Go Fish coach claims, as a check against every table that fits the position.

The facts come from the brute force, and use none of the product's counting or rule.
"""

from math import comb

from fish_classroom.games.go_fish.events import Asked, Drew, Given, Refused
from fish_classroom.language import names

ROUNDING = 1e-9
ALIKE = 0.09
"""Two chances that are called alike: the coach's margin, and the error of an estimate."""


class Table:
    """`deals` gives the chance of each table: for every seat, its count of each animal."""

    def __init__(self, view, deals, players):
        self.view, self.deals, self.names = view, deals, players
        self.asks = [Facts(self, ask) for ask in view.legal]
        self.hopeful = [each for each in self.asks if each.yes] or self.asks
        self.fullest = max(each.filled for each in self.hopeful)

    def least(self, seat, kind):
        return min(hands[seat][kind] for hands in self.deals)

    def in_pond(self, kind):
        return {4 - sum(hand[kind] for hand in hands) for hands in self.deals}

    def of(self, ask):
        return self.asks[self.view.legal.index(ask)]

    def named(self, said):
        """The asks that fit the player and the animal that a sentence names."""
        return [each for each in self.asks if each.fits(said)]

    @property
    def threes(self):
        return [kind for kind in set(self.view.hand) if self.view.hand.count(kind) == 3]


class Facts:
    """Of one ask."""

    def __init__(self, table, ask):
        self.table, self.ask = table, ask
        self.target, self.kind = ask
        self.mine = table.view.hand.count(ask.kind)
        self.theirs = table.least(*ask)
        self.filled = self.mine + self.theirs
        self.yes = sum(chance for hands, chance in table.deals.items() if hands[ask.target][ask.kind])

    def fits(self, said):
        forms = names.animals(self.kind), names.of_animals(self.kind)
        name = self.table.names[self.target]
        return said.get("name", name) == name and said.get("animals", forms[0]) in forms

    @property
    def other_animals(self):
        return [each for each in self.table.asks if each.kind != self.kind]

    @property
    def equals(self):
        return [each.yes for each in self.other_animals if each.filled == self.filled]

    @property
    def other_players(self):
        return [each.yes for each in self.table.asks if each.kind == self.kind and each is not self]

    @property
    def fuller(self):
        return [each for each in self.table.asks if each.filled > self.filled]

    @property
    def hiding(self):
        return 4 - sum(self.table.least(seat, self.kind) for seat in range(len(self.table.view.hand_sizes)))

    @property
    def brings_a_set(self):
        pond, threes = self.table.view.pond_size, self.table.threes
        return all(
            hands[self.target][self.kind] + self.mine == 4
            if hands[self.target][self.kind]
            else 0 < pond == sum(4 - sum(hand[kind] for hand in hands) for kind in threes)
            for hands in self.table.deals
        )

    @property
    def since_emptied(self):
        """The events after this player last said "no" or handed the animal over. None if it never did."""
        history = self.table.view.history
        for place in reversed(range(len(history))):
            event = history[place]
            if isinstance(event, Given | Refused) and (event.target, event.kind) == self.ask:
                return history[place + 1 :]
        return None

    @property
    def new_cards(self):
        return sum(isinstance(e, Drew) and e.seat == self.target and not e.kind for e in self.since_emptied)

    @property
    def has_asked(self):
        events = self.table.view.history if self.since_emptied is None else self.since_emptied
        return any(isinstance(event, Asked) and (event.seat, event.kind) == self.ask for event in events)


def lit_cards(a, lit):
    """By seat, the face-down cards that are lit; and those of the pond."""
    hands = {spot.seat: spot.cards for spot in lit if spot.prefix == "face_down"}
    return hands, a.table.view.pond_size * any(spot.id == "deck" for spot in lit)


def hides(a, t, s):
    hands, pond = lit_cards(a, s["lit"])
    others = [seat for seat in range(len(t.view.hand_sizes)) if seat != t.view.seat]
    kinds = range(1, t.view.kinds + 1)
    for seat in others:
        face_down = t.view.hand_sizes[seat] - sum(t.least(seat, kind) for kind in kinds)
        most = max(deal[seat][a.kind] for deal in t.deals) - t.least(seat, a.kind)
        if not most <= hands.get(seat, 0) <= face_down:
            return False
    is_counted = (
        s["cards"] == names.counted_animals(a.kind, a.hiding) and s["count"] == sum(hands.values()) + pond
    )
    return is_counted and pond >= max(t.in_pond(a.kind))


def tilt(a, s):
    hands, pond = lit_cards(a, s["lit"])
    among = sum(hands.values()) + pond
    return a.yes - 1 + comb(among - hands[a.target], a.hiding) / comb(among, a.hiding)


def is_the_chance(a, t, s):
    told = dict(s["chance"].arguments)
    reach = {"chance.out_of": 0.005, "chance.about_out_of": 0.05 + 0.03}.get(s["chance"].id, 0.1)
    return not a.theirs and a.yes and abs(told["hits"] / told["total"] - a.yes) <= reach


def is_in_pond(a, t):
    return t.in_pond(a.kind) == {4 - a.mine}


CLAIMS = {
    "why.ask": lambda a, t, s: a.fits(s),
    "why.known": lambda a, t, s: (
        a.fits(s) and (s["cards"], s["count"]) == (names.counted_animals(a.kind, a.mine), a.theirs)
    ),
    "why.together": lambda a, t, s: s["count"] == a.filled < 4,
    "why.rest": lambda a, t, s: a.fits(s) and a.filled == 4,
    "why.fullest": lambda a, t, s: s["count"] == a.mine == a.filled and not a.fuller and not a.equals,
    "why.equal": lambda a, t, s: a.yes > max(a.equals) - ALIKE,
    "why.likelier": lambda a, t, s: a.yes > max(a.equals),
    "why.skipped": lambda a, t, s: t.named(s)[0] in a.fuller and is_in_pond(t.named(s)[0], t),
    "why.one_animal": lambda a, t, s: a.fits(s) and not a.other_animals,
    "why.nobody": lambda a, t, s: a.fits(s) and t.view.pond_size and not any(each.yes for each in t.asks),
    "whom.likeliest": lambda a, t, s: a.fits(s) and a.yes > max(a.other_players),
    "whom.equal": lambda a, t, s: a.fits(s) and abs(a.yes - max(a.other_players)) < ALIKE,
    "whom.any": lambda a, t, s: a.fits(s) and a.yes == max(a.other_players) == 0,
    "hint.look": lambda a, t, s: {spot.kind for spot in s["lit"]} == set(t.view.hand),
    "hint.places": lambda a, t, s: {spot.prefix for spot in s["lit"]} == {"four"},
    "hint.count": lambda a, t, s: a.filled == t.fullest,
    "hint.skip_pond": lambda a, t, s: a.fuller and all(is_in_pond(each, t) for each in a.fuller),
    "origin.one_hides": lambda a, t, s: a.hiding == 1 and hides(a, t, s),
    "origin.several_hide": lambda a, t, s: a.hiding > 1 and hides(a, t, s),
    "origin.holds": lambda a, t, s: a.fits(s) and s["count"] == lit_cards(a, s["lit"])[0][a.target],
    "origin.had_none": lambda a, t, s: a.fits(s) and a.since_emptied is not None,
    "origin.only_new": lambda a, t, s: 0 < lit_cards(a, s["lit"])[0][a.target] <= a.new_cards,
    "origin.clues_raise": lambda a, t, s: tilt(a, s) > 0,
    "origin.clues_lower": lambda a, t, s: tilt(a, s) < 0,
    "origin.yes": is_the_chance,
    "origin.has": lambda a, t, s: a.fits(s) and a.theirs,
    "origin.asked": lambda a, t, s: a.has_asked,
    "origin.no_other_place": lambda a, t, s: not t.view.pond_size and a.filled == 4,
    "origin.counted": lambda a, t, s: a.theirs or not a.yes,
    "origin.sure_yes": lambda a, t, s: all(hands[a.target][a.kind] for hands in t.deals),
    "origin.no_cards": lambda a, t, s: a.fits(s) and not t.view.hand_sizes[a.target],
    "origin.lacks": lambda a, t, s: a.fits(s) and not a.yes,
    "origin.heard_none": lambda a, t, s: a.new_cards == 0,
    "origin.in_pond": lambda a, t, s: a.fits(s) and is_in_pond(a, t),
    "origin.sure_no": lambda a, t, s: not a.yes,
    "judge.only": lambda a, t, s: len(t.asks) == 1,
    "judge.sure_set": lambda a, t, s: a.brings_a_set,
    "judge.missed_set": lambda a, t, s: [each.filled for each in t.named(s)] == [4],
    "judge.take_set": lambda a, t, s: t.fullest == 4 and not a.brings_a_set,
    "judge.sure_no": lambda a, t, s: a.fits(s) and not a.yes,
    "judge.pond": lambda a, t, s: any(max(t.in_pond(kind)) for kind in t.threes),
    "judge.better": lambda a, t, s: [bool(each.yes) for each in t.named(s)] == [True],
    "judge.better_from": lambda a, t, s: [bool(each.yes) for each in t.named(s)] == [True],
    "judge.count": lambda a, t, s: s["count"] == a.filled,
    "judge.none_fuller": lambda a, t, s: not a.fuller,
    "judge.fuller_in_vain": lambda a, t, s: a.fuller and not any(each.yes for each in a.fuller),
    "judge.fuller": lambda a, t, s: t.named(s)[0].mine == s["count"] > a.filled,
    "judge.fuller_with": lambda a, t, s: (
        t.named(s)[0].theirs and t.named(s)[0].filled == s["count"] > a.filled
    ),
    "thought.want": lambda a, t, s: a.fits(s),
    "thought.remember": lambda a, t, s: a.fits(s) and a.theirs and a.has_asked,
    "thought.fish": lambda a, t, s: t.view.pond_size and not a.yes,
    "thought.new_cards": lambda a, t, s: a.fits(s) and a.new_cards,
    "thought.find_out": lambda a, t, s: a.fits(s) and not a.has_asked,
}
"""By id. `a` is the ask that is spoken of, `t` its table, `s` the arguments and what is lit."""

"""What each sentence of the Go Fish coach claims, as a check against the position."""

from functools import cached_property

from fish_classroom.games.go_fish.clues import clues_about
from fish_classroom.games.go_fish.ladder import best_ask, heard_from, outlooks
from fish_classroom.games.go_fish.odds import holdings
from fish_classroom.games.protocol import Level
from fish_classroom.teaching.guidance.chance import Chance

ROUNDING = 1e-8


class Facts:
    """Of one ask at one level."""

    def __init__(self, table, ask):
        view = table.view
        self.table, self.ask = table, ask
        self.of_yes, self.of_set, self.may_be_taken = table.outlooks[ask]
        self.tenths = Chance.about(self.of_set).picture[0]
        self.pile = view.hand.count(ask.kind)
        self.heard = dict(heard_from(view, ask.target)).get(ask.kind)
        self.held = table.hands[ask.target].count(ask.kind)
        self.from_answer = holdings(view)[ask][4 - self.pile]
        self.risk = self.of_yes - self.from_answer

    @cached_property
    def clue(self):
        return clues_about(self.table.view, self.ask.kind)[self.ask.target]


class Table:
    def __init__(self, match, level):
        self.view, self.level, self.hands = match.view, level, match.position.hands
        self.outlooks = outlooks(self.view, level)
        self.asks = [Facts(self, ask) for ask in self.view.legal]
        self.best = self.asks[self.view.legal.index(best_ask(self.view, level))]
        self.is_pocket, self.is_coach = level is Level.POCKET, level is Level.COACH

    def most(self, fact):
        return max(getattr(each, fact) for each in self.asks)


def is_likeliest_set(a, t):
    return not t.is_pocket and 0 < a.of_set > t.most("of_set") - ROUNDING


def is_safer(a, t):
    return t.is_coach and any(each.may_be_taken and each.risk > a.risk for each in t.asks)


def follows_the_pocket_rule(a, t):
    hopeful = [each for each in t.asks if each.heard != 0] or t.asks
    biggest = [each for each in hopeful if each.pile == max(one.pile for one in hopeful)]
    sets = [each for each in t.asks if each.heard == 4 - each.pile]
    return a in (sets or [each for each in biggest if each.heard] or biggest)


CLAIMS = {
    "whom": lambda a, t: len({each.ask.target for each in t.asks}) > 1,
    "why.only": lambda a, t: len(t.asks) == 1,
    "why.heard_set": lambda a, t: a.heard == a.held == 4 - a.pile,
    "why.nothing": lambda a, t: t.view.pond_size and not t.most("of_yes") and not t.most("held"),
    "why.biggest": lambda a, t: all(each.pile < a.pile for each in t.asks if each.ask.kind != a.ask.kind),
    "why.none_bigger": lambda a, t: a.pile == t.most("pile"),
    "why.heard": lambda a, t: a.heard and a.held and a.pile == t.most("pile"),
    "why.bigger_crossed": lambda a, t: {each.heard for each in t.asks if each.pile > a.pile} == {0},
    "why.sure_set": lambda a, t: a.of_set == 1,
    "why.best_set": lambda a, t: is_likeliest_set(a, t) and a.of_yes,
    "why.pond_set": lambda a, t: is_likeliest_set(a, t) and not a.of_yes and t.view.pond_size,
    "why.best_yes": lambda a, t: not t.most("of_set") and 0 < a.of_yes > t.most("of_yes") - ROUNDING,
    "why.safer": lambda a, t: is_safer(a, t) and a.of_yes,
    "why.draw": lambda a, t: is_safer(a, t) and not a.of_yes and t.view.pond_size,
    "hint.look.cards": lambda a, t: t.is_pocket or len(t.asks) == 1,
    "hint.look.heard": lambda a, t: any(each.heard is not None for each in t.asks),
    "hint.look.chances": lambda a, t: not t.is_pocket or not t.most("of_yes"),
    "hint.count.kinds": lambda a, t: len(set(t.view.hand)) == 1,
    "hint.count.four": lambda a, t: a.heard + a.pile == 4,
    "hint.count.piles": lambda a, t: a.pile == t.most("pile"),
    "hint.count.tick": lambda a, t: a.heard and a.pile == t.most("pile"),
    "hint.count.no_cross": lambda a, t: a.heard != 0 and not any(e.of_yes for e in t.asks if e.pile > a.pile),
    "hint.count.yes": lambda a, t: a.of_yes > t.most("of_yes") - ROUNDING,
    "hint.count.set": is_likeliest_set,
    "hint.count.taken": lambda a, t: (
        all(e.may_be_taken for e in t.asks if e.tenths > a.tenths) and is_safer(a, t)
    ),
    "judge.only": lambda a, t: len(t.asks) == 1,
    "judge.better": lambda a, t: a.ask.kind != t.best.ask.kind and len({e.ask.target for e in t.asks}) == 1,
    "judge.better_from": lambda a, t: a is not t.best,
    "judge.good.sure_set": lambda a, t: a.of_set == 1,
    "judge.good.rule": lambda a, t: t.is_pocket and follows_the_pocket_rule(a, t),
    "judge.good.as_rule": lambda a, t: t.is_pocket and a.of_set >= t.best.of_set,
    "judge.good.no_set_yet": lambda a, t: not t.most("of_set"),
    "judge.good.best_set": lambda a, t: not t.is_pocket and 0 < a.tenths == t.most("tenths"),
    "judge.good.safer": is_safer,
    "judge.fault.heard_set": lambda a, t: t.best.heard == 4 - t.best.pile and a.of_set < 1,
    "judge.fault.sure_no": lambda a, t: not a.of_yes and not a.held,
    "judge.fault.pile": lambda a, t: t.best.pile > a.pile and t.best.of_set > a.of_set,
    "judge.fault.heard": lambda a, t: t.best.heard and t.best.held and not a.heard,
    "judge.fault.set": lambda a, t: not t.is_pocket and t.best.tenths > a.tenths,
    "judge.fault.taken": lambda a, t: t.is_coach and a.risk > t.best.risk,
    "origin.no_cards": lambda a, t: not t.hands[a.ask.target],
    "origin.asked": lambda a, t: any(e.heard and e.held for e in t.asks if e.ask.kind == a.ask.kind),
    "origin.none": lambda a, t: a.heard == a.held == 0,
    "origin.had_none": lambda a, t: a.clue.emptied_by,
    "origin.only_new": lambda a, t: a.held <= a.clue.draws_since > 0,
    "origin.no_clue": lambda a, t: a.heard is None and not a.clue.emptied_by,
    "origin.counted_out": lambda a, t: a.of_yes == bool(a.held),
    "origin.all_ways": lambda a, t: 0 < a.of_yes < 1,
    "origin.yes": lambda a, t: a.of_yes not in (0, 1) or a.of_yes == bool(a.held),
    "origin.pond": lambda a, t: t.view.pond_size and t.most("pile") == 3 and a.of_yes < 1,
    "origin.set": lambda a, t: not t.is_pocket,
    "origin.taken": lambda a, t: a.may_be_taken and a.risk > 0,
    "thought.want": lambda a, t: a.pile,
    "thought.remember": lambda a, t: a.heard and a.held,
    "thought.fish": lambda a, t: t.view.pond_size and not a.of_yes,
    "thought.new_cards": lambda a, t: a.clue.draws_since,
    "thought.find_out": lambda a, t: not a.heard,
}
"""By id. `a` is the ask that is spoken of, and `t` its table."""

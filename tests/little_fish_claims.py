"""What each sentence of the Little Fish coach claims, as a check against the position."""

from dataclasses import dataclass

from fish_classroom.games.little_fish.cards import CUTTLEFISH, score
from fish_classroom.games.little_fish.ladder import call_worths, scales_at
from fish_classroom.games.little_fish.moves import Call, Choice, Flip, Pass, Stop
from fish_classroom.games.little_fish.odds import counted_points
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.little_fish.worth import Factor
from fish_classroom.games.protocol import Level
from tests.little_fish_views import counted, gain, helpful

NAMES = ("Оля", "Тарас", "Мар’яна", "{Max}")


@dataclass
class Said:
    """Where a sentence is said: `made` is her move, and `best` the suggested one."""

    view: View
    level: Level
    made: Choice
    best: Choice

    @property
    def n(self):
        return counted(self.view)

    @property
    def points(self):
        return counted_points(self.view)

    @property
    def totals(self):
        return {Pass(): 0, **{worth.call: worth.total for worth in call_worths(self.view, self.level)}}

    @property
    def rivals(self):
        return [seat for seat in range(len(self.view.catches)) if seat != self.view.seat]

    def lead(self, row=()):
        view = self.view
        theirs = max(view.scores[seat] + score(view.catches[seat]) for seat in self.rivals)
        return view.scores[view.seat] + score(view.catch + row) - theirs

    def tips(self, move, factor=None):
        """The weights, this one among them, make that side of the scales the heavier."""
        weights = dict(scales_at(self.view, self.level).weights)
        side = 1 if move == Flip() else -1
        tilt = self.n.win - self.n.lose + sum(weights.values())
        return (
            self.best == move and weights and side * tilt > 0 and (not factor or side * weights[factor] > 0)
        )

    def calls(self, count, factor=None):
        """That call is the best by the picture, and this factor lies on the calls."""
        factors = {each.factor for worth in call_worths(self.view, self.level) for each in worth.weights}
        is_best = self.best.count == count and self.totals[self.best] == max(self.totals.values())
        return is_best and factors and (not factor or factor in factors)

    def weight_on_best(self, factor):
        return next(dict(w.weights) for w in call_worths(self.view, self.level) if w.call == self.best)[
            factor
        ]

    @property
    def can_come_again(self):
        scoring = [fish for fish in self.view.row if gain(self.view, [fish])]
        return all(
            any(c.species == f.species and c.value >= f.value for c in self.view.unseen) for f in scoring
        )

    @property
    def has_another_turn(self):
        return len(self.view.unseen) > len(self.rivals)

    @property
    def has_cuttlefish(self):
        return CUTTLEFISH in self.view.unseen

    @property
    def is_same_steal(self):
        if self.level is not Level.POCKET:
            return self.totals[self.made] == self.totals[self.best]
        view, made = self.view, self.made
        is_rule = made.count == min(2, max(view.box.die), len(view.catches[made.target]))
        return is_rule and helpful(view, made.target) == helpful(view, self.best.target)


CLAIMS = {
    "pick": lambda s, name: name == NAMES[s.best.target],
    "advice.must_flip": lambda s: s.view.legal == [Flip()],
    "advice.no_risk": lambda s: s.best == Flip() and not s.n.risky,
    "advice.nothing_to_lose": lambda s: s.best == Flip() and not s.n.points,
    "advice.no_safe": lambda s: s.best == Stop() and not s.n.safe,
    "advice.small_row": lambda s: s.best == Flip() and s.n.fish < 4 and s.n.points < 6,
    "advice.many_fish": lambda s, count: s.best == Stop() and s.n.fish == count >= 4 and s.n.risky,
    "advice.many_points": lambda s, count: s.best == Stop() and s.n.points == count >= 6 and s.n.risky,
    "advice.helpful": lambda s, count: s.best.count == count and helpful(s.view, s.best.target),
    "advice.no_help": lambda s: s.best == Pass() and not any(helpful(s.view, seat) for seat in s.rivals),
    "advice.no_face": lambda s: s.best == Pass() and max(s.view.box.die) < 1,
    "advice.more_to_win": lambda s: s.best == Flip() and s.n.win > s.n.lose,
    "advice.more_to_lose": lambda s: s.best == Stop() and s.n.win < s.n.lose,
    "advice.level": lambda s: s.best == Flip() and s.n.win == s.n.lose,
    "advice.call_pays": lambda s, count: s.best.count == count and s.points[s.best] == max(s.points.values()),
    "advice.pass_pays": lambda s: s.best == Pass() and max(s.points.values()) == 0,
    "advice.steal_follows": lambda s: (
        s.tips(Flip(), Factor.STEAL) and s.has_cuttlefish and any(s.view.catches[seat] for seat in s.rivals)
    ),
    "advice.come_again": lambda s: s.tips(Flip(), Factor.FISH) and s.can_come_again,
    "advice.can_wait": lambda s: s.tips(Stop(), Factor.FISH) and s.has_another_turn and s.n.safe,
    "advice.gather_spares": lambda s: s.tips(Flip(), Factor.SPARES) and s.has_cuttlefish,
    "advice.keep_spares": lambda s: s.tips(Stop(), Factor.SPARES) and s.has_cuttlefish,
    "advice.leave_fewer": lambda s: s.tips(Flip(), Factor.DECK),
    "advice.leave_for_later": lambda s: s.tips(Stop(), Factor.DECK) and s.has_another_turn,
    "advice.behind": lambda s: s.tips(Flip(), Factor.STANDING) and s.lead(s.view.row) < 0,
    "advice.ahead": lambda s: s.tips(Stop(), Factor.STANDING) and s.lead() > 0,
    "advice.harm": lambda s, count: s.calls(count) and s.weight_on_best(Factor.HARM) > 0,
    "advice.score_call": lambda s, count: s.calls(count, Factor.STANDING),
    "advice.weights_flip": lambda s: s.tips(Flip()),
    "advice.weights_stop": lambda s: s.tips(Stop()),
    "advice.weights_call": lambda s, count: s.calls(count),
    "advice.weights_pass": lambda s: (
        s.best == Pass() and max(s.totals.values()) == 0 < max(s.points.values())
    ),
    "judge.level": lambda s: s.n.win == s.n.lose and not scales_at(s.view, s.level).weights,
    "judge.no_stake": lambda s: s.n.win == s.n.lose == 0,
    "judge.same_steal": lambda s: s.is_same_steal,
    "judge.counted": lambda s: s.points[s.made] >= s.points[s.best],
    "judge.more_helpful": lambda s, name: (
        name == NAMES[s.best.target] and helpful(s.view, s.best.target) > helpful(s.view, s.made.target)
    ),
    "judge.more_cards": lambda s, count: count > s.made.count and Call(s.made.target, count) in s.view.legal,
    "judge.more_faces": lambda s, count: any(count <= face < s.made.count for face in s.view.box.die),
    "judge.more_points": lambda s, count: s.best.count == count and s.points[s.best] > s.points[s.made],
    "judge.call_loses": lambda s: s.best == Pass() and s.points[s.made] < 0,
    "judge.weighted_call": lambda s, count: s.calls(count) and s.totals[s.best] > s.totals[s.made],
    "judge.weighted_pass": lambda s: s.best == Pass() and s.totals[s.made] < 0,
    "why.fish.right": lambda s: s.n.fish >= 4,
    "why.fish.wrong": lambda s: s.n.fish < 4,
    "why.points.right": lambda s: s.n.points >= 6,
    "why.points.wrong": lambda s: s.n.points < 6,
    "why.no_safe.right": lambda s: not s.n.safe,
    "why.no_safe.wrong": lambda s: s.n.safe,
    "why.scales.right": lambda s: s.n.lose > s.n.win,
    "why.weights.right": lambda s: s.tips(Stop()),
    "why.most_risky.wrong": lambda s: s.n.risky < s.n.safe,
    "why.feeling.wrong": lambda s: s.made == Stop(),
}


def name_of(sentence):
    return sentence.id.removeprefix("little_fish_coach.")


def false_claims(said, sentences):
    return [each for each in sentences if not CLAIMS[name_of(each)](said, **_quoted(each))]


def _quoted(sentence):
    """Advice that quotes no number carries a count of 0."""
    return dict(each for each in sentence.arguments if each != ("count", 0) or ".advice." not in sentence.id)

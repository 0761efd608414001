"""Was an ask a good choice, and was it lucky? The two are judged apart.

Asks differ little, so only two are mistakes: passing over a sure set, and a sure "no" with no need.
"""

from collections.abc import Sequence
from statistics import fmean

from fish_classroom.games.go_fish.events import Given, SetLaid
from fish_classroom.games.go_fish.fullest import best_ask, ranks
from fish_classroom.games.go_fish.known import known
from fish_classroom.games.go_fish.odds import ask_chances, holdings
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.protocol import Event
from fish_classroom.language.message import Message
from fish_classroom.language.names import Names, of_animals
from fish_classroom.teaching.go_fish.reasons import fuller_in_vain, has_several_targets
from fish_classroom.teaching.guidance.coach import Judgement, Luck, Quality

# How much a choice mattered. One card of a four counts for a quarter of a set.
_MISSED_SET = 1.0
_NEEDLESS_NO = 0.5
_ONE_CARD = 1 / SET_SIZE

# Where the words "unlikely" and "likely" begin.
_UNLIKELY = 0.4
_LIKELY = 0.6


def judge(view: View, choice: Ask, names: Names) -> Judgement:
    if len(view.legal) == 1:
        return Judgement(Quality.GOOD, 0, (Message("go_fish_coach.judge.only"),))
    ranked, suggested = ranks(view), best_ask(view)
    chosen, best = ranked[choice], ranked[suggested]
    # A good choice teaches as much as it gained on asking blindly.
    gain = _ONE_CARD * max(chosen.filled - fmean(rank.filled for rank in ranked.values()), 0)
    if _brings_a_set(view, choice):
        return Judgement(Quality.GOOD, gain, (Message("go_fish_coach.judge.sure_set"),))
    if best.filled == SET_SIZE:
        name, wanted = names[suggested.target], of_animals(suggested.kind)
        rest = Message("go_fish_coach.judge.missed_set", name=name, animals=wanted)
        return Judgement(Quality.POOR, _MISSED_SET, (rest, Message("go_fish_coach.judge.take_set")))
    if best.may_get_yes and not chosen.may_get_yes:
        no = Message(
            "go_fish_coach.judge.sure_no", name=names[choice.target], animals=of_animals(choice.kind)
        )
        if _threes_to_fish_for(view):
            return Judgement(Quality.CLOSE, 0, (no, Message("go_fish_coach.judge.pond")))
        return Judgement(Quality.POOR, _NEEDLESS_NO, (no, _better(view, suggested, names)))
    count = Message("go_fish_coach.judge.count", count=chosen.filled)
    if chosen.filled < best.filled:
        loss = _ONE_CARD * (best.filled - chosen.filled)
        return Judgement(Quality.CLOSE, loss, (count, _fuller(view, suggested, names)))
    if fuller_in_vain(view, choice):
        return Judgement(Quality.GOOD, gain, (count, Message("go_fish_coach.judge.fuller_in_vain")))
    return Judgement(Quality.GOOD, gain, (count, Message("go_fish_coach.judge.none_fuller")))


def _better(view: View, ask: Ask, names: Names) -> Message:
    if has_several_targets(view):
        return Message(
            "go_fish_coach.judge.better_from", name=names[ask.target], animals=of_animals(ask.kind)
        )
    return Message("go_fish_coach.judge.better", animals=of_animals(ask.kind))


def _fuller(view: View, ask: Ask, names: Names) -> Message:
    four, wanted = known(view).four(ask.kind), of_animals(ask.kind)
    if four.theirs[ask.target]:
        name, filled = names[ask.target], four.filled(ask.target)
        return Message("go_fish_coach.judge.fuller_with", name=name, animals=wanted, count=filled)
    return Message("go_fish_coach.judge.fuller", animals=wanted, count=four.mine)


def _threes_to_fish_for(view: View) -> list[int]:
    """Her piles of three whose last card may lie in the pond."""
    return [
        kind for kind, pond in known(view).pond.items() if view.hand.count(kind) == SET_SIZE - 1 and max(pond)
    ]


def _brings_a_set(view: View, ask: Ask) -> bool:
    """Whether every "yes" completes her set, and after a "no" every card of the pond would complete one."""
    shares, missing = holdings(view)[ask], SET_SIZE - view.hand.count(ask.kind)
    if any(shares[1:missing]):
        return False
    if not shares[0]:
        return True
    in_pond = {kind for kind in _threes_to_fish_for(view) if min(known(view).pond[kind])}
    rivals = [yes for other, yes in ask_chances(view).items() if other.kind == ask.kind and other != ask]
    if missing == 1 and not any(rivals):
        in_pond.add(ask.kind)
    return len(in_pond) == view.pond_size > 0


def luck(view: View, choice: Ask, events: Sequence[Event]) -> Luck:
    """Good when an unlikely set or "yes" came, and bad when a likely "yes" did not."""
    shares = holdings(view)[choice]
    of_no = shares[0]
    if any(isinstance(event, SetLaid) for event in events):
        # Each pile of three has at most one card in the pond, so the chance of a set is no more than this.
        from_pond = min(len(_threes_to_fish_for(view)) / max(view.pond_size, 1), 1)
        of_set = shares[SET_SIZE - view.hand.count(choice.kind)] + of_no * from_pond
        return Luck.GOOD if of_set < _UNLIKELY else Luck.PLAIN
    if any(isinstance(event, Given) for event in events):
        return Luck.GOOD if 1 - of_no < _UNLIKELY else Luck.PLAIN
    return Luck.BAD if 1 - of_no > _LIKELY else Luck.PLAIN

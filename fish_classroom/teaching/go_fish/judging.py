"""Was an ask a good choice, and was it lucky? The two are judged apart."""

from collections.abc import Sequence
from statistics import fmean

from fish_classroom.games.go_fish.events import Given, SetLaid
from fish_classroom.games.go_fish.ladder import (
    best_ask,
    is_heard_set,
    outlooks,
    pocket_rank,
    without_a_set,
    worths,
)
from fish_classroom.games.go_fish.odds import ask_chances, set_chances
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.protocol import Event, Level
from fish_classroom.language.message import Message
from fish_classroom.language.names import Names, of_animals
from fish_classroom.teaching.go_fish.reasons import has_several_targets
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.coach import Judgement, Luck, Quality

_CLEARLY_FEWER_TENTHS = 2
_AS_GOOD = 0.03
"""In sets."""
_SURE_NO_WEIGHT = 0.2
"""It may cost little, but it is the easiest mistake to see and to mend."""

# Where the words "unlikely" and "likely" begin.
_UNLIKELY = 0.4
_LIKELY = 0.6

_Fault = tuple[Quality, Message]
"""What the suggested ask had that the chosen one lacked."""


def judge(view: View, choice: Ask, names: Names, level: Level) -> Judgement:
    if len(view.legal) == 1:
        return Judgement(Quality.GOOD, 0, (Message("go_fish_coach.judge.only"),))
    best, worth = best_ask(view, level), worths(view, level)
    fault = _fault(view, choice, best, level)
    if fault is None:
        # A good choice teaches as much as it gained on asking blindly.
        gain = max(worth[choice] - fmean(worth.values()), 0)
        return Judgement(Quality.GOOD, gain, (_merit(view, choice, best, level),))
    quality, difference = fault
    loss = max(worth[best] - worth[choice], 0)
    weight = (
        loss / 2 if quality is Quality.CLOSE else loss + _SURE_NO_WEIGHT * (not ask_chances(view)[choice])
    )
    better = (
        Message("go_fish_coach.judge.better_from", name=names[best.target], animals=of_animals(best.kind))
        if has_several_targets(view)
        else Message("go_fish_coach.judge.better", animals=of_animals(best.kind))
    )
    return Judgement(quality, weight, (better, difference))


def _tenths(chance: float) -> int:
    return Chance.about(chance).picture[0]


def _merit(view: View, choice: Ask, best: Ask, level: Level) -> Message:
    of_set = set_chances(view)
    if of_set[choice] == 1:
        return Message("go_fish_coach.judge.good.sure_set")
    if level is Level.POCKET:
        follows = pocket_rank(view, choice) == pocket_rank(view, best)
        return Message("go_fish_coach.judge.good.rule" if follows else "go_fish_coach.judge.good.as_rule")
    if not any(of_set.values()):
        return Message("go_fish_coach.judge.good.no_set_yet")
    if _tenths(of_set[choice]) == _tenths(max(of_set.values())):
        return Message("go_fish_coach.judge.good.best_set")
    return Message("go_fish_coach.judge.good.safer")


def _fault(view: View, choice: Ask, best: Ask, level: Level) -> _Fault | None:
    shown = outlooks(view, level)
    if choice == best or shown[choice].of_set == 1:
        return None
    if is_heard_set(view, best):
        return Quality.POOR, Message("go_fish_coach.judge.fault.heard_set")
    if shown[best].of_yes and not shown[choice].of_yes:
        return Quality.POOR, Message("go_fish_coach.judge.fault.sure_no")
    return (
        _pocket_fault(view, choice, best)
        if level is Level.POCKET
        else _weighed_fault(view, choice, best, level)
    )


def _pocket_fault(view: View, choice: Ask, best: Ask) -> _Fault | None:
    of_set = set_chances(view)
    # To leave the rule is no fault where the rule is no better.
    if pocket_rank(view, choice) == pocket_rank(view, best) or of_set[choice] >= of_set[best]:
        return None
    is_clear = _tenths(of_set[best]) - _tenths(of_set[choice]) >= _CLEARLY_FEWER_TENTHS
    chances = ask_chances(view)
    quality = Quality.POOR if is_clear or not chances[choice] else Quality.CLOSE
    if view.hand.count(best.kind) > view.hand.count(choice.kind):
        return quality, Message("go_fish_coach.judge.fault.pile")
    if not chances[choice]:
        return quality, Message("go_fish_coach.judge.fault.sure_no")
    return quality, Message("go_fish_coach.judge.fault.heard")


def _weighed_fault(view: View, choice: Ask, best: Ask, level: Level) -> _Fault | None:
    shown = outlooks(view, level)
    chosen = shown[choice]
    if (fewer := _tenths(shown[best].of_set) - _tenths(chosen.of_set)) > 0:
        is_clear = fewer >= _CLEARLY_FEWER_TENTHS or not chosen.of_set or not chosen.of_yes
        higher = Message("go_fish_coach.judge.fault.set", chance=Chance.about(shown[best].of_set).count)
        return Quality.POOR if is_clear else Quality.CLOSE, higher
    worth, risk = worths(view, level), without_a_set(view)
    is_worse = chosen.may_be_taken or worth[best] - worth[choice] > _AS_GOOD
    if level is Level.COACH and is_worse and risk[choice] > risk[best]:
        return Quality.CLOSE, Message("go_fish_coach.judge.fault.taken")
    return None


def luck(view: View, choice: Ask, events: Sequence[Event]) -> Luck:
    """Good when the unlikely came, and bad when the likely did not."""
    of_yes, of_set = ask_chances(view)[choice], set_chances(view)[choice]
    if any(isinstance(event, SetLaid) for event in events):
        return Luck.GOOD if of_set < _UNLIKELY else Luck.PLAIN
    given = any(isinstance(event, Given) for event in events)
    if of_set > _LIKELY or (not given and of_yes > _LIKELY):
        return Luck.BAD
    return Luck.GOOD if given and of_yes < _UNLIKELY else Luck.PLAIN

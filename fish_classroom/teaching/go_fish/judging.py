"""Was an ask a good choice, and was it lucky? The two are judged apart."""

from collections.abc import Sequence
from statistics import fmean

from fish_classroom.games.go_fish.advice import Prospect, advise, is_idle, prospects
from fish_classroom.games.go_fish.events import Given, SetLaid
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.protocol import Event, Level
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names, of_animals
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.coach import Judgement, Luck, Quality

# How far an ask's worth, in sets, falls short of the suggested one's.
_AS_GOOD = 0.03
_CLEARLY_WORSE = 0.4
_CLEARLY_WORSE_IF_IDLE = 0.15

# Where the words "unlikely" and "likely" begin.
_UNLIKELY = 0.4
_LIKELY = 0.6


def judge(view: View, choice: Ask, names: Names, level: Level) -> Judgement:
    options = prospects(view)
    if len(options) == 1:
        return Judgement(Quality.GOOD, 0, (Message("go_fish_coach.why.only"),))
    advised = advise(view).choice
    chosen, best = options[choice], options[advised]
    loss, idle = best.worth - chosen.worth, is_idle(view, chosen)
    weight = max(loss, chosen.worth - fmean(option.worth for option in options.values()), 0)
    if loss >= (_CLEARLY_WORSE_IF_IDLE if idle else _CLEARLY_WORSE):
        return Judgement(Quality.POOR, weight, (_fault(chosen, level), _better(advised, best, names, level)))
    if idle:
        return Judgement(Quality.CLOSE, weight, (Message("go_fish_coach.judge.idle"),))
    if loss <= _AS_GOOD:
        return Judgement(Quality.GOOD, weight, _merit(chosen))
    for_set = best.of_set - chosen.of_set >= loss / 2
    edge = (
        Message("go_fish_coach.judge.close_set") if for_set else Message("go_fish_coach.judge.close_exposed")
    )
    return Judgement(Quality.CLOSE, weight, (edge,))


def _merit(chosen: Prospect) -> Sentences:
    if chosen.of_set == 1:
        return (Message("go_fish_coach.judge.sure_set"),)
    return (Message("go_fish_coach.judge.among_best"),)


def _fault(chosen: Prospect, level: Level) -> Message:
    if not chosen.of_cards:
        return Message("go_fish_coach.judge.no_cards")
    if not chosen.of_set:
        return Message("go_fish_coach.judge.no_set")
    if level is Level.WORDS:
        return Message("go_fish_coach.judge.smaller")
    return Message("go_fish_coach.judge.set_chance", chance=Chance.about(chosen.of_set).count)


def _better(ask: Ask, prospect: Prospect, names: Names, level: Level) -> Message:
    name, wanted = names[ask.target], of_animals(ask.kind)
    if prospect.of_set == 1:
        return Message("go_fish_coach.judge.other_sure", name=name, animals=wanted)
    if level is Level.WORDS:
        return Message("go_fish_coach.judge.other_may", name=name, animals=wanted)
    chance = Chance.about(prospect.of_set).count
    return Message("go_fish_coach.judge.other_chance", name=name, animals=wanted, chance=chance)


def luck(view: View, choice: Ask, events: Sequence[Event]) -> Luck:
    """Good when the unlikely came, and bad when the likely did not."""
    options = prospects(view)
    chosen = options[choice]
    given = any(isinstance(event, Given) for event in events)
    if any(isinstance(event, SetLaid) for event in events):
        expected = chosen.of_set if given else chosen.of_set + _set_from_pond(view, choice, options)
        return Luck.GOOD if expected < _UNLIKELY else Luck.PLAIN
    if (chosen.of_set if given else chosen.of_cards) > _LIKELY:
        return Luck.BAD
    return Luck.GOOD if given and chosen.of_cards < _UNLIKELY else Luck.PLAIN


def _set_from_pond(view: View, choice: Ask, options: dict[Ask, Prospect]) -> float:
    """About the chance that the ask is refused and the card drawn completes a set."""
    in_pond = sum(
        (1 - sum(option.of_cards for ask, option in options.items() if ask.kind == kind))
        * (1 if kind == choice.kind else 1 - options[choice].of_cards)
        for kind in set(view.hand)
        if view.hand.count(kind) == SET_SIZE - 1
    )
    return in_pond / view.pond_size

"""Where the chances of one ask come from.

The sizes of the hands and of the pond are left out: answers rule out most cards, so their ratio misleads.
"""

from collections.abc import Iterator

from fish_classroom.games.go_fish.clues import clues_about
from fish_classroom.games.go_fish.ladder import AskOdds, outlooks, without_a_set
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names, of_animals
from fish_classroom.teaching.go_fish.spots import HeardSpot, PileSpot
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.remark import Remark
from fish_classroom.teaching.guidance.spots import DECK, SeatSpot

_ROUNDING = 1e-9


def steps(view: View, ask: Ask, names: Names, level: Level) -> Iterator[Remark]:
    outlook, pile = outlooks(view, level)[ask], frozenset({PileSpot(ask.kind)})
    yield from _clues(view, ask, outlook, names)
    yes = Message("go_fish_coach.origin.yes", chance=Chance.about(outlook.of_yes).count)
    yield Remark((yes,), pile | {SeatSpot(ask.target)})
    if level is Level.POCKET:
        return
    from_answer = outlook.of_yes - without_a_set(view)[ask]
    if outlook.of_set > from_answer + _ROUNDING:
        yield Remark((Message("go_fish_coach.origin.pond"),), pile | {DECK})
    yield Remark(of_set(outlook, level), pile)


def of_set(outlook: AskOdds, level: Level) -> Sentences:
    """What the higher levels add to the chance of a "yes"."""
    if level is Level.POCKET:
        return ()
    chance = Message("go_fish_coach.origin.set", chance=Chance.about(outlook.of_set).count)
    return (chance, Message("go_fish_coach.origin.taken")) if outlook.may_be_taken else (chance,)


def _clues(view: View, ask: Ask, outlook: AskOdds, names: Names) -> Iterator[Remark]:
    clues, name, wanted = clues_about(view, ask.kind), names[ask.target], of_animals(ask.kind)
    clue = clues[ask.target]
    seat, heard = frozenset({SeatSpot(ask.target)}), frozenset({HeardSpot(ask.target)})
    if not view.hand_sizes[ask.target]:
        yield Remark((Message("go_fish_coach.origin.no_cards", name=name),), seat)
    elif clue.at_least:
        yield Remark((Message("go_fish_coach.origin.asked", name=name, animals=wanted),), heard)
    elif clue.has_none:
        yield Remark((Message("go_fish_coach.origin.none", name=name, animals=wanted),), heard)
    elif outlook.of_yes in (0, 1):
        yield Remark((Message("go_fish_coach.origin.counted_out"),), seat)
    else:
        if clue.emptied_by:
            had_none = Message("go_fish_coach.origin.had_none", name=name, animals=wanted)
            yield Remark((had_none, Message("go_fish_coach.origin.only_new")), seat)
        else:
            yield Remark((Message("go_fish_coach.origin.no_clue", name=name, animals=wanted),), seat)
        for other, theirs in enumerate(clues):
            if other != view.seat and theirs.at_least:
                elsewhere = Message("go_fish_coach.origin.asked", name=names[other], animals=wanted)
                yield Remark((elsewhere,), frozenset({HeardSpot(other)}))
        yield Remark((Message("go_fish_coach.origin.all_ways"),))

"""Where the chance of one ask comes from, clue by clue."""

from collections.abc import Iterator

from fish_classroom.games.go_fish.clues import Clue, clues_about
from fish_classroom.games.go_fish.events import Given
from fish_classroom.games.go_fish.odds import ask_chances
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names, counted_animals, of_animals
from fish_classroom.teaching.go_fish.spots import PileSpot
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.coach import Remark
from fish_classroom.teaching.guidance.spots import CHANCES, DECK, SeatSpot


def chance_of(ask: Ask, chance: float, names: Names, level: Level) -> Message:
    told = Chance.about(chance).count
    return Message("go_fish_coach.chance", name=names[ask.target], animals=of_animals(ask.kind), chance=told)


def steps(view: View, ask: Ask, names: Names, level: Level) -> Iterator[Remark]:
    clues = clues_about(view, ask.kind)
    clue, asked = clues[ask.target], frozenset({SeatSpot(ask.target)})
    if not view.hand_sizes[ask.target]:
        yield Remark((Message("go_fish_coach.origin.no_cards", name=names[ask.target]),), asked)
    else:
        yield Remark(_told(clue, ask, names), asked)
        if not clue.at_least and not clue.has_none:
            yield from _count_of_the_rest(view, ask, clues, names)
    yield Remark((chance_of(ask, ask_chances(view)[ask], names, level),), asked | {CHANCES})


def _told(clue: Clue, ask: Ask, names: Names) -> Sentences:
    name = names[ask.target]
    if clue.at_least == 1:
        return (
            Message("go_fish_coach.origin.asked", name=name, animals=of_animals(ask.kind)),
            Message("go_fish_coach.origin.at_least_one"),
        )
    if clue.at_least:
        return (
            Message("go_fish_coach.origin.got", name=name, animals=of_animals(ask.kind)),
            Message("go_fish_coach.origin.at_least", cards=counted_animals(ask.kind, clue.at_least)),
        )
    if not clue.emptied_by:
        return (Message("go_fish_coach.origin.no_clue", name=name, animals=of_animals(ask.kind)),)
    answer = (
        Message("go_fish_coach.origin.gave", name=name, animals=of_animals(ask.kind))
        if isinstance(clue.emptied_by, Given)
        else Message("go_fish_coach.origin.refused", name=name, animals=of_animals(ask.kind))
    )
    if clue.draws_since:
        return answer, Message("go_fish_coach.origin.drew", name=name, count=clue.draws_since)
    return answer, Message("go_fish_coach.origin.drew_none", name=name)


def _count_of_the_rest(view: View, ask: Ask, clues: list[Clue], names: Names) -> Iterator[Remark]:
    held = view.hand.count(ask.kind)
    mine = frozenset({PileSpot(ask.kind)})
    yield Remark(
        (
            Message("go_fish_coach.you_hold", cards=counted_animals(ask.kind, held)),
            Message("go_fish_coach.origin.missing", count=SET_SIZE - held),
        ),
        mine,
    )
    holders = {seat: clue.at_least for seat, clue in enumerate(clues) if seat != view.seat and clue.at_least}
    for seat, count in holders.items():
        other = Message(
            "go_fish_coach.origin.other", name=names[seat], cards=counted_animals(ask.kind, count)
        )
        yield Remark((other,), frozenset({SeatSpot(seat)}))
    if held + sum(holders.values()) == SET_SIZE:
        yield Remark((Message("go_fish_coach.origin.all_found"),), mine)
        return
    unseen = sum(view.hand_sizes) - len(view.hand) + view.pond_size
    yield Remark(
        (
            Message("go_fish_coach.origin.unseen", count=unseen),
            Message("go_fish_coach.origin.share", name=names[ask.target], number=view.hand_sizes[ask.target]),
        ),
        frozenset({DECK, SeatSpot(ask.target)}),
    )
    if ask_chances(view)[ask] in (0, 1):
        yield Remark((Message("go_fish_coach.origin.counted_out"),))
    else:
        yield Remark((Message("go_fish_coach.origin.all_ways"),))

"""Where the chance of one ask comes from: what makes it certain, or the hidden cards to count."""

from collections.abc import Iterator

from fish_classroom.games.go_fish.clues import clue_for
from fish_classroom.games.go_fish.known import known
from fish_classroom.games.go_fish.odds import ask_chances
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.language.message import Message
from fish_classroom.language.names import Names, animals, counted_animals, of_animals
from fish_classroom.teaching.go_fish.hiding import chance_of_yes, hiding
from fish_classroom.teaching.go_fish.spots import AskChanceSpot, FaceDownSpot, KnownSpot
from fish_classroom.teaching.guidance.remark import Remark, says
from fish_classroom.teaching.guidance.spots import DECK, SeatSpot, Spot

_CLEAR_TILT = 0.1
"""A chance that is this far from its plain count is said to be moved by the other clues."""


def steps(view: View, ask: Ask, names: Names) -> Iterator[Remark]:
    chance = ask_chances(view)[ask]
    if chance == 1:
        yield _why_yes(view, ask, names)
    elif chance == 0:
        yield _why_no(view, ask, names)
    else:
        yield from _why_maybe(view, ask, names)


def _counting(view: View, ask: Ask, names: Names) -> Remark:
    """For an ask whose answer is in doubt: the hidden cards, and the asked player's share of them."""
    hidden = hiding(view, ask.kind)
    cards = counted_animals(ask.kind, hidden.cards)
    if hidden.cards == 1:
        among = Message("go_fish_coach.origin.one_hides", cards=cards, count=hidden.among)
    else:
        among = Message("go_fish_coach.origin.several_hide", cards=cards, count=hidden.among)
    holds = Message("go_fish_coach.origin.holds", name=names[ask.target], count=hidden.in_hands[ask.target])
    lit: set[Spot] = {FaceDownSpot(seat, cards) for seat, cards in enumerate(hidden.in_hands) if cards}
    if hidden.in_pond:
        lit.add(DECK)
    return says(among, holds, lit=[*lit, AskChanceSpot(*ask)])


def _why_yes(view: View, ask: Ask, names: Names) -> Remark:
    has = Message("go_fish_coach.origin.has", name=names[ask.target], animals=of_animals(ask.kind))
    if clue_for(view, *ask).at_least:
        why = Message("go_fish_coach.origin.asked")
    elif not view.pond_size and len({each.target for each in view.legal}) == 1:
        why = Message("go_fish_coach.origin.no_other_place")
    else:
        why = Message("go_fish_coach.origin.counted")
    return says(
        has, why, Message("go_fish_coach.origin.sure_yes"), lit=[AskChanceSpot(*ask), KnownSpot(*ask)]
    )


def _why_no(view: View, ask: Ask, names: Names) -> Remark:
    name, four, chance = names[ask.target], known(view).four(ask.kind), AskChanceSpot(*ask)
    lacks = Message("go_fish_coach.origin.lacks", name=name, animals=of_animals(ask.kind))
    counted, no = Message("go_fish_coach.origin.counted"), Message("go_fish_coach.origin.sure_no")
    lit = chance, SeatSpot(ask.target)
    if not view.hand_sizes[ask.target]:
        return says(Message("go_fish_coach.origin.no_cards", name=name), no, lit=lit)
    if clue_for(view, *ask).has_none:
        return says(lacks, Message("go_fish_coach.origin.heard_none"), no, lit=lit)
    if four.mine + four.in_pond == SET_SIZE:
        in_pond = Message("go_fish_coach.origin.in_pond", animals=animals(ask.kind))
        return says(in_pond, counted, no, lit=[chance, DECK])
    return says(lacks, counted, no, lit=lit)


def _why_maybe(view: View, ask: Ask, names: Names) -> Iterator[Remark]:
    hidden, count = hiding(view, ask.kind), _counting(view, ask, names)
    if clue_for(view, *ask).emptied_by:
        yield says(
            Message("go_fish_coach.origin.had_none", name=names[ask.target], animals=of_animals(ask.kind)),
            Message("go_fish_coach.origin.only_new"),
            lit=[AskChanceSpot(*ask), FaceDownSpot(ask.target, hidden.in_hands[ask.target])],
        )
    yield count
    yes = Message("go_fish_coach.origin.yes", chance=chance_of_yes(view, ask).count)
    tilt = ask_chances(view)[ask] - hidden.plain_chance(ask.target)
    if tilt > _CLEAR_TILT:
        yield Remark((Message("go_fish_coach.origin.clues_raise"), yes), count.lit)
    elif tilt < -_CLEAR_TILT:
        yield Remark((Message("go_fish_coach.origin.clues_lower"), yes), count.lit)
    else:
        yield Remark((yes,), count.lit)

"""Why a level suggests its ask, and how the hints lead there."""

from enum import StrEnum, auto

from fish_classroom.games.go_fish.ladder import best_ask, heard_of, is_heard_set, outlooks
from fish_classroom.games.go_fish.odds import ask_chances
from fish_classroom.games.go_fish.rules import Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.language.names import Names, of_animals
from fish_classroom.teaching.go_fish.spots import HeardSpot, PileSpot
from fish_classroom.teaching.guidance.remark import Remark
from fish_classroom.teaching.guidance.spots import SeatSpot, Spot


class Reason(StrEnum):
    ONLY = auto()
    HEARD_SET = auto()
    NOTHING = auto()
    BIGGEST = auto()
    NONE_BIGGER = auto()
    HEARD = auto()
    BIGGER_CROSSED = auto()
    SURE_SET = auto()
    BEST_SET = auto()
    POND_SET = auto()
    BEST_YES = auto()
    SAFER = auto()
    DRAW = auto()


_NAMES_THE_PLAYER = (Reason.HEARD_SET, Reason.HEARD)
_WHAT_TO_COUNT = {
    Reason.ONLY: "kinds",
    Reason.HEARD_SET: "four",
    Reason.NOTHING: "yes",
    Reason.BIGGEST: "piles",
    Reason.NONE_BIGGER: "piles",
    Reason.HEARD: "tick",
    Reason.BIGGER_CROSSED: "no_cross",
    Reason.SURE_SET: "set",
    Reason.BEST_SET: "set",
    Reason.POND_SET: "set",
    Reason.BEST_YES: "yes",
    Reason.SAFER: "taken",
    Reason.DRAW: "taken",
}


def has_several_targets(view: View) -> bool:
    return len({ask.target for ask in view.legal}) > 1


def advice(view: View, names: Names, level: Level) -> Remark:
    ask = best_ask(view, level)
    reason, name, wanted = _reason(view, ask, level), names[ask.target], of_animals(ask.kind)
    lit = frozenset[Spot]({PileSpot(ask.kind), SeatSpot(ask.target)})
    said = Message(f"go_fish_coach.why.{reason}", animals=wanted, name=name)
    if reason in _NAMES_THE_PLAYER:
        return Remark((said,), lit | {HeardSpot(ask.target)})
    whom = (Message("go_fish_coach.whom", name=name),) if has_several_targets(view) else ()
    return Remark((*whom, said), lit)


def hints(view: View, names: Names, level: Level) -> tuple[Remark, Remark, Remark]:
    reason = _reason(view, best_ask(view, level), level)
    lit = piles = frozenset[Spot](map(PileSpot, view.hand))
    if reason in (*_NAMES_THE_PLAYER, Reason.BIGGER_CROSSED):
        heard = frozenset(HeardSpot(ask.target) for ask in view.legal if heard_of(view, ask) is not None)
        look, lit = Remark((Message("go_fish_coach.hint.look.heard"),), heard), piles | heard
    elif reason in (Reason.ONLY, Reason.BIGGEST, Reason.NONE_BIGGER):
        look = Remark((Message("go_fish_coach.hint.look.cards"),), piles)
    else:
        look = Remark((Message("go_fish_coach.hint.look.chances"),), piles)
    move = advice(view, names, level)
    count = Message(f"go_fish_coach.hint.count.{_WHAT_TO_COUNT[reason]}")
    return look, Remark((count,), lit), Remark(move.sentences[-1:], move.lit)


def _reason(view: View, ask: Ask, level: Level) -> Reason:
    if is_heard_set(view, ask):
        return Reason.HEARD_SET
    if len(view.legal) == 1:
        return Reason.ONLY
    return _pocket_reason(view, ask) if level is Level.POCKET else _weighed_reason(view, ask, level)


def _pocket_reason(view: View, ask: Ask) -> Reason:
    if not any(ask_chances(view).values()):
        return Reason.NOTHING
    pile = view.hand.count(ask.kind)
    rival = max((view.hand.count(kind) for kind in view.hand if kind != ask.kind), default=0)
    if pile < rival:
        return Reason.BIGGER_CROSSED
    if heard_of(view, ask):
        return Reason.HEARD
    return Reason.BIGGEST if pile > rival else Reason.NONE_BIGGER


def _weighed_reason(view: View, ask: Ask, level: Level) -> Reason:
    chosen = outlooks(view, level)[ask]
    if ask != best_ask(view, Level.SCALES):
        return Reason.SAFER if chosen.of_yes else Reason.DRAW
    if chosen.of_set == 1:
        return Reason.SURE_SET
    if chosen.of_set:
        return Reason.BEST_SET if chosen.of_yes else Reason.POND_SET
    return Reason.BEST_YES if chosen.of_yes else Reason.NOTHING

"""Why the fullest four is the one that is suggested, and how the hints lead there."""

from collections.abc import Iterator

from fish_classroom.games.go_fish.fullest import best_ask, ranks
from fish_classroom.games.go_fish.known import known
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.language.message import Message
from fish_classroom.language.names import Names, animals, cards, of_animals
from fish_classroom.teaching.go_fish import origin
from fish_classroom.teaching.go_fish.spots import AskChanceSpot, FourSpot, KnownSpot
from fish_classroom.teaching.guidance.remark import Remark, says
from fish_classroom.teaching.guidance.spots import Spot

_CLEARLY_LIKELIER = 0.06
"""Twice the error of an estimate. Asks whose chances are closer are called alike."""


def has_several_targets(view: View) -> bool:
    return len({ask.target for ask in view.legal}) > 1


def fuller_in_vain(view: View, ask: Ask) -> int | None:
    """An animal whose four is fuller than this ask's, but whose other cards all lie in the pond."""
    ranked = ranks(view)
    fullest = max(ranked, key=lambda each: ranked[each].filled)
    return fullest.kind if ranked[fullest].filled > ranked[ask].filled else None


def advice(view: View, names: Names) -> Remark:
    ask = best_ask(view)
    lit: list[Spot] = [AskChanceSpot(*ask)]
    if known(view).four(ask.kind).theirs[ask.target]:
        lit.append(KnownSpot(*ask))
    return says(*_count(view, ask, names), *_among_animals(view, ask), *_whom(view, ask, names), lit=lit)


def hints(view: View, names: Names) -> tuple[Remark, Remark, Remark]:
    ask, fours = best_ask(view), [FourSpot(kind) for kind in set(view.hand)]
    count = [Message("go_fish_coach.hint.count")]
    if fuller_in_vain(view, ask):
        count.append(Message("go_fish_coach.hint.skip_pond"))
    look = says(Message("go_fish_coach.hint.look"), Message("go_fish_coach.hint.places"), lit=fours)
    move = advice(view, names)
    if 0 < ranks(view)[ask].chance < 1:
        counted = origin.counting(view, ask, names)
        reason = *_count(view, ask, names), *_among_animals(view, ask)
        move = Remark((*reason, *counted.sentences), counted.lit)
    return look, says(*count, lit=fours), move


def _is_likelier(chance: float, other: float) -> bool:
    return not other or chance - other > _CLEARLY_LIKELIER


def _count(view: View, ask: Ask, names: Names) -> Iterator[Message]:
    """The ask, and the cards that fill its four."""
    four, name, wanted = known(view).four(ask.kind), names[ask.target], of_animals(ask.kind)
    theirs = four.theirs[ask.target]
    if not theirs:
        yield Message("go_fish_coach.why.own", animals=wanted, count=four.mine)
        return
    yield Message("go_fish_coach.why.ask", animals=wanted)
    if four.filled(ask.target) == SET_SIZE:
        yield Message("go_fish_coach.why.rest", cards=cards(four.mine), name=name)
        yield Message("go_fish_coach.why.set")
    else:
        yield Message("go_fish_coach.why.known", cards=cards(four.mine), name=name, count=theirs)
        yield Message("go_fish_coach.why.together", count=four.filled(ask.target))


def _among_animals(view: View, ask: Ask) -> Iterator[Message]:
    """How its four compares with those of her other animals."""
    ranked = ranks(view)
    best = ranked[ask]
    others = [rank for other, rank in ranked.items() if other.kind != ask.kind]
    if not best.may_get_yes:
        yield Message("go_fish_coach.why.nobody")
        yield Message("go_fish_coach.why.draw")
        return
    if not others:
        yield Message("go_fish_coach.why.one_animal")
        return
    if skipped := fuller_in_vain(view, ask):
        yield Message("go_fish_coach.why.skipped", animals=animals(skipped))
    equals = [rank.chance for rank in others if rank.filled == best.filled]
    if equals and _is_likelier(best.chance, max(equals)):
        yield Message("go_fish_coach.why.likelier")
    elif equals:
        yield Message("go_fish_coach.why.equal")
    elif not skipped and best.filled < SET_SIZE:
        yield Message("go_fish_coach.why.fullest")


def _whom(view: View, ask: Ask, names: Names) -> Iterator[Message]:
    """Which player to ask, where there is a choice and the known cards do not settle it."""
    ranked, name = ranks(view), names[ask.target]
    best = ranked[ask]
    rivals = [rank for other, rank in ranked.items() if other.kind == ask.kind and other != ask]
    if not rivals or (best.chance == 1 and best not in rivals):
        return
    if not best.may_get_yes:
        yield Message("go_fish_coach.whom.any", name=name)
    elif _is_likelier(best.chance, max(rank.chance for rank in rivals)):
        yield Message("go_fish_coach.whom.likeliest", name=name)
    else:
        yield Message("go_fish_coach.whom.equal", name=name)

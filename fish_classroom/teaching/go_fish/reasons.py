"""Why the fullest four is the one that is suggested, and how the hints lead there."""

from collections.abc import Iterator

from fish_classroom.games.go_fish.fullest import best_ask, ranks
from fish_classroom.games.go_fish.known import known
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask
from fish_classroom.games.go_fish.view import View
from fish_classroom.language.message import Message
from fish_classroom.language.names import Names, animals, counted_animals, of_animals
from fish_classroom.teaching.go_fish import origin
from fish_classroom.teaching.go_fish.spots import AskChanceSpot, FourSpot, KnownSpot
from fish_classroom.teaching.guidance.remark import Remark, says
from fish_classroom.teaching.guidance.spots import Spot

_ROUTINE = ("go_fish_coach.why.fullest", "go_fish_coach.why.equal")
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
    why, whom = tuple(_why(view, ask, names)), tuple(_whom(view, ask, names))
    is_routine = not whom and why[-1].id in _ROUTINE and why[0].id == "go_fish_coach.why.ask"
    return Remark((*why, *whom), frozenset(lit), gist=why[0] if is_routine else None)


def hints(view: View, names: Names) -> tuple[Remark, Remark, Remark]:
    ask, fours = best_ask(view), [FourSpot(kind) for kind in set(view.hand)]
    count = [Message("go_fish_coach.hint.count")]
    if fuller_in_vain(view, ask):
        count.append(Message("go_fish_coach.hint.skip_pond"))
    look = says(Message("go_fish_coach.hint.look"), Message("go_fish_coach.hint.places"), lit=fours)
    move = advice(view, names)
    if 0 < ranks(view)[ask].chance < 1:
        counted = next(origin.steps(view, ask, names))
        move = Remark((*move.sentences, *counted.sentences), counted.lit)
    return look, says(*count, lit=fours), move


def _is_likelier(chance: float, other: float) -> bool:
    return not other or chance - other > _CLEARLY_LIKELIER


def _why(view: View, ask: Ask, names: Names) -> Iterator[Message]:
    """Why this animal."""
    ranked, four = ranks(view), known(view).four(ask.kind)
    best, name, wanted = ranked[ask], names[ask.target], of_animals(ask.kind)
    theirs, skipped = four.theirs[ask.target], fuller_in_vain(view, ask)
    equals = [
        rank.chance for each, rank in ranked.items() if each.kind != ask.kind and rank.filled == best.filled
    ]
    is_likeliest = _is_likelier(best.chance, max(equals, default=0))
    if not best.may_get_yes:
        yield Message("go_fish_coach.why.nobody", animals=wanted)
    elif theirs or skipped:
        if best.filled == SET_SIZE:
            yield Message("go_fish_coach.why.rest", animals=wanted, name=name)
        elif theirs:
            yield Message(
                "go_fish_coach.why.known", cards=counted_animals(ask.kind, four.mine), name=name, count=theirs
            )
            yield Message("go_fish_coach.why.together", count=best.filled)
        else:
            yield Message("go_fish_coach.why.ask", animals=wanted)
        if skipped:
            yield Message("go_fish_coach.why.skipped", animals=animals(skipped))
    elif equals:
        yield Message("go_fish_coach.why.ask", animals=wanted)
    elif len(set(view.hand)) == 1:
        yield Message("go_fish_coach.why.one_animal", animals=wanted)
    else:
        yield Message("go_fish_coach.why.ask", animals=wanted)
        yield Message("go_fish_coach.why.fullest", count=four.mine)
    if equals and best.may_get_yes:
        yield Message("go_fish_coach.why.equal")
        if is_likeliest:
            yield Message("go_fish_coach.why.likelier")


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

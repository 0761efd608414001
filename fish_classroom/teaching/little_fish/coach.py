"""The Little Fish coach: chances, advice, hints and verdicts in words."""

from collections.abc import Iterable, Iterator, Sequence

from fish_classroom.games.little_fish.cards import Cards, best_values, score
from fish_classroom.games.little_fish.ladder import (
    ROLLS,
    Weight,
    call_worths,
    helpful_fish,
    pocket_at,
    scales_at,
    suggested,
)
from fish_classroom.games.little_fish.moves import Call, Choice, Flip, Stop
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Event, Level, Skill
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names, fish, points
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.coach import Judgement, Luck
from fish_classroom.teaching.guidance.remark import Remark
from fish_classroom.teaching.guidance.spots import SeatSpot, Spot
from fish_classroom.teaching.little_fish import origins, reasons, thoughts, verdicts
from fish_classroom.teaching.little_fish.boxes import call_chance
from fish_classroom.teaching.little_fish.origins import remark, row_spots
from fish_classroom.teaching.little_fish.spots import (
    COULD_LOSE,
    COULD_WIN,
    RISKY,
    ROW_FISH,
    ROW_POINTS,
    CallChanceSpot,
)


def _listed(cards: Sequence[tuple[int, int]]) -> tuple[Message, ...]:
    return tuple(Message("little_fish_coach.position.card", fish=fish(s), value=v) for s, v in cards)


def _catch(catch: Cards, name: Message | str) -> Message:
    if not catch:
        return Message("little_fish_coach.position.no_catch", name=name)
    best = _listed(sorted(best_values(catch).items()))
    return Message("little_fish_coach.position.catch", name=name, points=points(score(catch)), best=best)


def _weights(weights: Iterable[Weight]) -> Iterator[Message]:
    for factor, amount in weights:
        name = Message(f"little_fish_coach.weight.{factor.name.lower()}")
        yield Message("little_fish_coach.odds.weight", weight=name, points=_signed(amount))


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _flip_odds(view: View, level: Level) -> Iterator[Message]:
    pocket, scales = pocket_at(view), scales_at(view, level)
    yield Message("little_fish_coach.odds.risky", chance=Chance.out_of(pocket.risky, len(view.unseen)).count)
    yield Message("little_fish_coach.odds.row", fish=pocket.fish, points=points(pocket.points))
    if level is not Level.POCKET:
        yield Message("little_fish_coach.odds.scales", win=scales.win, lose=scales.lose)
        yield from _weights(scales.weights)


def _steal_odds(view: View, names: Names, level: Level) -> Iterator[Message]:
    for seat in reasons.targets(view):
        helpful = Chance.out_of(len(helpful_fish(view, seat)), len(view.catches[seat])).count
        yield Message("little_fish_coach.odds.helpful", name=names[seat], chance=helpful)
        for worth in call_worths(view, level):
            if worth.call.target == seat:
                faces = call_chance(view.box, worth.call.count).count
                yield Message("little_fish_coach.odds.faces", count=worth.call.count, chance=faces)
                if level is not Level.POCKET:
                    yield Message("little_fish_coach.odds.rolls", rolls=ROLLS, points=_signed(worth.points))
                    yield from _weights(worth.weights)


def _look_and_count(view: View, level: Level) -> tuple[Remark, Remark]:
    if view.stealing:
        catches = [SeatSpot(seat) for seat in reasons.targets(view)]
        look = remark(Message("little_fish_coach.hint.look_at_catches"), *catches)
        if level is Level.POCKET:
            return look, remark(Message("little_fish_coach.hint.count_helpful"), *catches)
        calls = (CallChanceSpot(call.target, call.count) for call in view.legal if isinstance(call, Call))
        return look, remark(Message("little_fish_coach.hint.compare_calls"), *calls)
    if level is not Level.POCKET:
        return (
            remark(Message("little_fish_coach.hint.look_at_scales"), COULD_WIN, COULD_LOSE),
            remark(Message("little_fish_coach.hint.compare_pans"), COULD_WIN, COULD_LOSE),
        )
    pocket = pocket_at(view)
    if pocket.safe and pocket.risky:
        return (
            remark(Message("little_fish_coach.hint.look_at_row"), *row_spots(view)),
            remark(Message("little_fish_coach.hint.count_row"), ROW_FISH, ROW_POINTS),
        )
    return (
        remark(Message("little_fish_coach.hint.look_at_deck"), RISKY),
        remark(Message("little_fish_coach.hint.count_risky"), RISKY),
    )


class LittleFishCoach:
    def label(self, choice: Choice, names: Names) -> Message:
        if isinstance(choice, Call):
            return Message("little_fish_coach.label.call", count=choice.count, name=names[choice.target])
        if isinstance(choice, Flip):
            return Message("little_fish_coach.label.flip")
        return Message(f"little_fish_coach.label.{'stop' if isinstance(choice, Stop) else 'pass'}")

    def position(self, view: View, names: Names) -> Sentences:
        if view.stealing:
            row = Message("little_fish_coach.position.stealing")
        elif view.row:
            row = Message("little_fish_coach.position.row", cards=_listed(view.row))
        else:
            row = Message("little_fish_coach.position.no_row")
        deck = Message("little_fish_coach.position.deck", count=len(view.unseen))
        return (deck, row, *map(_catch, view.catches, names))

    def odds(self, view: View, names: Names, level: Level) -> Sentences:
        return tuple(_steal_odds(view, names, level) if view.stealing else _flip_odds(view, level))

    def advice(self, view: View, names: Names, level: Level) -> Remark:
        return reasons.advice(view, names, level)

    def hints(self, view: View, names: Names, level: Level) -> tuple[Remark, ...]:
        advice = reasons.advice(view, names, level)
        return (*_look_and_count(view, level), advice) if view.legal[1:] else (advice,)

    def origin(self, view: View, about: Spot, names: Names, level: Level) -> tuple[Remark, ...]:
        return origins.origin(view, about, level)

    def thought(self, view: View, choice: Choice, skill: Skill, names: Names) -> Message:
        return thoughts.thought(view, choice, skill)

    def judge(self, view: View, choice: Choice, names: Names, level: Level) -> Judgement:
        return verdicts.judge(view, choice, names, level)

    def marked(self, view: View, level: Level) -> Choice | None:
        return suggested(view, level)

    def luck(self, view: View, choice: Choice, events: Sequence[Event]) -> Luck:
        return verdicts.luck(view, events)

"""Where each number on the Little Fish table comes from, step by step."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction

from fish_classroom.games.little_fish.cards import best_values
from fish_classroom.games.little_fish.moves import Call
from fish_classroom.games.little_fish.odds import FlipOdds, TwinRisk, call_odds, flip_odds
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.language.names import Names, fish, points
from fish_classroom.teaching.guidance.chance import TRIES, Chance
from fish_classroom.teaching.guidance.coach import Remark
from fish_classroom.teaching.guidance.spots import CHANCES, DECK, RowSpot, SeatSpot, Spot
from fish_classroom.teaching.little_fish.boxes import call_chance
from fish_classroom.teaching.little_fish.spots import (
    CUTTLEFISHES,
    DIE,
    DISCARD,
    FLIP,
    SAFE,
    STOP,
    TWINS,
    CallChanceSpot,
    CallSpot,
    CaughtSpot,
)


def remark(*sentences: Message, lit: Iterable[Spot]) -> Remark:
    return Remark(sentences, frozenset(lit))


def row_spots(view: View, start: int = 0) -> list[Spot]:
    return [RowSpot(place) for place in range(start, len(view.row))]


def card_chance(kind: str, hits: int, odds: FlipOdds, level: Level) -> Message:
    return Message(f"little_fish_coach.chance.{kind}", chance=Chance.out_of(hits, odds.total).count)


def in_tries(mean: Fraction) -> Message:
    return points(round(abs(mean) * TRIES))


def call_yield(mean: Fraction) -> Message:
    if round(mean * TRIES) == 0:
        return Message("little_fish_coach.call.even")
    change = "wins" if mean > 0 else "loses"
    return Message(f"little_fish_coach.call.{change}", tries=TRIES, points=in_tries(mean))


def flip_yield(odds: FlipOdds) -> Message:
    return Message("little_fish_coach.flip.tries", tries=TRIES, points=in_tries(odds.flip_points))


def stop_yield(odds: FlipOdds) -> Message:
    return Message("little_fish_coach.stop.tries", tries=TRIES, points=points(odds.stop_points * TRIES))


def stop_keeps(odds: FlipOdds) -> Message:
    if not odds.stop_points:
        return Message("little_fish_coach.stop.nothing")
    return Message("little_fish_coach.stop.keeps", points=points(odds.stop_points))


def origin(view: View, about: Spot, names: Names, level: Level) -> tuple[Remark, ...]:
    if isinstance(about, CallChanceSpot):
        return tuple(_call(view, Call(about.target, about.count), names, level))
    # A cuttlefish that is the last card leaves a steal to make and no deck to count.
    if not view.unseen:
        return (remark(Message("little_fish_coach.deck.empty"), lit=[DECK]),)
    return tuple(_CARD_TOPICS[about](view, flip_odds(view), level))


def _safe(view: View, odds: FlipOdds, level: Level) -> Iterator[Remark]:
    yield remark(Message("little_fish_coach.deck.size", count=odds.total), lit=[DECK])
    yield remark(
        Message("little_fish_coach.safe.meaning"),
        Message("little_fish_coach.safe.danger", twins=odds.twin, cuttlefish=odds.cuttlefish),
        lit=[TWINS, CUTTLEFISHES, *row_spots(view)],
    )
    yield remark(
        Message("little_fish_coach.safe.rest", total=odds.total, danger=odds.danger, safe=odds.safe),
        card_chance("safe", odds.safe, odds, level),
        lit=[SAFE],
    )


def _twins(view: View, odds: FlipOdds, level: Level) -> Iterator[Remark]:
    if not view.row:
        yield remark(Message("little_fish_coach.twin.no_row"), lit=[TWINS])
        return
    yield remark(Message("little_fish_coach.twin.meaning", count=len(view.box.values)), lit=row_spots(view))
    for place, risk in enumerate(odds.twins):
        if risk.cards_left:
            left = Message("little_fish_coach.twin.left", fish=fish(risk.species), count=risk.cards_left)
            yield remark(left, _twin_cost(risk), lit=row_spots(view, place))
        else:
            gone = Message("little_fish_coach.twin.gone", fish=fish(risk.species))
            yield remark(gone, lit=[RowSpot(place)])
    yield remark(card_chance("twin", odds.twin, odds, level), lit=[TWINS])


def _twin_cost(risk: TwinRisk) -> Message:
    if not risk.lost_points:
        return Message("little_fish_coach.twin.harmless")
    if not risk.spared:
        return Message("little_fish_coach.twin.takes_all", lost=points(risk.lost_points))
    if not risk.spared_points:
        return Message("little_fish_coach.twin.takes", lost=points(risk.lost_points))
    lost, spared = points(risk.lost_points), points(risk.spared_points)
    return Message("little_fish_coach.twin.spares", lost=lost, spared=spared)


def _cuttlefish(view: View, odds: FlipOdds, level: Level) -> Iterator[Remark]:
    out = view.box.cuttlefish - odds.cuttlefish
    yield remark(
        Message("little_fish_coach.cuttlefish.out", all=view.box.cuttlefish, out=out),
        Message("little_fish_coach.cuttlefish.left", all=view.box.cuttlefish, out=out, left=odds.cuttlefish),
        lit=[DISCARD, CUTTLEFISHES],
    )
    if odds.cuttlefish:
        yield remark(Message("little_fish_coach.cuttlefish.takes"), lit=row_spots(view))
    yield remark(card_chance("cuttlefish", odds.cuttlefish, odds, level), lit=[CUTTLEFISHES])


def _stop(view: View, odds: FlipOdds, level: Level) -> Iterator[Remark]:
    if not view.row:
        yield remark(Message("little_fish_coach.stop.no_row"), lit=[DECK])
        return
    yield remark(Message("little_fish_coach.stop.best_counts"), lit=[SeatSpot(view.seat)])
    owned = best_values(view.catch)
    for place, (species, value) in enumerate(view.row):
        name, had = fish(species), owned.get(species, 0)
        if not had:
            adds = Message("little_fish_coach.stop.new", fish=name, points=points(value))
        elif value > had:
            gain = points(value - had)
            adds = Message("little_fish_coach.stop.better", fish=name, value=value, had=had, points=gain)
        else:
            adds = Message("little_fish_coach.stop.owned", fish=name, value=value, had=had)
        yield remark(adds, lit=[RowSpot(place), *([CaughtSpot(view.seat, species)] if had else [])])
    yield remark(stop_keeps(odds), lit=[STOP, *row_spots(view)])


def _flip(view: View, odds: FlipOdds, level: Level) -> Iterator[Remark]:
    yield remark(Message("little_fish_coach.flip.imagine"), lit=[DECK])
    all_points = int(odds.flip_points * odds.total)
    from_twins = sum(risk.cards_left * risk.spared_points for risk in odds.twins)
    if odds.safe:
        safe = Message("little_fish_coach.flip.safe", cards=odds.safe, points=points(all_points - from_twins))
        yield remark(safe, lit=[SAFE])
    if odds.twin:
        twins = Message("little_fish_coach.flip.twins", cards=odds.twin, points=points(from_twins))
        yield remark(twins, lit=[TWINS])
    if odds.cuttlefish:
        yield remark(Message("little_fish_coach.flip.cuttlefish"), lit=[CUTTLEFISHES])
    yield remark(
        Message("little_fish_coach.flip.sum", count=odds.total, points=points(all_points)),
        lit=[CHANCES],
    )
    if view.row:
        yield remark(flip_yield(odds), stop_yield(odds), lit=[FLIP, STOP])
    else:
        yield remark(flip_yield(odds), lit=[FLIP])


def _call(view: View, call: Call, names: Names, level: Level) -> Iterator[Remark]:
    winning = tuple(face for face in view.box.die if face >= call.count)
    yield remark(Message("little_fish_coach.call.die", faces=view.box.die), lit=[DIE])
    yield remark(
        Message("little_fish_coach.call.faces", count=call.count, faces=winning),
        Message(
            "little_fish_coach.chance.call", count=call.count, chance=call_chance(view.box, call.count).count
        ),
        lit=[DIE, CallSpot(call.count)],
    )
    owned, source = best_values(view.catch), view.catches[call.target]
    useful = [card for card in source if card.value > owned.get(card.species, 0)]
    yield remark(
        Message(
            "little_fish_coach.call.useful", name=names[call.target], hits=len(useful), total=len(source)
        ),
        lit=[SeatSpot(call.target), *(CaughtSpot(call.target, card.species) for card in useful)],
    )
    minus = "minus" if view.catch else "minus_harmless"
    yield remark(Message(f"little_fish_coach.call.{minus}"), lit=[DIE, SeatSpot(view.seat)])
    for odds in call_odds(view):
        if odds.call == call:
            yield remark(call_yield(odds.points), lit=[CallSpot(call.count)])


_CARD_TOPICS: dict[Spot, Callable[[View, FlipOdds, Level], Iterator[Remark]]] = {
    SAFE: _safe,
    TWINS: _twins,
    CUTTLEFISHES: _cuttlefish,
    STOP: _stop,
    FLIP: _flip,
}

"""Where each number on the Little Fish table comes from, a sentence at a time."""

from collections.abc import Callable, Iterable, Iterator

from fish_classroom.games.little_fish.cards import best_values
from fish_classroom.games.little_fish.ladder import Weight, call_worths, helpful_fish, scales_at
from fish_classroom.games.little_fish.moves import Call
from fish_classroom.games.little_fish.stakes import row_gains, stakes_at
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.language.names import points
from fish_classroom.teaching.guidance.remark import Remark, says
from fish_classroom.teaching.guidance.spots import DECK, RowSpot, SeatSpot, Spot
from fish_classroom.teaching.little_fish.spots import (
    COULD_LOSE,
    COULD_WIN,
    DIE,
    RISKY,
    ROW_FISH,
    ROW_POINTS,
    STOP,
    TOTALS,
    CallChanceSpot,
    CaughtSpot,
    RiskySpot,
)


def remark(sentence: Message, *lit: Spot) -> Remark:
    return says(sentence, lit=lit)


def row_spots(view: View, start: int = 0) -> list[Spot]:
    return [RowSpot(place) for place in range(start, len(view.row))]


def origin(view: View, about: Spot, level: Level) -> tuple[Remark, ...]:
    if isinstance(about, CallChanceSpot):
        return tuple(_call(view, about, level))
    if isinstance(about, SeatSpot):
        return (_catch(view, about.seat),)
    if isinstance(about, RowSpot) and about.place < len(view.row):
        return (_gain(view, about.place),)
    # A cuttlefish that is the last card leaves a steal to make and no deck to count.
    if not view.unseen:
        return (remark(Message("little_fish_coach.origin.no_deck"), DECK),)
    if isinstance(about, RiskySpot):
        return (_cost(view, about.species),)
    return tuple(_TOPICS.get(about, _risky)(view, level))


def _gain(view: View, place: int) -> Remark:
    species, gain = view.row[place].species, row_gains(view.row, view.catch)[place]
    if species not in best_values(view.catch):
        return remark(Message("little_fish_coach.origin.new_fish", count=gain), RowSpot(place))
    lit = RowSpot(place), CaughtSpot(view.seat, species)
    if gain:
        return remark(Message("little_fish_coach.origin.better_fish", count=gain), *lit)
    return remark(Message("little_fish_coach.origin.owned_fish"), *lit)


def _catch(view: View, seat: int) -> Remark:
    if seat == view.seat:
        return remark(Message("little_fish_coach.origin.best_counts"), SeatSpot(seat))
    helpful = helpful_fish(view, seat)
    if not helpful:
        return remark(Message("little_fish_coach.origin.none_helpful"), SeatSpot(seat))
    lit = (CaughtSpot(seat, card.species) for card in helpful)
    return remark(Message("little_fish_coach.origin.helpful"), SeatSpot(seat), *lit)


def _row_fish(view: View, level: Level) -> Iterator[Remark]:
    yield remark(Message("little_fish_coach.origin.row_fish"), ROW_FISH, *row_spots(view))
    yield remark(Message("little_fish_coach.origin.fish_limit"), ROW_FISH)


def _row_points(view: View, level: Level) -> Iterator[Remark]:
    yield remark(Message("little_fish_coach.origin.row_points"), ROW_POINTS, *row_spots(view))
    if level is Level.POCKET:
        yield remark(Message("little_fish_coach.origin.points_limit"), ROW_POINTS)


def _cost(view: View, species: int) -> Remark:
    """What a risky card would take, lit on the row."""
    gains, spot = row_gains(view.row, view.catch), RiskySpot(species)
    if not view.row:
        return remark(Message("little_fish_coach.origin.no_row_yet"), spot)
    first = next((place for place, card in enumerate(view.row) if card.species == species), 0)
    who, cost = "twin" if species else "cuttlefish", sum(gains[first:])
    if not cost:
        return remark(Message(f"little_fish_coach.origin.{who}_is_free"), spot, *row_spots(view, first))
    sentence = Message(f"little_fish_coach.origin.{who}_costs", points=points(cost))
    return remark(sentence, spot, *row_spots(view, first))


def _risky(view: View, level: Level) -> Iterator[Remark]:
    yield remark(Message("little_fish_coach.origin.all_cards"), RISKY, DECK)
    risky = stakes_at(view).risky
    yield remark(Message(f"little_fish_coach.{'origin.risky' if risky else 'facts.none_risky'}"), RISKY)
    for species in dict.fromkeys(stake.card.species for stake in risky):
        yield _cost(view, species)


def _could_win(view: View, level: Level) -> Iterator[Remark]:
    scales = scales_at(view, level)
    if scales.win:
        yield remark(Message("little_fish_coach.origin.win_sum"), COULD_WIN, TOTALS)
        yield remark(Message("little_fish_coach.origin.win_each"), COULD_WIN, TOTALS)
    else:
        yield remark(Message("little_fish_coach.origin.win_none"), COULD_WIN, TOTALS)
    yield from _weights((weight for weight in scales.weights if weight.points > 0), COULD_WIN)


def _could_lose(view: View, level: Level) -> Iterator[Remark]:
    scales = scales_at(view, level)
    if scales.lose:
        yield remark(Message("little_fish_coach.origin.lose_sum"), COULD_LOSE, TOTALS)
        yield remark(Message("little_fish_coach.origin.lose_each"), COULD_LOSE, TOTALS)
    else:
        yield remark(Message("little_fish_coach.origin.lose_none"), COULD_LOSE, TOTALS)
    yield from _weights((weight for weight in scales.weights if weight.points < 0), COULD_LOSE)


def _call(view: View, spot: CallChanceSpot, level: Level) -> Iterator[Remark]:
    yield remark(Message("little_fish_coach.origin.faces", count=spot.count), spot, DIE)
    if -1 in view.box.die:
        minus = Message(f"little_fish_coach.origin.{'minus' if view.catch else 'minus_harmless'}")
        yield remark(minus, DIE, SeatSpot(view.seat))
    for worth in call_worths(view, level):
        if level is not Level.POCKET and worth.call == Call(spot.target, spot.count):
            yield remark(Message("little_fish_coach.origin.face_beads"), spot)
            yield from _weights(worth.weights, spot)


def _weights(weights: Iterable[Weight], spot: Spot) -> Iterator[Remark]:
    for weight in weights:
        yield remark(Message(f"little_fish_coach.origin.weight.{weight.factor.name.lower()}"), spot)


_TOPICS: dict[Spot, Callable[[View, Level], Iterator[Remark]]] = {
    ROW_FISH: _row_fish,
    ROW_POINTS: _row_points,
    STOP: _row_points,
    RISKY: _risky,
    COULD_WIN: _could_win,
    COULD_LOSE: _could_lose,
}

"""Tells each Little Fish event: what happened, then the rule."""

from fish_classroom.games.little_fish import events
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Cards, best_values
from fish_classroom.games.little_fish.events import Event
from fish_classroom.games.little_fish.rules import ONE_ROUND, Position, twin_place
from fish_classroom.games.protocol import GameEnded
from fish_classroom.language.clips import Sound
from fish_classroom.language.message import YOU, Message, Sentences
from fish_classroom.language.names import Names, fish, points
from fish_classroom.teaching.guidance.presenter import narrate_end
from fish_classroom.teaching.guidance.spots import DECK, Flight, RowSpot, SeatSpot, Spot
from fish_classroom.teaching.guidance.steps import Spoken, Step
from fish_classroom.teaching.little_fish.spots import DIE, DISCARD, FATES, CaughtSpot

_SOUNDS: dict[type, Sound] = {events.Flipped: Sound.FLIP, events.DieRolled: Sound.DIE}
_SECONDS: dict[type, float] = {events.DieRolled: 1.6, events.CatchScored: 2.5}


def narrate(event: events.Event, position: Position, names: Names) -> Step[Position]:
    if isinstance(event, GameEnded):
        why = (
            Message("little_fish.end.one_round")
            if position.target == ONE_ROUND
            else Message("little_fish.end.target", target=position.target)
        )
        return narrate_end(event, position, names, why)

    seat, name = event.seat, names[event.seat]

    def step(
        *sentences: Message,
        lit: tuple[Spot, ...] = (),
        flights: tuple[Flight, ...] = (),
        minor: bool = False,
        leads_on: bool = False,
        rule: str | None = None,
    ) -> Step[Position]:
        return Step(
            event,
            position,
            seat,
            sentences,
            frozenset(lit),
            flights,
            minor,
            leads_on,
            awaits_luck=isinstance(event, events.StealCalled),
            foretold_rule=rule,
            brief=_brief(event, position, names),
            is_of_a_turn=not isinstance(event, events.CatchScored),
            loser=_loser(event),
            spoken=_spoken(event, names),
            seconds=_SECONDS.get(type(event), 0.8) + 0.7 * bool(rule),
            sound=_SOUNDS.get(type(event)),
        )

    match event:
        case events.RoundBegun(rule="first_player"):
            starts = Message("little_fish.youngest_starts", name=name)
            return step(Message("little_fish.shuffled"), starts, lit=(DECK,), leads_on=True)
        case events.RoundBegun():
            tied = position.scores.count(position.scores[seat]) > 1
            starts = Message("little_fish.lowest_tied" if tied else "little_fish.lowest_starts", name=name)
            return step(
                Message("little_fish.new_round", round=position.round + 1), starts, lit=(SeatSpot(seat),)
            )
        case events.Flipped(card=card):
            last = len(position.row) - 1
            flights: tuple[Flight, ...] = (Flight(card, DECK, RowSpot(last)),)
            twin = twin_place(position.row[:-1], card)
            if twin is not None:
                between = "little_fish.twin.both_and_between" if last - twin > 1 else "little_fish.twin.both"
                return step(
                    Message("little_fish.twin.comes", fish=fish(card.species)),
                    Message(between),
                    lit=fates_of(position.row),
                    flights=flights,
                    rule="twin",
                )
            if card == CUTTLEFISH:
                takes = "little_fish.cuttlefish.takes_row" if last else "little_fish.cuttlefish.no_row"

                return step(
                    Message("little_fish.cuttlefish.comes"),
                    Message(takes),
                    lit=fates_of(position.row),
                    flights=flights,
                    rule="cuttlefish",
                )
            told = Message("little_fish.safe" if last else "little_fish.first_fish", fish=fish(card.species))
            return step(told, lit=(RowSpot(last),), flights=flights, leads_on=bool(position.deck))
        case events.LastCardShown():
            sentences = Message("little_fish.last.card"), Message("little_fish.last.in_full")
            return step(*sentences, lit=(DECK,), minor=True)
        case events.RowKept(kept=kept, gained=gained):
            told = (
                Message("little_fish.stops", name=name)
                if event.rule == "stop"
                else Message("little_fish.last.safe")
            )
            return step(told, _growth(gained), lit=_slots(seat, kept), flights=_to_catch(seat, kept))
        case events.TwinFlipped(kept=kept, discarded=discarded, gained=gained):
            flights = (*_to_catch(seat, kept), *_to_discard(discarded, len(kept)))
            if not kept:
                sentences = Message("little_fish.twin.none_spared"), Message("little_fish.turn_ends")
                return step(*sentences, lit=(DISCARD,), flights=flights)
            return step(
                Message("little_fish.twin.spared"), _growth(gained), lit=_slots(seat, kept), flights=flights
            )
        case events.CuttlefishFlipped(discarded=discarded):
            sentences = Message("little_fish.cuttlefish.leaves"), Message("little_fish.cuttlefish.catch_safe")
            return step(*sentences, lit=(DISCARD,), flights=_to_discard(discarded, 0))
        case events.StealPassed(declined=declined):
            told = (
                Message("little_fish.steal.declines", name=name)
                if declined
                else Message("little_fish.steal.nobody")
            )
            return step(told, Message("little_fish.turn_ends"), minor=True)
        case events.StealCalled(target=target, count=count):
            calls = Message("little_fish.steal.calls", name=name, number=count)
            return step(
                calls, Message("little_fish.steal.needs", number=count), lit=(SeatSpot(target),), minor=True
            )
        case events.DieRolled(target=target, cards=cards):
            owner = target if event.rule == "steal_won" else seat
            flights = tuple(Flight(card, SeatSpot(owner), RowSpot(place)) for place, card in enumerate(cards))
            lit = _slots(seat, cards) if event.rule == "steal_won" else fates_of(cards)
            return step(*_roll(event, names), lit=(DIE, *lit), flights=flights)
        case events.CatchScored():
            if not position.catches[seat]:
                return step(Message("little_fish.score.empty", name=name))
            return step(
                Message("little_fish.score.gets", name=name, points=points(event.points)),
                Message("little_fish.score.best_only"),
            )


def _spoken(event: Event, names: Names) -> Spoken | None:
    match event:
        case events.StealCalled(seat=seat, count=count):
            return Spoken(seat, Message("little_fish.brief.calls", number=count))
        case events.DieRolled(rule="steal_won", seat=seat, target=target) if names[target] == YOU:
            return Spoken(seat, Message("little_fish.brief.takes_yours", count=event.count))
    return None


def _loser(event: Event) -> int | None:
    match event:
        case events.DieRolled(rule="steal_won", target=target):
            return target
        case events.DieRolled(seat=seat, cards=cards) if cards:
            return seat
        case events.Flipped(safe=False, seat=seat) | events.TwinFlipped(seat=seat):
            return seat
        case events.CuttlefishFlipped(seat=seat, discarded=discarded) if discarded[1:]:
            return seat
    return None


def _brief(event: Event, position: Position, names: Names) -> Message | None:
    match event:
        case events.RoundBegun(rule=rule):
            return (
                Message("little_fish.brief.new_round")
                if rule == "next_round"
                else Message("little_fish.brief.goal")
            )
        case events.Flipped(safe=True, card=card, seat=seat):
            owned = best_values(position.catches[seat]).get(card.species)
            if not owned or names[seat] != YOU:
                return None
            return Message(
                "little_fish.brief.best_fish" if card.value <= owned else "little_fish.brief.better_fish"
            )
        case events.Flipped(card=card) if card == CUTTLEFISH:
            has_row = bool(position.row[1:])
            return Message("little_fish.brief.cuttlefish" if has_row else "little_fish.brief.lone_cuttlefish")
        case events.Flipped(card=card):
            are_neighbours = position.row[-2].species == card.species
            return Message("little_fish.brief.twins_together" if are_neighbours else "little_fish.brief.twin")
        case events.TwinFlipped(kept=kept) if kept:
            return Message("little_fish.brief.spared", name=names[event.seat])
        case events.RowKept(rule="stop"):
            return Message("little_fish.brief.stops", name=names[event.seat])
        case events.RowKept(rule="last_card"):
            return Message("little_fish.brief.last_card", name=names[event.seat])
        case events.StealCalled(seat=seat) if names[seat] != YOU:
            return Message("little_fish.brief.may_steal", name=names[seat])
        case events.StealPassed(declined=False):
            return Message("little_fish.brief.nobody")

        case events.DieRolled(rule="steal_won"):
            return Message("little_fish.brief.won", name=names[event.seat])
        case events.DieRolled(rule="steal_missed"):
            return Message("little_fish.brief.missed", name=names[event.seat])
        case events.DieRolled(cards=cards):
            return (
                Message("little_fish.brief.minus", name=names[event.seat])
                if cards
                else Message("little_fish.steal.nothing_to_lose")
            )
        case events.CatchScored(seat=0):
            return Message("little_fish.brief.score")
    return None


def _roll(event: events.DieRolled, names: Names) -> Sentences:
    if event.rule == "steal_won":
        return (
            Message("little_fish.steal.won", die=event.die, number=event.count),
            Message("little_fish.steal.takes", name=names[event.seat], count=event.count),
        )
    if event.rule == "steal_missed":
        missed = Message("little_fish.steal.missed", die=event.die, number=event.count)
        return missed, Message("little_fish.steal.nothing")
    loses = "little_fish.steal.loses_one" if event.cards else "little_fish.steal.nothing_to_lose"
    return Message("little_fish.steal.minus"), Message(loses, name=names[event.seat])


def _growth(gained: int) -> Message:
    return Message("little_fish.grows", points=points(gained)) if gained else Message("little_fish.no_growth")


def fates_of(row: Cards) -> tuple[Spot, ...]:
    """What to light so that the row shows which of its fish are kept and which are lost."""
    return FATES, *map(RowSpot, range(len(row)))


def _slots(seat: int, cards: Cards) -> tuple[Spot, ...]:
    return FATES, *(CaughtSpot(seat, card.species) for card in cards)


def _to_catch(seat: int, cards: Cards) -> tuple[Flight, ...]:
    return tuple(
        Flight(card, RowSpot(place), CaughtSpot(seat, card.species)) for place, card in enumerate(cards)
    )


def _to_discard(cards: Cards, first_place: int) -> tuple[Flight, ...]:
    return tuple(Flight(card, RowSpot(place), DISCARD) for place, card in enumerate(cards, first_place))

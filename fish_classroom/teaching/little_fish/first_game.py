"""A new child's first game of Little Fish. Each card is put on top of the deck when it can teach most."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fish_classroom.games.little_fish import events
from fish_classroom.games.little_fish.box import Box
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Card, Cards, best_values, without
from fish_classroom.games.little_fish.game import LittleFish, LittleFishMatch
from fish_classroom.games.little_fish.moves import Call, Choice, Flip
from fish_classroom.games.little_fish.rules import ONE_ROUND, Position
from fish_classroom.games.match import Deal
from fish_classroom.games.protocol import Skill
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.advice import Help
from fish_classroom.teaching.guidance.first_game import CHILD, ROBOT, with_unseen_cards
from fish_classroom.teaching.guidance.remark import Remark, says
from fish_classroom.teaching.guidance.spots import RowSpot, SeatSpot
from fish_classroom.teaching.little_fish.spots import COULD_LOSE, COULD_WIN, RISKY

FIRST_GAME = Deal(LittleFish(Box(6, (1, 3), 2)), ("", ""), ONE_ROUND, seed=4)
"""With this shuffle a child who follows the scales stops once while most cards are safe, and wins."""

_ROW_BEFORE_A_LOSS = {CHILD: 3, ROBOT: 2}
"""A twin waits for a row this long, so that it can spare a fish as well as take one."""


class _Seen(NamedTuple):
    """Which rules have come up, each with real fish."""

    twin: bool
    cuttlefish: bool
    die: bool
    smaller_fish: bool


def _seen(match: LittleFishMatch) -> _Seen:
    happened = [event for event, _ in match.happenings()]
    return _Seen(
        twin=any(isinstance(each, events.TwinFlipped) for each in happened),
        cuttlefish=any(
            isinstance(each, events.CuttlefishFlipped) and each.discarded[1:] for each in happened
        ),
        die=any(isinstance(each, events.DieRolled) for each in happened),
        smaller_fish=any(
            isinstance(event, events.Flipped)
            and event.safe
            and event.seat == CHILD
            and _is_smaller(event.card, position.catches[CHILD])
            for event, position in match.happenings()
        ),
    )


def _is_smaller(card: Card, catch: Cards) -> bool:
    return card != CUTTLEFISH and card.value < best_values(catch).get(card.species, 0)


def _is_cuttlefish_due(position: Position, seen: _Seen) -> bool:
    """The child may decline her steal, and the robot then gets one, since it never declines."""
    if not seen.twin or seen.die or not position.catches[1 - position.turn] or not seen.smaller_fish:
        return False
    return position.turn == ROBOT or not seen.cuttlefish


def _next_card(position: Position, seen: _Seen) -> Card:
    row, deck, catch = position.row, position.deck, position.catches[CHILD]
    in_row = [card.species for card in row]
    safe = [card for card in deck if card != CUTTLEFISH and card.species not in in_row]
    smaller = [card for card in safe if _is_smaller(card, catch)]
    wanted: list[Card] = []
    if not seen.twin and len(row) >= _ROW_BEFORE_A_LOSS[position.turn]:
        wanted += [card for card in deck if card.species == in_row[1]]
    if row and _is_cuttlefish_due(position, seen):
        wanted += [card for card in deck if card == CUTTLEFISH]
    if not seen.smaller_fish and position.turn == CHILD:
        # Her very first fish is a large one, so that a smaller one of its species can follow it later.
        wanted += smaller if catch or row else [card for card in safe if card.value == 3]
    if not all(seen):
        kept_for_her = {card.species for card in (*catch, *(row if position.turn == CHILD else ()))}
        wanted += [card for card in safe if seen.smaller_fish or card.species not in kept_for_her] + safe
    # A cuttlefish on an empty row would take nothing.
    return next(iter([*wanted, *(deck if row else safe), *deck]))


def _stealing(match: LittleFishMatch, help: Help) -> Iterator[Remark]:
    has_had_a_steal = any(turn.before.turn == CHILD and turn.before.stealing for turn in match.turns)
    if not has_had_a_steal and match.position.catches[CHILD]:
        yield says(Message("little_fish.first.steal"), lit=[SeatSpot(ROBOT)])
    if help is Help.ALL:
        yield says(Message("little_fish.first.faces"))


class LittleFishFirstGame:
    deal = FIRST_GAME

    def arranged(self, match: LittleFishMatch, choice: Choice) -> LittleFishMatch:
        position = match.position
        if choice != Flip():
            return match
        card = _next_card(position, _seen(match))
        return with_unseen_cards(match, (card, *without(position.deck, [card])))

    def robot_choice(self, match: LittleFishMatch) -> Choice:
        position, seen = match.position, _seen(match)
        if position.stealing:
            return Call(CHILD, 1)
        is_waiting_for_a_loss = not seen.twin or _is_cuttlefish_due(position, seen)
        return Flip() if is_waiting_for_a_loss else match.computer_choice(Skill.BEGINNER)

    def help_due(self, match: LittleFishMatch) -> Help | None:
        """The risky cards come at her first flip or stop after a loss, and the scales at the one after."""
        if not match.position.row:
            return None
        choices_since_a_loss, has_lost = 0, False
        for turn in match.turns:
            if has_lost and turn.before.turn == CHILD and turn.before.row:
                choices_since_a_loss += 1
            has_lost |= any(
                isinstance(event, events.Flipped) and not event.safe for event, _ in turn.happenings
            )
        if not has_lost:
            return Help.NONE
        return Help.ALL if choices_since_a_loss else Help.CHANCE

    def sort_of_choice(self, match: LittleFishMatch) -> bool:
        return match.position.stealing

    def introduction(self, match: LittleFishMatch, help: Help) -> Sequence[Remark]:
        if match.position.stealing:
            return list(_stealing(match, help))
        if help is Help.NONE:
            return [says(Message("little_fish.first.points"), lit=[RowSpot(0)])]
        if help is Help.CHANCE:
            return [
                says(Message("little_fish.first.deck"), lit=[RISKY]),
                says(Message("little_fish.first.risky"), lit=[RISKY]),
            ]
        return [
            says(Message("little_fish.first.win"), lit=[COULD_WIN]),
            says(Message("little_fish.first.lose"), lit=[COULD_LOSE]),
            says(Message("little_fish.first.needle")),
        ]

"""What Little Fish lessons are written with: facts about the table, rolls, and experiments."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from fish_classroom.games.little_fish import events, rules
from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Card, Cards, score
from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.games.little_fish.moves import Call, Choice, Flip, Steal
from fish_classroom.games.little_fish.odds import FlipOdds, flip_odds
from fish_classroom.games.little_fish.rules import Position
from fish_classroom.games.little_fish.view import View
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.spots import DECK, RowSpot, Spot
from fish_classroom.teaching.lab.trials import Bar, Experiment, Trial, trial
from fish_classroom.teaching.lessons.common import ROBOT, latest
from fish_classroom.teaching.lessons.facts import CHILD, Chances, Dice, Line, Lines, read
from fish_classroom.teaching.lessons.script import Lesson
from fish_classroom.teaching.lessons.tasks import Do
from fish_classroom.teaching.little_fish.boxes import call_chance
from fish_classroom.teaching.little_fish.spots import DIE, CallSpot
from fish_classroom.teaching.little_fish.staging import cards_named

LittleFishLesson = Lesson[Position, Choice, View]

ALL_FACES: Dice[LittleFishMatch] = Dice(Message("lesson_little_fish.all_faces"), STANDARD_BOX.die)
TIPPED = Chances(shows_reason=True)
"""The scales, with nobody holding them."""


def flip(lines: Lines[LittleFishMatch] = (), rule: str | None = None) -> Do[LittleFishMatch]:
    return Do(lines or Message("lesson_little_fish.flip_more"), DECK, arrow=True, rule=rule)


def call(count: int, die: int, picked: str = "", lines: Lines[LittleFishMatch] = ()) -> Do[LittleFishMatch]:
    """A call with its staged roll. `picked` names the cards that the blind pick finds."""
    usual = Message("lesson_little_fish.call", cards=cards(count))
    luck = Steal(Call(ROBOT, count), die, cards_named(picked))
    too_soon = Message("lesson_little_fish.call_first")
    return Do(lines or usual, CallSpot(count), arrow=True, luck=luck, wrong={DIE: too_soon})


def roll(match: LittleFishMatch) -> events.DieRolled:
    return latest(match, events.DieRolled)


ROLLED: Dice[LittleFishMatch] = Dice(
    Message("lesson_little_fish.read.caption"), lambda match: (roll(match).die,)
)
"""The die alone, so that a question can ask what it does."""


def taken_by_twin(match: LittleFishMatch) -> list[Spot]:
    twin = latest(match, events.TwinFlipped)
    return [RowSpot(place) for place, _ in enumerate(twin.discarded, len(twin.kept))]


def spared_by_twin(match: LittleFishMatch) -> list[Spot]:
    return [RowSpot(place) for place, _ in enumerate(latest(match, events.TwinFlipped).kept)]


def faces_that_win(count: int) -> list[Spot]:
    return [RowSpot(place) for place, face in enumerate(STANDARD_BOX.die) if face >= count]


def catch(match: LittleFishMatch) -> Cards:
    return tuple(sorted(match.position.catches[CHILD]))


def catch_score(match: LittleFishMatch) -> int:
    return score(catch(match))


def odds(match: LittleFishMatch) -> FlipOdds:
    return flip_odds(match.view)


def danger(match: LittleFishMatch) -> Chance:
    return Chance.out_of(odds(match).danger, odds(match).total)


def cuttlefish_chance(match: LittleFishMatch) -> Chance:
    return Chance.out_of(odds(match).cuttlefish, odds(match).total)


def _flips(match: LittleFishMatch, luck: Random) -> Iterator[tuple[Card, bool]]:
    """Each time the deck is shuffled, and its top card is played by the rules."""
    deck = sorted(match.position.deck)
    while True:
        luck.shuffle(deck)
        flipped = match.game.play(replace(match.position, deck=tuple(deck)), Flip(), match.deal.deck)[0].event
        assert isinstance(flipped, events.Flipped)
        yield flipped.card, flipped.safe


def _flipping(
    label: Line[LittleFishMatch],
    hits: Callable[[Card, bool], bool],
    chance: Callable[[LittleFishMatch], Chance],
    moves_ago: int,
) -> Callable[[LittleFishMatch], Experiment]:
    def experiment(match: LittleFishMatch) -> Experiment:
        then = match.before(len(match.turns) - moves_ago)

        def trials(luck: Random) -> Iterator[Trial]:
            return (trial(hits(card, safe), card) for card, safe in _flips(then, luck))

        return Experiment((Bar(read(label, match), chance(then)),), trials)

    return experiment


def flipping_danger(
    label: Line[LittleFishMatch], moves_ago: int = 0
) -> Callable[[LittleFishMatch], Experiment]:
    return _flipping(label, lambda _, safe: not safe, danger, moves_ago)


def flipping_cuttlefish(
    label: Line[LittleFishMatch], moves_ago: int = 0
) -> Callable[[LittleFishMatch], Experiment]:
    return _flipping(label, lambda card, _: card == CUTTLEFISH, cuttlefish_chance, moves_ago)


def calling(count: int) -> Callable[[LittleFishMatch], Experiment]:
    def experiment(match: LittleFishMatch) -> Experiment:
        def trials(luck: Random) -> Iterator[Trial]:
            while True:
                steal = rules.roll(match.position, Call(ROBOT, count), luck)
                yield trial(steal.die >= count, die=steal.die)

        label, chance = Message("lesson_chance.call.label", number=count), call_chance(STANDARD_BOX, count)
        faces = tuple(face for face in STANDARD_BOX.die if face >= count)
        return Experiment((Bar(label, chance, count, faces=faces),), trials)

    return experiment


def rolling(
    label: Line[LittleFishMatch], face: int, just_after: bool
) -> Callable[[LittleFishMatch], Experiment]:
    """Rolls that come straight after this face, or else straight after any other."""

    def trials(luck: Random) -> Iterator[Trial]:
        while True:
            before, die = luck.choice(STANDARD_BOX.die), luck.choice(STANDARD_BOX.die)
            if (before == face) == just_after:
                yield trial(die == face, die=die)

    chance = Chance.out_of(STANDARD_BOX.die.count(face), len(STANDARD_BOX.die))
    faces = tuple(each for each in STANDARD_BOX.die if each == face)
    return lambda match: Experiment((Bar(read(label, match), chance, faces=faces),), trials)

"""What Little Fish lessons are written with: facts about the table, rolls, and experiments."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from fish_classroom.games.little_fish import events
from fish_classroom.games.little_fish.cards import CUTTLEFISH, DIE_FACES, Card, Cards, score
from fish_classroom.games.little_fish.moves import Call, Flip, Steal
from fish_classroom.games.little_fish.odds import FlipOdds, flip_odds
from fish_classroom.games.match import Match
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards
from fish_classroom.teaching.guidance import spots
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.lessons.questions import ROBOT, latest
from fish_classroom.teaching.lessons.script import (
    CHILD,
    Answer,
    Choose,
    Dice,
    Do,
    Experiment,
    Line,
    Lines,
    Outcome,
    PauseAfter,
    read,
)
from fish_classroom.teaching.little_fish.origins import call_chance
from fish_classroom.teaching.little_fish.staging import cards_named

ALL_FACES = Dice(Message("lesson_little_fish.all_faces"), DIE_FACES)


def flip(lines: Lines = (), arrow: bool = False) -> Do:
    return Do(lines or Message("lesson_little_fish.flip_more"), spots.FLIP, arrow=arrow)


def call(count: int, die: int, picked: str = "", lines: Lines = (), arrow: bool = False) -> Do:
    """A call with its staged roll. `picked` names the cards that the blind pick finds."""
    usual = Message("lesson_little_fish.call", cards=cards(count))
    luck = Steal(Call(ROBOT, count), die, cards_named(picked))
    return Do(lines or usual, spots.call(count), arrow=arrow, luck=luck)


def read_the_die(why: Line) -> tuple[PauseAfter, Choose]:
    """Shows the roll alone, and asks what it does."""

    def roll(match: Match) -> events.DieRolled:
        rolled: events.DieRolled = latest(match, events.DieRolled)
        return rolled

    def question(match: Match) -> Message:
        return Message("lesson_little_fish.read.ask", number=roll(match).count)

    def explained(result: str, otherwise: str) -> Line:
        def line(match: Match) -> Message:
            if roll(match).rule == result or roll(match).die < 0:
                return read(why, match)
            return Message(otherwise, die=roll(match).die, number=roll(match).count)

        return line

    answers = tuple(
        Answer(result, explained(result, otherwise), Message(label))
        for result, otherwise, label in (
            ("steal_won", "lesson_little_fish.read.too_low", "lesson_little_fish.read.take"),
            ("steal_missed", "lesson_little_fish.read.enough", "lesson_little_fish.read.nothing"),
            ("steal_minus", "lesson_little_fish.read.only_minus", "lesson_little_fish.read.lose"),
        )
    )

    def rule(match: Match) -> str:
        return roll(match).rule

    die = Dice(Message("lesson_little_fish.read.caption"), lambda match: (roll(match).die,))
    return PauseAfter(events.StealCalled), Choose(question, rule, answers, show=die, rule=rule)


def taken_by_twin(match: Match) -> list[str]:
    twin: events.TwinFlipped = latest(match, events.TwinFlipped)
    return [spots.row(place) for place, _ in enumerate(twin.discarded, len(twin.kept))]


def spared_by_twin(match: Match) -> list[str]:
    return [spots.row(place) for place, _ in enumerate(latest(match, events.TwinFlipped).kept)]


def faces_that_win(count: int) -> list[str]:
    return [spots.row(place) for place, face in enumerate(DIE_FACES) if face >= count]


def catch(match: Match) -> Cards:
    return tuple(sorted(match.position.catches[CHILD]))


def catch_score(match: Match) -> int:
    return score(catch(match))


def deck_size(match: Match) -> int:
    return len(match.position.deck)


def odds(match: Match) -> FlipOdds:
    return flip_odds(match.view)


def danger(match: Match) -> Chance:
    return Chance.out_of(odds(match).danger, odds(match).total)


def cuttlefish_chance(match: Match) -> Chance:
    return Chance.out_of(odds(match).cuttlefish, odds(match).total)


def _flips(match: Match, luck: Random) -> Iterator[tuple[Card, bool]]:
    """Each time the deck is shuffled, and its top card is played by the rules."""
    deck = sorted(match.position.deck)
    while True:
        luck.shuffle(deck)
        flipped = match.game.play(replace(match.position, deck=tuple(deck)), Flip(), match.deal.deck)[0].event
        yield flipped.card, flipped.safe


def _flipping(
    label: Line, hits: Callable[[Card, bool], bool], chance: Callable[[Match], Chance], moves_ago: int
) -> Experiment:
    def then(match: Match) -> Match:
        return match.before(len(match.turns) - moves_ago)

    def trials(match: Match, luck: Random) -> Iterator[Outcome]:
        return (Outcome(hits(card, safe), card) for card, safe in _flips(then(match), luck))

    return Experiment(label, trials, lambda match: chance(then(match)))


def flipping_danger(label: Line, moves_ago: int = 0) -> Experiment:
    return _flipping(label, lambda _, safe: not safe, danger, moves_ago)


def flipping_cuttlefish(label: Line, moves_ago: int = 0) -> Experiment:
    return _flipping(label, lambda card, _: card == CUTTLEFISH, cuttlefish_chance, moves_ago)


def calling(count: int) -> Experiment:
    def trials(match: Match, luck: Random) -> Iterator[Outcome]:
        while True:
            steal = match.game.resolve(match.position, Call(ROBOT, count), luck)
            yield Outcome(steal.die >= count, die=steal.die)

    label = Message("lesson_chance.call.label", number=count)
    return Experiment(label, trials, lambda _: call_chance(count), cards_won=count)


def rolling(label: Line, face: int, just_after: bool) -> Experiment:
    """Rolls that come straight after this face, or else straight after any other."""

    def trials(match: Match, luck: Random) -> Iterator[Outcome]:
        while True:
            before, die = luck.choice(DIE_FACES), luck.choice(DIE_FACES)
            if (before == face) == just_after:
                yield Outcome(die == face, die=die)

    return Experiment(label, trials, lambda _: Chance.out_of(DIE_FACES.count(face), len(DIE_FACES)))

"""What Go Fish lessons are written with: staged deals, the child's ask, and experiments."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from random import Random

from fish_classroom.games.go_fish.game import GoFishMatch
from fish_classroom.games.go_fish.odds import ask_chances, sample_hands_with_pauses
from fish_classroom.games.go_fish.rules import MOST_KINDS, Ask, Position, fresh_deck
from fish_classroom.games.go_fish.view import View
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.registry import GO_FISH
from fish_classroom.language.message import Message
from fish_classroom.language.names import of_animals
from fish_classroom.teaching.go_fish.spots import AskSpot, PileSpot
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.guidance.spots import SeatSpot, Spot
from fish_classroom.teaching.lab.trials import Bar, Experiment, Trial, drawn_from, trial
from fish_classroom.teaching.lessons.common import robot
from fish_classroom.teaching.lessons.facts import CHILD, Line, Lines, read
from fish_classroom.teaching.lessons.script import Lesson, Stage
from fish_classroom.teaching.lessons.tasks import Do

GoFishLesson = Lesson[Position, Ask, View]

CAT, DOG, BUNNY, HEDGEHOG, FROG, OWL, TURTLE, FOX, DUCK, HAMSTER, BUTTERFLY, SNAIL, ELEPHANT = range(1, 14)


def deal(
    *hands: Sequence[int],
    pond: Sequence[int] = (),
    first: int = CHILD,
    kinds: int = MOST_KINDS,
    asks: Sequence[tuple[int, int]] = (),
    told: bool = False,
) -> Stage[GoFishMatch]:
    """`pond` is its top. `asks`, each a seat and an animal, are played before the child looks."""

    def match() -> GoFishMatch:
        top = [card for cards in (*hands, pond) for card in cards]
        deck = (*top, *(Counter(fresh_deck(kinds)) - Counter(top)).elements())
        staged = Deal(GO_FISH, ("",) * len(hands), kinds, 0, first, (deck,))
        return Match.replay(staged, (Ask(*ask) for ask in asks))

    return Stage(match, told)


def pick(
    kind: int,
    lines: Lines[GoFishMatch] = (),
    wrong: Mapping[Spot, Line[GoFishMatch]] | None = None,
    rule: str | None = None,
) -> Do[GoFishMatch]:
    """A touch on an animal. With one player to ask, it is the whole ask. With `wrong`, she must find it."""
    usual = Message("lesson_go_fish.pick", animals=of_animals(kind))
    return Do(lines or usual, PileSpot(kind), arrow=not wrong, wrong=wrong or {}, rule=rule)


def ask_seat(seat: int, kind: int) -> Do[GoFishMatch]:
    """The second half of an ask, with several players."""
    line = Message("lesson_go_fish.ask_seat", name=robot(seat), animals=of_animals(kind))
    return Do(line, AskSpot(seat), lit=(SeatSpot(seat),), arrow=True)


def hand(match: GoFishMatch) -> tuple[int, ...]:
    return match.position.hands[CHILD]


def hand_size(match: GoFishMatch) -> int:
    return len(hand(match))


def drawing_from_hand(
    label: Line[GoFishMatch], kinds: Collection[int]
) -> Callable[[GoFishMatch], Experiment]:
    """One of the child's cards is picked blind, and put back."""

    def experiment(match: GoFishMatch) -> Experiment:
        cards = [trial(card in kinds, card) for card in hand(match)]
        only = min(kinds) if len(kinds) == 1 else None
        bar = Bar(read(label, match), chance_in_hand(kinds)(match), card=only)
        return Experiment((bar,), partial(drawn_from, cards))

    return experiment


def chance_in_hand(kinds: Collection[int]) -> Callable[[GoFishMatch], Chance]:
    return lambda match: Chance.out_of(sum(card in kinds for card in hand(match)), hand_size(match))


def holding(label: Line[GoFishMatch], seat: int, kind: int) -> Callable[[GoFishMatch], Experiment]:
    """The unseen cards are dealt afresh, in any way that fits what the child has seen."""

    def experiment(match: GoFishMatch) -> Experiment:
        view = match.view_from(CHILD)

        def trials(luck: Random) -> Iterator[Trial | None]:
            deals = sample_hands_with_pauses(view, luck)
            return (trial(kind in hands[seat]) if hands else None for hands in deals)

        return Experiment(
            (Bar(read(label, match), Chance.about(ask_chances(view)[Ask(seat, kind)]), card=kind),), trials
        )

    return experiment

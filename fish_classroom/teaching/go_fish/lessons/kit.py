"""What Go Fish lessons are written with: staged deals, the child's ask, and experiments."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from random import Random

from fish_classroom.games.go_fish.odds import ask_chances, sample_hands
from fish_classroom.games.go_fish.rules import MOST_KINDS, Ask, fresh_deck
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.registry import GO_FISH
from fish_classroom.language.message import Message
from fish_classroom.language.names import of_animals
from fish_classroom.teaching.go_fish.narration import question
from fish_classroom.teaching.guidance import spots
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.lessons.questions import ROBOT, robot
from fish_classroom.teaching.lessons.script import CHILD, Do, Experiment, Line, Lines, Outcome, Stage

CAT, DOG, BUNNY, HEDGEHOG, FROG, OWL, TURTLE, FOX, DUCK, HAMSTER, BUTTERFLY, SNAIL, ELEPHANT = range(1, 14)


def deal(
    *hands: Sequence[int],
    pond: Sequence[int] = (),
    first: int = CHILD,
    kinds: int = MOST_KINDS,
    asks: Sequence[tuple[int, int]] = (),
    told: bool = False,
) -> Stage:
    """`pond` is its top. `asks`, each a seat and an animal, are played before the child looks."""

    def match() -> Match:
        top = [card for cards in (*hands, pond) for card in cards]
        deck = (*top, *(Counter(fresh_deck(kinds)) - Counter(top)).elements())
        staged = Deal(GO_FISH, ("",) * len(hands), kinds, 0, first, (deck,))
        return Match.replay(staged, (Ask(*ask) for ask in asks))

    return Stage(match, told)


def pick(kind: int, lines: Lines = (), arrow: bool = False, wrong: Mapping[str, Line] | None = None) -> Do:
    """The first half of an ask."""
    usual = Message("lesson_go_fish.pick", animals=of_animals(kind))
    return Do(lines or usual, spots.pile(kind), arrow=arrow, wrong=wrong or {})


def ask(
    kind: int, lines: Lines = (), arrow: bool = False, wrong: Mapping[str, Line] | None = None
) -> tuple[Do, Do]:
    """Both halves of an ask, with one Robot at the table."""
    press = question(kind), Message("lesson_go_fish.press_ask")
    return pick(kind, lines, arrow, wrong), Do(press, spots.ask(ROBOT), arrow=arrow)


def ask_seat(seat: int, kind: int) -> Do:
    """The second half, with several."""
    return Do((question(kind), Message("lesson_go_fish.ask_seat", name=robot(seat))), spots.ask(seat))


def hand(match: Match) -> tuple[int, ...]:
    return tuple(match.position.hands[CHILD])


def hand_size(match: Match) -> int:
    return len(hand(match))


def drawing_from_hand(label: Line, kinds: Collection[int]) -> Experiment:
    """One of the child's cards is picked blind, and put back."""

    def trials(match: Match, luck: Random) -> Iterator[Outcome]:
        while True:
            card = luck.choice(hand(match))
            yield Outcome(card in kinds, card)

    return Experiment(label, trials, chance_in_hand(kinds))


def chance_in_hand(kinds: Collection[int]) -> Callable[[Match], Chance]:
    return lambda match: Chance.out_of(sum(card in kinds for card in hand(match)), hand_size(match))


def holding(label: Line, seat: int, kind: int) -> Experiment:
    """The unseen cards are dealt afresh, in any way that fits what the child has seen."""

    def trials(match: Match, luck: Random) -> Iterator[Outcome]:
        return (Outcome(kind in hands[seat]) for hands in sample_hands(match.view_from(CHILD), luck))

    def chance(match: Match) -> Chance:
        return Chance.about(ask_chances(match.view_from(CHILD))[Ask(seat, kind)])

    return Experiment(label, trials, chance)

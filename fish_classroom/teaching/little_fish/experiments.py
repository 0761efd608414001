"""The experiments of Little Fish: the next flip, the die, and a race of the ways to decide."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, count
from random import Random

from fish_classroom.games.little_fish.box import QUICK_BOX, Box
from fish_classroom.games.little_fish.cards import CUTTLEFISH, Card
from fish_classroom.games.little_fish.moves import HIGHEST_CALL, Call
from fish_classroom.games.little_fish.odds import flip_odds
from fish_classroom.games.little_fish.rules import ONE_ROUND, twin_place
from fish_classroom.games.little_fish.simulation import most_cards_are_safe, positions, rung, stop_at
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.games.registry import LITTLE_FISH
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.lab.inquiry import Inquiry, Preset, settling
from fish_classroom.teaching.lab.trials import Bar, Experiment, Run, Trial, drawn_from
from fish_classroom.teaching.little_fish.aids import DieFaces, NextFlip, Rival
from fish_classroom.teaching.little_fish.boxes import call_chance
from fish_classroom.teaching.little_fish.desk import ROW, Desk

RISKY_BAR, SAFE_BAR = range(2)
MOST_SAFE, POCKET, SCALES, COACH = range(4)
"""The bars of the race."""
CALLS = range(1, HIGHEST_CALL + 1)
RIVAL_STOPS_AT = 2
"""Of the robots that were tried, this one sets the tempting rule furthest apart."""
_ROW = (Card(1, 2), Card(4, 3), Card(8, 1), Card(3, 4), Card(6, 2))
_SPARE_SPECIES = 5


def inquiry_at(view: View, names: Names, selected: int | None) -> Inquiry | None:
    """`selected` is the opponent to steal from."""
    if view.stealing:
        calls = [call for call in view.legal if isinstance(call, Call) and selected in (None, call.target)]
        return die(view.box, max((call.count for call in calls), default=HIGHEST_CALL))
    return next_flip(view) if view.unseen else None


def next_flip(view: View) -> Inquiry:
    def flipped(card: Card) -> Trial:
        is_risky = card == CUTTLEFISH or twin_place(view.row, card) is not None
        return Trial((RISKY_BAR if is_risky else SAFE_BAR,), card)

    odds = flip_odds(view)
    bars = (
        Bar(Message("lab.flip.risky"), Chance.out_of(odds.danger, odds.total)),
        Bar(Message("lab.flip.safe"), Chance.out_of(odds.safe, odds.total)),
    )
    opening = Message("lab.flip.trial"), Message("lab.flip.guess")
    # The top card of a shuffled deck is any one of its cards, each as likely as the next.
    experiment = Experiment(bars, partial(drawn_from, [flipped(card) for card in view.unseen]))
    return Inquiry(LITTLE_FISH.name, "flip", opening, experiment, RISKY_BAR, settling, NextFlip(view))


def die(box: Box, highest_allowed: int = HIGHEST_CALL) -> Inquiry:
    """Each roll is tried against all three calls."""
    faces = [Trial(tuple(call - 1 for call in CALLS if face >= call), die=face) for face in box.die]
    bars = tuple(Bar(Message("lab.die.call", number=call), call_chance(box, call), call) for call in CALLS)
    capped = (Message("lab.die.capped", number=highest_allowed),) if highest_allowed < HIGHEST_CALL else ()
    opening = Message("lab.die.trial"), *capped, Message("lab.die.guess")
    experiment = Experiment(bars, partial(drawn_from, faces))
    return Inquiry(
        LITTLE_FISH.name, "die", opening, experiment, None, lambda _: (_die_moral(box),), DieFaces(box.die)
    )


def _die_moral(box: Box) -> Message:
    won = {call: call * box.winning_faces(call) for call in CALLS}
    best = tuple(call for call in CALLS if won[call] == max(won.values()))
    if not won[best[0]]:
        return Message("lab.die.hopeless")
    return Message("lab.die.level", numbers=best) if best[1:] else Message("lab.die.best", number=best[0])


def race() -> Inquiry:
    """A trial is a round of the quick box for each racer, against one robot, with one shuffle and seat."""
    racers, robot = (most_cards_are_safe, *map(rung, Level)), stop_at(RIVAL_STOPS_AT)

    def trials(luck: Random) -> Iterator[Trial | None]:
        for number in count():
            seed, seat = luck.getrandbits(64), number % 2
            wins, scores = [], []
            for bar, racer in enumerate(racers):
                for position in positions(
                    (robot, racer) if seat else (racer, robot), ONE_ROUND, seed, QUICK_BOX
                ):
                    if position.winners:
                        scores.append((position.scores[seat], position.scores[1 - seat]))
                    if position.winners == (seat,):
                        wins.append(bar)
                    yield None
            yield Trial(tuple(wins), scores=scores)

    bars = (
        Bar(Message("lab.race.most_safe"), None, glyph="flip"),
        *(Bar(Message(f"ui.level.{level}"), None, glyph=level.value) for level in Level),
    )
    opening = Message("lab.race.tempting"), Message("lab.race.guess")
    experiment, sizes = Experiment(bars, trials), (1, 10, 100, 1000)
    return Inquiry(LITTLE_FISH.name, "race", opening, experiment, None, _race_moral, Rival(), sizes)


def _race_moral(run: Run) -> Sentences:
    """Says only what these trials show, though it be less than we know."""
    if all(run.steps(higher, lower) for lower, higher in combinations(range(len(run.bars)), 2)):
        return (Message("lab.race.ladder"),)
    better = [bar for bar in run.ranking if run.steps(bar, MOST_SAFE)]
    if not better:
        return (Message("lab.race.more"),)
    if len(better) == len(Level):
        loses = Message("lab.race.loses_to_all")
    else:
        loses = Message("lab.race.loses_to", winner=run.bars[better[0]].label)
    if run.steps(SCALES, POCKET) or run.steps(POCKET, SCALES):
        return (loses,)
    return loses, Message("lab.race.middle_close")


def _nearest(card: Card, box: Box) -> Card:
    species = card.species if card.species in box.all_species else _SPARE_SPECIES
    return Card(species, min(box.values, key=lambda value: abs(value - card.value)))


def _flip(name: str, fish: int) -> Preset:
    def build(settings: Settings) -> Inquiry:
        row = tuple(_nearest(card, settings.box) for card in _ROW[:fish])
        return next_flip(Desk(box=settings.box).with_pile(ROW, row).view)

    return Preset(name, Message("lab.preset.fish", count=fish), build)


SHORT_ROW, USUAL_ROW, LONG_ROW = _flip("flip.short_row", 1), _flip("flip", 3), _flip("flip.long_row", 5)
ROLLS = Preset("die", Message("lab.preset.die"), lambda settings: die(settings.box))
RACE = Preset("race", Message("lab.preset.race"), lambda _: race())

"""Every piece that the app can say: each message for a child, with each value that it can take."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product

from fish_classroom.games.go_fish.rules import FEWEST_KINDS, HAND_SIZE, MOST_KINDS, MOST_PLAYERS, SET_SIZE
from fish_classroom.games.little_fish import rules as little_fish
from fish_classroom.games.little_fish.box import (
    CUTTLEFISH_LIMITS,
    DIE_SIDES,
    FACES,
    STANDARD_BOX,
    VALUE_LIMITS,
)
from fish_classroom.games.little_fish.cards import HIGHEST_VALUE, MOST_SPECIES
from fish_classroom.games.registry import GO_FISH
from fish_classroom.language import names
from fish_classroom.language.catalog import LANGUAGES, domains
from fish_classroom.language.message import YOU, YOU_FORMS, Argument, Message
from fish_classroom.language.spoken import LABELS, LARGEST, LARGEST_WHOLE, PLAYERS, TOTALS, pieces
from fish_classroom.storage.settings import Settings
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.lessons.tasks import HUNDRED
from fish_classroom.teaching.little_fish.puzzles.which_call import MOST_HELD
from fish_classroom.teaching.puzzles.practice import ROUND
from fish_classroom.teaching.registry import all_presets, all_puzzles
from tools.catalogs import entries
from tools.voice.rehearsal import rehearsed

Values = Sequence[Argument]

_FOR_ADULTS = (
    r"box\.(?!title$)|(class_list|dialog|guide|print|record|exchange|needs|ideas)\."
    r"|plans\.(?!(open|skip|play_on|class|answer|over|vote\.\w+|what_if(\.how)?)$)"
    r"|ui\.(menu|setting|setup|unsaved|error)\."
)
_FOR_THE_COMMAND_LINE = r"\w+_coach\.(position|odds)\.|go_fish_coach\.chance$"
_UNSPOKEN = re.compile(f"{_FOR_ADULTS}|{_FOR_THE_COMMAND_LINE}")
_ONLY_SHOWN = re.compile(
    r"(board|ui(?!\.(hint_step|language)$))\.|lab\.(legend\.wins|die\.won(_about)?|race\.rival|trials\.done)$"
    r"|lesson\.(trials\.chance|path\.done)$"
    r"|puzzles\.(clue\.|menu\.solved|place|comparing\.caption|memory\.(before|now)|which_call\.called)"
)
"""Of messages with placeholders: captions on the pictures."""
_REHEARSED = re.compile(r"lesson_|lesson\.about$|lab\.ask\.clue$")
_ONLY_WITHIN_OTHERS = re.compile(r"common\.(and|points)$|chance\.|cards\.animal\.\d+\.(counted|of_many)$")

_TO_THE_CHOOSER = re.compile(r"go_fish_coach\.(judge|origin|why)\.")
"""These name her opponent, which the class never is: it plays only against a robot."""
_CLASS = Message("plans.class")

KINDS = range(1, MOST_KINDS + 1)
NOMINATIVE = {
    "go_fish.question",
    "go_fish.brief.asks",
    "go_fish.brief.own_question",
    "go_fish_coach.label",
    "go_fish_coach.origin.in_pond",
    "go_fish_coach.thought.new_cards",
    "go_fish_coach.why.skipped",
    "puzzles.may_ask.laid",
    "puzzles.whom_to_ask.heard.ask",
}
"""The messages whose {animals} are not in the genitive."""
_PILES = range(1, SET_SIZE)
_HIDING_PLACES = range(2, MOST_KINDS * SET_SIZE)
"""How many face-down cards a Go Fish animal can hide among."""
_CALLS = range(1, FACES[-1] + 1)
_POINTS = range(MOST_SPECIES * HIGHEST_VALUE + 1)
_CARDS = range(1, LARGEST + 1)
_CLASSMATES = max(level.players for level in all_puzzles()["whom_to_ask"].difficulties) - 1
_PLURAL_SAMPLES = (1, 2, 5)
_FISH = range(MOST_SPECIES + 1)
_OF_A_DIE = [Chance.out_of(hits, DIE_SIDES).count for hits in range(DIE_SIDES + 1)]
_IN_SIX_ROLLS = [call * STANDARD_BOX.winning_faces(call) for call in _CALLS]
_IN_TENTHS = [Chance.about(hits / 100).count for hits in range(101)]
_CHANCES = [
    *_IN_TENTHS,
    *(Chance.out_of(hits, total).count for total in range(1, LARGEST_WHOLE + 1) for hits in range(total + 1)),
]
_LAB_SIZES = [size for preset in all_presets().values() for size in preset.build(Settings()).sizes]

_BY_PLACEHOLDER: dict[str, Values] = {
    **dict.fromkeys(LABELS | TOTALS, ("",)),
    "call": _CALLS,
    "chance": _CHANCES,
    "copies": range(CUTTLEFISH_LIMITS.stop),
    "die": FACES,
    "face": FACES,
    "fish": [names.fish(species) for species in _FISH],
    "points": [names.points(count) for count in _POINTS],
    "value": VALUE_LIMITS,
}
_BY_MESSAGE: dict[str, dict[str, Values]] = {
    r"common\.cards": {"count": _CALLS},
    r"common\.player|table\.(team|numbered_robot)|real_cards\.players": {
        "number": range(1, MOST_PLAYERS + 1)
    },
    r"real_cards\.prompt\.turn": {"number": range(1, little_fish.MOST_PLAYERS + 1)},
    r"go_fish\.dealt": {"count": [HAND_SIZE]},
    r"go_fish\.given\.has": {"count": _PILES},
    r"go_fish\.given\.no_set": {"count": [SET_SIZE]},
    r"go_fish\.first\.heard": {"animals": [names.of_animals(kind) for kind in KINDS[: GO_FISH.short_size]]},
    r"go_fish\.size": {"count": range(FEWEST_KINDS, MOST_KINDS + 1)},
    r"go_fish_coach\.origin\.one_hides": {
        "cards": [names.counted_animals(kind, 1) for kind in KINDS],
        "count": _HIDING_PLACES,
    },
    r"go_fish_coach\.origin\.several_hide": {
        "cards": [names.counted_animals(kind, count) for kind in KINDS for count in _PILES[1:]],
        "count": _HIDING_PLACES,
    },
    r"go_fish_coach\.origin\.holds": {"count": range(1, MOST_KINDS * _PILES[-1] + 1)},
    r"go_fish_coach\.why\.known": {
        "cards": [names.counted_animals(kind, count) for kind in KINDS for count in _PILES[:-1]],
        "count": _PILES[:-1],
    },
    r"go_fish_coach\.(why|judge)\..*": {"count": _PILES},
    r"lab\.die\.(best|call|capped)": {"number": _CALLS},
    r"lab\.die\.level": {"numbers": [*combinations(_CALLS, 2), tuple(_CALLS)]},
    r"lab\.preset\.fish|little_fish_coach\.facts\.(small|big)_row": {"count": _FISH[1:]},
    r"little_fish_coach\.facts\..*call": {
        "number": _CALLS,
        "count": range(1, DIE_SIDES + 1),
        "points": [names.points(count + 1) for count in range(_CALLS[-1] * HIGHEST_VALUE)],
    },
    r"little_fish_coach\.facts\.few_risky": {
        "count": _CARDS[: LARGEST // 3],
        "points": [names.points(count) for count in (1, 2, 3)],
    },
    r"little_fish_coach\.facts\..*": {"count": _CARDS, "whole": _CARDS[1:]},
    r"lab\.trials\.add(_up_to)?": {"number": _LAB_SIZES},
    r"lab\.trials\.up_to": {"number": range(20, LARGEST + 11, 10)},
    r"lesson\.trials\.done": {"number": [HUNDRED]},
    r"lesson\.trials\.run": {"count": [1, 10, HUNDRED]},
    r"little_fish\.(size|end)\.target": {"target": [little_fish.FULL_TARGET]},
    r"little_fish\.(steal|brief)\..*": {"number": _CALLS, "count": _CALLS},
    r"little_fish\.button\.stop_for": {"points": _POINTS},
    r"little_fish\.new_round": {"round": _CARDS[1:]},
    r"table\.praise\.stop": {"count": _POINTS},
    r"little_fish_coach\.origin\.(new|better)_fish": {"count": VALUE_LIMITS},
    r"little_fish_coach\.(advice|judge|label|origin)\..*": {"count": _CALLS},
    r"puzzles\.comparing\.deck": {"number": (1, 2)},
    r"puzzles\.end\.some": {"count": range(1, ROUND)},
    r"puzzles\.which_call\.holds": {"cards": [names.cards(count + 1) for count in range(MOST_HELD)]},
    r"puzzles\.which_call\.in_all": {"cards": [names.cards(count) for count in range(_CALLS[-1] ** 2 + 1)]},
    r"puzzles\.which_call\..*": {
        "cards": [names.cards(count) for count in _IN_SIX_ROLLS],
        "chance": _OF_A_DIE,
        "total": _IN_SIX_ROLLS,
    },
    r"puzzles\.whom_to_ask\.heard\..*": {
        "count": _PILES,
        "name": [YOU, *(Message(f"puzzles.player.{seat}") for seat in range(1, _CLASSMATES + 1))],
    },
    r"spoken\.out_of": {"total": _CARDS},
    r"table\.praise\.sets": {"count": KINDS},
    r"ui\.hint_step": {"step": range(1, 5), "steps": range(1, 5)},
    r"ui\.language": {"name": [""]},
    r"vote\.result": {"total": [""]},
}
"""The first pattern that matches the id and names the placeholder wins."""


def script(language: str) -> set[str]:
    return {piece for words in every_message() for piece in pieces(words, language)}


@cache
def every_message() -> list[Argument]:
    ids = [
        id
        for domain in domains()
        for id in entries("en", domain)
        if not _UNSPOKEN.match(id) and not _ONLY_WITHIN_OTHERS.match(id)
    ]
    numbers = range(LARGEST + 1)
    return [*rehearsed(), *numbers, *_CHANCES, *(each for id in ids for each in _expanded(id, ids))]


def is_for_a_child(id: str) -> bool:
    return not _UNSPOKEN.match(id)


def _expanded(id: str, ids: Sequence[str]) -> Iterator[Message]:
    if any(id.endswith(ending) and id.removesuffix(ending) in ids for ending in YOU_FORMS.values()):
        return
    forms = (form for language in LANGUAGES for form in entries(language, id.partition(".")[0])[id])
    holes = sorted({hole for form in forms for hole in re.findall(r"\{(\w+)\}", form)})
    if holes and (_ONLY_SHOWN.match(id) or _REHEARSED.match(id)):
        return
    if id == "go_fish.question":
        yield from (Message(id, animals=names.animals(kind), number=kind) for kind in KINDS)
        return
    for values in _combinations(holes, [list(dict.fromkeys(_values(id, hole))) for hole in holes]):
        arguments = dict(zip(holes, values, strict=True))
        if _can_be(id, arguments):
            yield Message(id, **arguments)


def _combinations(holes: Sequence[str], values: Sequence[Values]) -> Iterator[tuple[Argument, ...]]:
    """In "8 of 17" each number has a piece of its own, so it is enough to vary one at a time."""
    if "whole" not in holes:
        yield from product(*values)
        return
    samples = [
        _PLURAL_SAMPLES if hole == "count" else each[:1] for hole, each in zip(holes, values, strict=True)
    ]
    for place in range(len(holes)):
        yield from product(*samples[:place], values[place], *samples[place + 1 :])


def _can_be(id: str, arguments: dict[str, Argument]) -> bool:
    """Nobody asks herself, and the one robot of a table is never beside a numbered one."""
    players = [value for name, value in arguments.items() if name in PLAYERS and isinstance(value, Message)]
    robots = {player.id for player in players if "robot" in player.id}
    seats = [player for player in players if player.id.startswith("spoken.")]
    return len(set(players)) == len(players) and len(robots) < 2 and not (seats and YOU in players)


def _values(id: str, hole: str) -> Values:
    for pattern, values in _BY_MESSAGE.items():
        if hole in values and re.fullmatch(pattern, id):
            return values[hole]
    domain, puzzle = id.split(".")[:2]
    kinds: Sequence[int] = KINDS
    seats = little_fish.MOST_PLAYERS if domain.startswith("little_fish") else MOST_PLAYERS
    if domain == "puzzles":
        levels = all_puzzles()[puzzle].difficulties
        kinds, seats = KINDS[: max(level.size for level in levels)], max(level.players for level in levels)
    if hole in PLAYERS:
        players = _players(domain, seats)
        return [each for each in players if each != _CLASS or not _TO_THE_CHOOSER.match(id)]
    if hole == "animal":
        return [names.animal(kind) for kind in kinds]
    if hole == "animals":
        return [(names.animals if id in NOMINATIVE else names.of_animals)(kind) for kind in kinds]
    if hole == "cards" and domain == "puzzles":
        return [names.counted_animals(kind, count + 1) for kind in kinds for count in range(SET_SIZE)]
    if hole not in _BY_PLACEHOLDER:
        raise LookupError(f"Nothing says what {{{hole}}} of {id} can be. Add it to tools/voice/script.py.")
    return _BY_PLACEHOLDER[hole]


def _players(domain: str, seats: int) -> Values:
    if domain == "puzzles":
        return [Message(f"puzzles.player.{seat}") for seat in range(1, seats)]
    others = [
        Message("table.robot"),
        _CLASS,
        *map(names.seat_name, range(seats)),
        *(Message("table.numbered_robot", number=seat + 1) for seat in range(seats)),
    ]
    # The coach speaks to her about the others.
    return others if domain.endswith("_coach") else [YOU, *others]

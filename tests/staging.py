"""Builds small staged games for the tests."""

import json
from pathlib import Path
from random import Random

from fish_classroom.games.go_fish.rules import fresh_deck
from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.games.little_fish.cards import without
from fish_classroom.games.little_fish.game import read_cards
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.registry import GO_FISH, LITTLE_FISH

NAMES = ("Оля", "Тарас", "Мар’яна", "Ілля", "Єва", "Ґор")
ROOT = Path(__file__).parent.parent
EXAMPLES = sorted((ROOT / "tests" / "examples").glob("*.json"))


def example(name):
    return json.loads((ROOT / "tests" / "examples" / f"{name}.json").read_text(encoding="utf-8"))


def cards(text):
    """`cards("1:2 C")` is a clownfish of 2 and a cuttlefish."""
    return read_cards(["cuttlefish" if name == "C" else name for name in text.split()])


def little_fish(top, players=2, target=1):
    deck = cards(top) + without(STANDARD_BOX.deck, cards(top))
    return Match.replay(Deal(LITTLE_FISH, NAMES[:players], target, seed=1, decks=(deck,)))


def go_fish(*hands, pond="", kinds=6):
    """Each hand, and the top of the pond, is a string of digits."""
    top = tuple(int(digit) for digit in "".join(hands) + pond)
    deck = top + without(fresh_deck(kinds), top)
    return Match.replay(Deal(GO_FISH, NAMES[: len(hands)], kinds, seed=1, decks=(deck,)))


def random_game(game, players, size, seed, most_moves=5000):
    match, whim = Match.replay(Deal(game, NAMES[:players], size, seed, seed % players)), Random(seed)
    while not match.over and len(match.turns) < most_moves:
        match = match.choose(whim.choice(match.legal))
    return match


def rules_of(happenings):
    return [happening.event.rule for happening in happenings]

"""Little Fish positions for the tests of the odds, the advice and the coach."""

from dataclasses import replace
from functools import cache
from random import Random

from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.games.little_fish.cards import without
from fish_classroom.games.little_fish.game import LittleFish, read_cards
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Skill


def cards(text):
    return read_cards(text.split())


def staged(row="", mine="", theirs=("",), deck=None, scores=None, target=77, stealing=False):
    """Seat 0 is to move. Without `deck`, every card not named is still unseen."""
    catches = tuple(tuple(sorted(cards(catch))) for catch in (mine, *theirs))
    unseen = without(STANDARD_BOX.deck, sum(catches, cards(row))) if deck is None else cards(deck)
    scores = scores or (0,) * len(catches)
    return View(0, target, scores, tuple(sorted(unseen)), cards(row), catches, stealing)


def played(skills, seed, target=1, box=STANDARD_BOX):
    match = Match.replay(Deal(LittleFish(box), ("",) * len(skills), target, seed))
    while not match.over:
        assert len(match.turns) < 2000
        match = match.choose(match.computer_choice(skills[match.position.turn]))
    return match


@cache
def real_moments():
    """Every moment of choice in a few whole games, with 2 to 4 players of mixed skill."""
    skills = (Skill.COACH, Skill.FAIR, Skill.BEGINNER, Skill.COACH)
    games = [played(skills[: 2 + seed % 3], seed, 40 if seed < 2 else 1) for seed in range(6)]
    return tuple(game.before(moves) for game in games for moves in range(len(game.turns)))


def reshuffled(match, seed):
    """The same moment with the rest of the deck in another order."""
    position = match.position
    deck = tuple(Random(seed).sample(position.deck, len(position.deck)))
    return Match(match.deal, [match.latest[-1]._replace(position=replace(position, deck=deck))])

"""Little Fish positions for the tests of the odds, the advice and the coach."""

from dataclasses import replace
from functools import cache
from random import Random
from types import SimpleNamespace

from fish_classroom.games.little_fish.box import READY_BOXES, STANDARD_BOX, Box
from fish_classroom.games.little_fish.cards import CUTTLEFISH, score, without
from fish_classroom.games.little_fish.game import LittleFish, read_cards
from fish_classroom.games.little_fish.simulation import positions, rung, stop_at
from fish_classroom.games.little_fish.view import View, view_of
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Level, Skill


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


@cache
def seeded_views():
    """Thousands of positions with a choice in them: 2 to 4 players, wise and wild, on ready and odd boxes."""
    boxes = (
        *READY_BOXES.values(),
        Box(6, (1, 4), 8, (-1, -1, 1, 1, 1, 1)),
        Box(7, (2, 2, 4), 3, (1, 3, 3, 3, 3, 3)),
    )
    players = (rung(Level.COACH), stop_at(5), rung(Level.POCKET), stop_at(3))
    return tuple(
        view_of(position, position.turn)
        for seed in range(45)
        for position in positions(players[: 2 + seed % 3], 30 if seed % 4 == 0 else 1, seed, boxes[seed % 5])
        if not position.winners and (position.row or position.stealing)
    )


def gain(view, cards):
    return score(view.catch + tuple(cards)) - score(view.catch)


def flip_changes(view):
    """For each card of the deck: whether it is safe, and how it would change the row's points."""
    species, now = [fish.species for fish in view.row], gain(view, view.row)
    for card in view.unseen:
        if card == CUTTLEFISH:
            yield False, -now
        elif card.species in species:
            yield False, gain(view, view.row[: species.index(card.species)]) - now
        else:
            yield True, gain(view, (*view.row, card)) - now


@cache
def counted(view):
    """The numbers of a flip, found by trying every card and without the ladder's code."""
    changes = list(flip_changes(view))
    safe = sum(is_safe for is_safe, _ in changes)
    return SimpleNamespace(
        fish=len(view.row),
        points=gain(view, view.row),
        safe=safe,
        risky=len(changes) - safe,
        win=sum(max(change, 0) for _, change in changes),
        lose=sum(max(-change, 0) for _, change in changes),
    )


def helpful(view, seat):
    return sum(gain(view, [card]) > 0 for card in view.catches[seat])


def reshuffled(match, seed):
    """The same moment with the rest of the deck in another order."""
    position = match.position
    deck = tuple(Random(seed).sample(position.deck, len(position.deck)))
    return Match(match.deal, [match.latest[-1]._replace(position=replace(position, deck=deck))])

"""Go Fish games for the tests of its odds, advice and coach."""

from dataclasses import replace
from random import Random

from fish_classroom.games.go_fish.game import GoFish
from fish_classroom.games.go_fish.rules import HAND_SIZE, Ask, fresh_deck
from fish_classroom.games.match import Deal, Match


def dealt(players, kinds, seed):
    return Match.replay(Deal(GoFish(), ("",) * players, kinds, seed))


def random_game(players, kinds, seed):
    """The match before each ask of a game of random asks."""
    match, rng = dealt(players, kinds, seed), Random(seed)
    while not match.over:
        yield match
        match = match.choose(rng.choice(match.legal))


def staged(hands, asks=(), pond=(), kinds=6):
    """The cards that are not named lie at the bottom of the pond, in order."""
    top = [card for cards in (*hands, pond) for card in cards]
    rest = list(fresh_deck(kinds))
    for card in top:
        rest.remove(card)
    deal = Deal(GoFish(), ("",) * len(hands), kinds, 0, decks=((*top, *rest),))
    return Match.replay(deal, [Ask(*ask) for ask in asks])


def reshuffled(match, rng):
    """A match that looks the same to the mover, with as many secret cards moved as a few tries allow."""
    moves, seat, other = [turn.move for turn in match.turns], match.position.turn, match
    places = [place for place in range(len(match.deal.deck(0))) if place // HAND_SIZE != seat]
    for _ in range(25):
        deck = list(other.deal.deck(0))
        first, second = rng.sample(places, 2)
        deck[first], deck[second] = deck[second], deck[first]
        try:
            tried = Match.replay(replace(match.deal, decks=(tuple(deck),)), moves)
        except ValueError:
            continue
        if tried.position.turn == seat and tried.view == match.view:
            other = tried
    return other

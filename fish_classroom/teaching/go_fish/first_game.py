"""A new child's first game of Go Fish."""

from fish_classroom.games.match import Deal
from fish_classroom.games.registry import GO_FISH

FIRST_GAME = Deal(GO_FISH, ("", ""), GO_FISH.short_size, seed=230)
"""In this shuffle her first ask is answered, every main rule comes up, a known card fills a slot,
and asking for the fullest four soon wins."""

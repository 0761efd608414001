"""A new child's first game of Little Fish."""

from fish_classroom.games.little_fish.box import Box
from fish_classroom.games.little_fish.game import LittleFish
from fish_classroom.games.little_fish.rules import ONE_ROUND
from fish_classroom.games.match import Deal

FIRST_GAME = Deal(LittleFish(Box(6, (1, 2, 3), 2)), ("", ""), ONE_ROUND, seed=6287)
"""A child who follows the scales stops once while most cards are safe, meets every main rule, and wins."""

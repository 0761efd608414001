"""x"""

from fish_classroom.games.match import Deal
from fish_classroom.games.registry import LITTLE_FISH

FIRST_GAME = Deal(LITTLE_FISH, ("", ""), 1, 1)

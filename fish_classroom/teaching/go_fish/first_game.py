"""x"""

from fish_classroom.games.match import Deal
from fish_classroom.games.registry import GO_FISH

FIRST_GAME = Deal(GO_FISH, ("", ""), 6, 1)

"""A game's moves, with the way back and the way forward again."""

from typing import Generic

from fish_classroom.games.match import Match
from fish_classroom.games.protocol import C, Move, P, V
from fish_classroom.teaching.table.review import is_real_choice
from fish_classroom.teaching.table.seating import Seating


class History(Generic[P, C, V]):
    def __init__(self, match: Match[P, C, V], seating: Seating) -> None:
        self.match = match
        self.seating = seating
        self.furthest = match.seen
        self.unjudged: frozenset[int] = frozenset()
        """Moves chosen after Undo."""
        self.undone: tuple[Move[C], ...] = ()

    @property
    def next_card_seen(self) -> bool:
        return self.match.game.progress(self.match.position) < self.furthest

    @property
    def is_after_undo(self) -> bool:
        return bool(self.undone) or len(self.match.turns) in self.unjudged

    @property
    def is_fair_choice(self) -> bool:
        """Whether the coming choice is made without knowing how it ends."""
        return not self.is_after_undo and not self.next_card_seen

    def play(self, choice: C) -> None:
        move = len(self.match.turns)
        marked = set() if self.is_fair_choice else {move}
        self.unjudged = frozenset({earlier for earlier in self.unjudged if earlier < move} | marked)
        self.match, self.undone = self.match.choose(choice), ()
        self.furthest = max(self.furthest, self.match.seen)

    def childrens_moves(self) -> list[int]:
        turns = enumerate(self.match.turns)
        return [move for move, turn in turns if not self.seating.computers[turn.before.turn]]

    def judged_moves(self) -> list[int]:
        moves = self.childrens_moves()
        return [move for move in moves if move not in self.unjudged and is_real_choice(self.match, move)]

    def go_back_to(self, move: int) -> None:
        self.undone = (*(turn.move for turn in self.match.turns[move:]), *self.undone)
        self.match = self.match.rewound(move)

    def redo(self) -> None:
        """A child's move, and the robots' moves that followed it."""
        while self.undone:
            self.match, self.undone = self.match.play(self.undone[0]), self.undone[1:]
            if not self.seating.computers[self.match.position.turn]:
                return

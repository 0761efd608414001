"""Finds a puzzle by letting computer players play real games."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import C, P, V
from fish_classroom.teaching.puzzles.puzzle import Puzzle, PuzzleKind, Wish

_MOST_GAMES = 2000
_LONGEST_LEAD_IN = 30
"""Some moves pass unwatched, so that puzzles do not all come from the opening."""


def idea_for(kind: PuzzleKind[P, C, V], difficulty: int, seed: int) -> str:
    """Seeds in a row take all the ideas in turn, in an order that keeps changing."""
    ideas = kind.difficulties[difficulty].ideas
    # With only two, the first answer of a lap would give away the second.
    ideas *= 2 if len(ideas) == 2 else 1
    lap, place = divmod(seed, len(ideas))
    return Random(f"{kind.name} {difficulty} lap {lap}").sample(ideas, len(ideas))[place]


def search(kind: PuzzleKind[P, C, V], difficulty: int, seed: int, idea: str) -> Iterator[Puzzle[P, V] | None]:
    """Yields None between short pieces of work, and then the puzzle."""
    players, size, _ = kind.difficulties[difficulty]
    whim = Random(f"{kind.name} {difficulty} {seed} {idea}")
    for _ in range(_MOST_GAMES):
        match = Match.replay(Deal(kind.game, ("",) * players, size, whim.getrandbits(32)))
        lead_in = whim.randrange(-_LONGEST_LEAD_IN // 2, _LONGEST_LEAD_IN)
        while not (match := match.choose(match.computer_choice(kind.played_by))).over:
            if kind.needs_odds and len(match.turns) > lead_in:
                yield from match.game.count(match.view)
            puzzle = kind.pose(match, Wish(idea, difficulty, whim)) if len(match.turns) > lead_in else None
            if puzzle:
                yield replace(
                    puzzle, question=replace(puzzle.question, topic=f"{kind.game.name}.{puzzle.rule}")
                )
                return
            yield None
    raise LookupError(f"no {kind.name} puzzle has the idea {idea} at difficulty {difficulty}")


def make_puzzle(
    kind: PuzzleKind[P, C, V], difficulty: int, seed: int, idea: str | None = None
) -> Puzzle[P, V]:
    """The same arguments always give the same puzzle."""
    return next(filter(None, search(kind, difficulty, seed, idea or idea_for(kind, difficulty, seed))))

"""A game in play: its deal, its moves, and what replaying them gives."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Generic, NamedTuple

from fish_classroom.games.errors import IllegalMove, RecordedMoveError
from fish_classroom.games.protocol import C, Deck, Game, Happening, Move, P, Position, Skill, V, has_luck

FEWEST_PLAYERS = 2


@dataclass(frozen=True)
class Deal(Generic[P, C, V]):
    """All that is settled before the first move. Luck that is not given here comes from the seed."""

    game: Game[P, C, V]
    players: tuple[str, ...]
    size: int
    seed: int
    first: int = 0
    decks: tuple[Deck, ...] = ()
    known_luck: Mapping[int, Move[C]] = field(default_factory=dict)
    """Moves whose luck is fixed, by the game's progress at that move."""

    def deck(self, number: int) -> Deck:
        return self.decks[number] if number < len(self.decks) else self.shuffled(number)

    def shuffled(self, number: int) -> Deck:
        cards = list(self.game.fresh_deck(self.size))
        Random(f"{self.seed} deck {number}").shuffle(cards)
        return tuple(cards)


class Turn(NamedTuple, Generic[P, C]):
    before: P
    move: Move[C]
    happenings: Sequence[Happening[P]]


@dataclass(frozen=True)
class Match(Generic[P, C, V]):
    deal: Deal[P, C, V]
    opening: Sequence[Happening[P]]
    turns: tuple[Turn[P, C], ...] = ()

    @classmethod
    def replay(cls, deal: Deal[P, C, V], moves: Iterable[Move[C]] = ()) -> "Match[P, C, V]":
        """Raises `RecordedMoveError`."""
        game = deal.game
        opening = game.start(len(deal.players), deal.first, deal.size, deal.deck(0))
        position, turns = opening[-1].position, []
        for number, move in enumerate(moves, 1):
            try:
                happenings = game.play(position, move, deal.deck)
            except IllegalMove as reason:
                raise RecordedMoveError(number, game.name, reason) from None
            turns.append(Turn(position, move, happenings))
            position = happenings[-1].position
        return cls(deal, opening, tuple(turns))

    @property
    def game(self) -> Game[P, C, V]:
        return self.deal.game

    @property
    def latest(self) -> Sequence[Happening[P]]:
        return self.turns[-1].happenings if self.turns else self.opening

    @property
    def position(self) -> P:
        return self.latest[-1].position

    @property
    def over(self) -> bool:
        return bool(self.position.winners)

    @property
    def legal(self) -> Sequence[C]:
        return self.game.legal(self.position)

    @property
    def seen(self) -> int:
        """The game's progress when a secret last came out."""
        showing = (turn.happenings for turn in reversed(self.turns) if self.game.shows_secret(turn.move))
        return self.game.progress(next(showing, self.opening)[-1].position)

    def happenings(self) -> Iterator[Happening[P]]:
        yield from self.opening
        for turn in self.turns:
            yield from turn.happenings

    def view_from(self, seat: int) -> V:
        return self.game.view(self.position, [happening.event for happening in self.happenings()], seat)

    @cached_property
    def view(self) -> V:
        """What the player to move may know."""
        return self.view_from(self.position.turn)

    def choose(self, choice: C) -> "Match[P, C, V]":
        """Play a choice. Its luck is tied to the place in the deck, so no detour changes it."""
        progress = self.game.progress(self.position)
        luck = Random(f"{self.deal.seed} luck {progress}")
        return self.play(self.game.resolve(self.position, choice, luck, self.deal.known_luck.get(progress)))

    def play(self, move: Move[C]) -> "Match[P, C, V]":
        """Play a move whose luck is already settled. Raises `IllegalMove`."""
        turn = Turn(self.position, move, self.game.play(self.position, move, self.deal.deck))
        return replace(self, turns=(*self.turns, turn))

    def computer_choice(self, skill: Skill) -> C:
        whim = Random(f"{self.deal.seed} whim {len(self.turns)}")
        return self.game.computer_choice(self.view, skill, whim)

    def before(self, moves: int) -> "Match[P, C, V]":
        """The match as it stood after so many moves."""
        return replace(self, turns=self.turns[:moves])

    def rewound(self, moves: int) -> "Match[P, C, V]":
        """Like `before`, for playing on: the luck of the moves taken back will repeat."""
        luck = {
            self.game.progress(turn.before): turn.move for turn in self.turns[moves:] if has_luck(turn.move)
        }
        deal = replace(self.deal, known_luck={**luck, **self.deal.known_luck})
        return Match(deal, self.opening, self.turns[:moves])


SomeMatch = Match[Position, Hashable, Hashable]

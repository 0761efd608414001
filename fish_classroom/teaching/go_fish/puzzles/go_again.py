"""The puzzle "Do you go again?". Its ideas are the six rules of what follows an ask."""

from dataclasses import replace

from fish_classroom.games.go_fish.events import Drew, Given
from fish_classroom.games.go_fish.rules import SET_SIZE, Ask
from fish_classroom.games.match import Match
from fish_classroom.games.registry import GO_FISH
from fish_classroom.language.message import Message
from fish_classroom.language.names import animal, counted_animals, of_animals
from fish_classroom.teaching.go_fish.asks import Clue
from fish_classroom.teaching.guidance import spots
from fish_classroom.teaching.puzzles.puzzle import (
    Aid,
    Answer,
    Kind,
    Puzzle,
    Stage,
    Wish,
    says,
    seen_from,
)


def _pose(match: Match, wish: Wish) -> Puzzle | None:
    if all(happening.event.rule != wish.idea for happening in match.latest):
        return None
    event, position = next(step for step in match.latest if isinstance(step.event, Given | Drew))
    ask: Ask = match.turns[-1].move
    seat, kind, hand = event.seat, event.kind, position.hands[event.seat]
    is_set = hand.count(kind) == SET_SIZE
    # An emptied hand would bring a second rule into play.
    if is_set and len(hand) == SET_SIZE:
        return None
    again, pile = match.position.turn == seat, [spots.pile(kind)]
    if not all(match.position.hands):
        return None
    shown = replace(seen_from(position, seat), lit=frozenset(pile))
    if isinstance(event, Given):
        clue = Clue(seat, ask.target, ask.kind, event.count)
        came = Message("puzzles.go_again.given", name=shown.names[ask.target])
    else:
        clue = Clue(seat, ask.target, ask.kind, 0, kind)
        came = Message("puzzles.go_again.drawn", animal=animal(kind))
    held = Message("puzzles.go_again.held", cards=counted_animals(kind, hand.count(kind)))
    right = says(held, Message(f"puzzles.go_again.why.{wish.idea}"), lit=pile)
    wrong = says(held, Message("puzzles.go_again.rule"), lit=pile)
    return Puzzle(
        rule=wish.idea,
        shown=shown,
        question=(
            Message("puzzles.go_again.asked", animals=of_animals(ask.kind)),
            came,
            Message("puzzles.go_again.question"),
        ),
        options=(
            Answer(Message("puzzles.go_again.yes"), right if again else wrong, again),
            Answer(Message("puzzles.go_again.no"), wrong if again else right, not again),
        ),
        look=says(Message("puzzles.go_again.look"), lit=pile),
        count=says(Message("puzzles.go_again.count"), lit=pile),
        aid=Aid.CLUES,
        clues=(clue,),
    )


GO_AGAIN = Kind(
    "go_again",
    GO_FISH,
    "given_set",
    (
        Stage(2, 6, ("given_set", "given_no_set")),
        Stage(2, 6, ("drawn_asked_set", "drawn_other", "given_no_set", "given_set")),
        Stage(2, 8, ("drawn_asked_set", "drawn_other_set", "drawn_asked_no_set", "given_set")),
    ),
    _pose,
)

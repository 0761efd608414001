"""The puzzle "Do you go again?". Its cases are the six rules of what follows an ask."""

from dataclasses import replace

from fish_classroom.games.go_fish.events import Drew, Given
from fish_classroom.games.go_fish.game import GoFishMatch
from fish_classroom.games.go_fish.rules import SET_SIZE, Position
from fish_classroom.games.go_fish.view import View
from fish_classroom.language.message import Message
from fish_classroom.language.names import animal, counted_animals, of_animals
from fish_classroom.teaching.go_fish.asks import HeardAsk, HeardAsks
from fish_classroom.teaching.go_fish.presenter import GO_FISH_PRESENTER
from fish_classroom.teaching.go_fish.spots import PileSpot
from fish_classroom.teaching.guidance.question import Answer
from fish_classroom.teaching.guidance.remark import says
from fish_classroom.teaching.ideas import Idea, Mistake
from fish_classroom.teaching.puzzles.puzzle import Difficulty, Puzzle, PuzzleKind, Wish, hinted, seen_from


def _pose(match: GoFishMatch, wish: Wish) -> Puzzle[Position, View] | None:
    if all(happening.event.rule != wish.case for happening in match.latest):
        return None
    event, position = next(step for step in match.latest if isinstance(step.event, Given | Drew))
    assert isinstance(event, Given | Drew) and event.kind is not None
    ask = match.turns[-1].move.choice
    seat, kind, hand = event.seat, event.kind, position.hands[event.seat]
    is_set = hand.count(kind) == SET_SIZE
    # An emptied hand would bring a second rule into play.
    if is_set and len(hand) == SET_SIZE:
        return None
    again, pile = match.position.turn == seat, [PileSpot(kind)]
    if not all(match.position.hands):
        return None
    shown = replace(seen_from(position, seat), lit=frozenset(pile))
    if isinstance(event, Given):
        clue = HeardAsk(seat, ask.target, ask.kind, event.count)
        came = Message("puzzles.go_again.given", name=shown.names[ask.target])
    else:
        clue = HeardAsk(seat, ask.target, ask.kind, 0, kind)
        came = Message("puzzles.go_again.drawn", animal=animal(kind))
    held = Message("puzzles.go_again.held", cards=counted_animals(kind, hand.count(kind)))
    right = says(held, Message(f"puzzles.go_again.why.{wish.case}"), lit=pile)
    mistake = Mistake.ANY_CARDS_EARN_A_TURN if wish.case == "given_no_set" else None
    wrong = says(held, Message("puzzles.go_again.rule"), lit=pile)
    return Puzzle(
        rule=wish.case,
        gist=(clue.kind, clue.given, kind, sorted(hand)),
        shown=shown,
        question=hinted(
            (
                Message("puzzles.go_again.asked", animals=of_animals(ask.kind)),
                came,
                Message("puzzles.go_again.now"),
                Message("puzzles.go_again.question"),
            ),
            (
                Answer(Message("puzzles.go_again.yes"), right if again else wrong, again, mistake=mistake),
                Answer(Message("puzzles.go_again.no"), wrong if again else right, not again),
            ),
            look=says(Message("puzzles.go_again.look"), lit=pile),
            count=says(Message("puzzles.go_again.count"), lit=pile),
        ),
        aid=HeardAsks((clue,)),
    )


GO_AGAIN = PuzzleKind(
    "go_again",
    Idea.GO_AGAIN,
    GO_FISH_PRESENTER,
    "given_set",
    (
        Difficulty(("given_set", "given_no_set"), size=6),
        Difficulty(("given_set", "given_no_set") * 2 + ("drawn_asked_set", "drawn_other"), size=6),
        Difficulty(
            ("given_set", "drawn_asked_set") * 2
            + ("given_no_set",) * 2
            + ("drawn_other_set", "drawn_asked_no_set"),
            size=8,
        ),
    ),
    pose=_pose,
)

"""The puzzle "Which call?". Calls of 2 and 3 are often level, so each question names its aim."""

from collections.abc import Callable

from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.games.little_fish.cards import best_values, score
from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.games.little_fish.moves import HIGHEST_CALL, Call
from fish_classroom.games.little_fish.rules import Position
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards, fish
from fish_classroom.teaching.guidance.advice import Odds
from fish_classroom.teaching.guidance.question import Answer
from fish_classroom.teaching.guidance.remark import Remark, says
from fish_classroom.teaching.guidance.spots import SeatSpot
from fish_classroom.teaching.guidance.steps import Shown
from fish_classroom.teaching.ideas import Idea
from fish_classroom.teaching.little_fish.aids import DieFaces
from fish_classroom.teaching.little_fish.boxes import call_chance
from fish_classroom.teaching.little_fish.experiments import CALLS
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.puzzles.rolls import rolls_win
from fish_classroom.teaching.little_fish.spots import DIE, CaughtSpot
from fish_classroom.teaching.puzzles.puzzle import Difficulty, Puzzle, PuzzleKind, Wish, hinted, seen_from

MOST_HELD = 5
"""In a catch that the highest call is asked of. With large ones, it would nearly always be 3."""
_CUTTLEFISH_CAME = Message("puzzles.which_call.cuttlefish")
_LOOK_AT_DIE = says(Message("puzzles.which_call.look_at_die"), lit=[DIE])
_COUNT_FACES = says(Message("puzzles.which_call.count_faces"), lit=[DIE])


def _pose(match: LittleFishMatch, wish: Wish) -> Puzzle[Position, View] | None:
    if not match.position.stealing:
        return None
    view = match.view
    shown = seen_from(match.position, view.seat)
    if wish.case == "whose_catch":
        return _whose_catch(view, shown)
    held = min(len(catch) for seat, catch in enumerate(view.catches) if seat != view.seat)
    if wish.case == "highest":
        return _highest(view, shown, held) if held <= MOST_HELD else None
    if held < HIGHEST_CALL:
        return None
    return _ABOUT_THE_DIE[wish.case](view, shown, wish)


def _make(wish: Wish) -> Puzzle[Position, View] | None:
    return rolls_win(wish) if wish.case.startswith("rolls") else None


def _calls(
    view: View,
    shown: Shown[Position],
    question: Message,
    right: int,
    why: Callable[[int], Remark],
    look: Remark = _LOOK_AT_DIE,
    count: Remark = _COUNT_FACES,
    opening: Message = _CUTTLEFISH_CAME,
) -> Puzzle[Position, View]:
    answers = (Answer(cards(call), why(call), call == right) for call in CALLS)
    return Puzzle(
        rule="steal_call",
        gist=(question.id, right),
        shown=shown,
        question=hinted((opening, question), answers, look, count),
        aid=DieFaces(STANDARD_BOX.die),
        # No beads and no advice, since the best call for points may not be the one that was asked for.
        odds=Odds(view, Level.POCKET, chosen=Call((view.seat + 1) % len(view.catches), right)),
    )


def _chance_of(call: int) -> Message:
    return Message("puzzles.which_call.chance", chance=call_chance(STANDARD_BOX, call).count)


def _highest(view: View, shown: Shown[Position], held: int) -> Puzzle[Position, View]:
    right, catch = min(held, HIGHEST_CALL), [SeatSpot(1 - view.seat)]
    holds = Message("puzzles.which_call.holds", cards=cards(held))

    def why(call: int) -> Remark:
        if call == right:
            return says(holds, Message("puzzles.which_call.up_to", call=call), lit=catch)
        verdict = "too_high" if call > right else "may_go_higher"
        return says(holds, Message(f"puzzles.which_call.wrong.{verdict}"), lit=catch)

    return _calls(
        view,
        shown,
        Message("puzzles.which_call.question.highest"),
        right,
        why,
        look=says(Message("puzzles.which_call.look_at_catch"), lit=catch),
        count=says(Message("puzzles.which_call.count_cards"), lit=catch),
    )


def _safest(view: View, shown: Shown[Position], wish: Wish) -> Puzzle[Position, View]:
    right = max(CALLS, key=STANDARD_BOX.winning_faces)

    def why(call: int) -> Remark:
        verdict = "puzzles.which_call.most_faces" if call == right else "puzzles.which_call.wrong.more_faces"
        return says(_chance_of(call), Message(verdict))

    return _calls(view, shown, Message("puzzles.which_call.question.safest"), right, why)


def _faces(view: View, shown: Shown[Position], wish: Wish) -> Puzzle[Position, View]:
    right = wish.whim.choice(CALLS)
    chance = call_chance(STANDARD_BOX, right).count
    question = Message("puzzles.which_call.question.faces", chance=chance)
    return _calls(view, shown, question, right, lambda call: says(_chance_of(call)))


def _long_run(view: View, shown: Shown[Position], wish: Wish) -> Puzzle[Position, View]:
    taken = {call: call * STANDARD_BOX.winning_faces(call) for call in CALLS}
    right = min(taken, key=taken.__getitem__)

    def why(call: int) -> Remark:
        total = Message("puzzles.which_call.six_rolls", cards=cards(taken[call]))
        if call != right:
            return says(total)
        return says(total, Message("puzzles.which_call.others_take", total=max(taken.values())))

    return _calls(
        view,
        shown,
        Message("puzzles.which_call.question.long_run"),
        right,
        why,
        opening=Message("puzzles.which_call.each_face_once"),
        count=says(Message("puzzles.which_call.count_six_rolls"), lit=[DIE]),
    )


def _whose_catch(view: View, shown: Shown[Position]) -> Puzzle[Position, View] | None:
    others = [seat for seat in range(len(view.catches)) if seat != view.seat]
    useful = [seat for seat in others if score(view.catch + view.catches[seat]) > score(view.catch)]
    if len(useful) != 1 or not all(view.catches):
        return None
    species, _ = max(
        best_values(view.catches[useful[0]]).items(),
        key=lambda card: card[1] - best_values(view.catch).get(card[0], 0),
    )

    def option(seat: int) -> Answer:
        name = shown.names[seat]
        if seat in useful:
            better = Message("puzzles.which_call.better_fish", fish=fish(species))
            why = says(better, lit=[CaughtSpot(seat, species)])
        else:
            own = [CaughtSpot(who, kind) for kind, _ in view.catches[seat] for who in (seat, view.seat)]
            why = says(Message("puzzles.which_call.wrong.nothing_new"), lit=own)
        return Answer(name, why, seat in useful, spot=SeatSpot(seat))

    return Puzzle(
        rule="round_score",
        gist=view.catches,
        shown=shown,
        question=hinted(
            (
                Message("puzzles.which_call.cuttlefish"),
                Message("puzzles.which_call.question.whose_catch"),
            ),
            tuple(map(option, others)),
            look=says(Message("puzzles.which_call.look_at_own"), lit=[SeatSpot(view.seat)]),
            count=says(Message("puzzles.which_call.compare"), lit=map(SeatSpot, others)),
        ),
    )


_ABOUT_THE_DIE = {"safest": _safest, "faces": _faces, "long_run": _long_run}

WHICH_CALL = PuzzleKind(
    "which_call",
    Idea.STEAL,
    LITTLE_FISH_PRESENTER,
    "steal_won",
    (
        Difficulty(("rolls_1", "rolls_1", "rolls_2", "rolls_2", "highest", "safest")),
        Difficulty(("rolls_1", "rolls_2", "rolls_2", "rolls_3", "faces", "highest")),
        Difficulty(("rolls_2", "rolls_3", "rolls_3", "whose_catch", "long_run", "faces"), players=3),
    ),
    make=_make,
    pose=_pose,
)

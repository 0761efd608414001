"""The puzzle "Was that a good choice?": a clear choice has been made, and its luck has come."""

from dataclasses import replace

from fish_classroom.games.little_fish.cards import without
from fish_classroom.games.little_fish.game import LittleFishMatch
from fish_classroom.games.little_fish.ladder import suggested
from fish_classroom.games.little_fish.moves import Flip
from fish_classroom.games.little_fish.rules import Position
from fish_classroom.games.little_fish.stakes import stakes_at
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import Level
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.advice import Odds
from fish_classroom.teaching.guidance.first_game import with_unseen_cards
from fish_classroom.teaching.guidance.question import Answer
from fish_classroom.teaching.guidance.remark import says
from fish_classroom.teaching.guidance.spots import RowSpot
from fish_classroom.teaching.ideas import Idea, Mistake
from fish_classroom.teaching.little_fish import weighing
from fish_classroom.teaching.little_fish.narration import fates_of
from fish_classroom.teaching.little_fish.presenter import LITTLE_FISH_PRESENTER
from fish_classroom.teaching.little_fish.puzzles.stop_or_flip import QUICK_GAME, can_be_weighed_by_eye
from fish_classroom.teaching.little_fish.spots import COULD_LOSE, COULD_WIN
from fish_classroom.teaching.puzzles.puzzle import Difficulty, Puzzle, PuzzleKind, Wish, hinted, seen_from

_CASES = {
    "good_lucky": (True, True),
    "good_unlucky": (True, False),
    "poor_lucky": (False, True),
    "poor_unlucky": (False, False),
}
"""Whether flipping was the good choice, and whether the card that came brought points."""
_LONGEST_ROW = 4
_PANS = COULD_WIN, COULD_LOSE


def _pose(match: LittleFishMatch, wish: Wish) -> Puzzle[Position, View] | None:
    (is_good, is_lucky), view = _CASES[wish.case], match.view
    if not weighing.is_clear(view) or (suggested(view, Level.SCALES) == Flip()) != is_good:
        return None
    stakes = stakes_at(view)
    cards = [stake.card for stake in (stakes.safe if is_lucky else stakes.risky) if stake.points]
    if not cards or len(view.row) > _LONGEST_ROW or not can_be_weighed_by_eye(view):
        return None
    came = wish.whim.choice(cards)
    event, position = with_unseen_cards(match, (came, *without(view.unseen, [came]))).choose(Flip()).latest[0]
    heavier = Message("puzzles.luck.win_heavier") if is_good else Message("puzzles.luck.lose_heavier")
    right = says(heavier, Message(f"puzzles.luck.why.{wish.case}"), lit=[_PANS[not is_good]])
    wrong = says(Message("puzzles.luck.judge_before"), lit=_PANS)
    mistake = Mistake.JUDGES_BY_OUTCOME if is_good != is_lucky else None
    answers = (
        Answer(label, right, True) if says_good == is_good else Answer(label, wrong, mistake=mistake)
        for label, says_good in ((Message("puzzles.luck.good"), True), (Message("puzzles.luck.poor"), False))
    )
    outcome = Message("puzzles.luck.safe_came") if is_lucky else Message("puzzles.luck.risky_came")
    question = hinted(
        (outcome, Message("puzzles.luck.question")),
        answers,
        look=says(Message("puzzles.luck.look"), lit=_PANS),
        count=says(Message("puzzles.luck.count"), lit=_PANS),
    )
    lit = [RowSpot(len(view.row))] if is_lucky else fates_of(position.row)
    shown = replace(seen_from(position, view.seat, event), lit=frozenset(lit))
    odds = Odds(view, Level.SCALES, shows_reason=not wish.difficulty, chosen=Flip())
    return Puzzle("flip", question, (weighing.gist_of(view), came), shown, odds=odds)


_ALL = Difficulty((*_CASES, "good_unlucky", "poor_lucky"))

LUCK_PUZZLE = PuzzleKind(
    "luck",
    Idea.LUCK,
    LITTLE_FISH_PRESENTER,
    "flip",
    (_ALL, _ALL, _ALL),
    pose=_pose,
    played_with=QUICK_GAME,
    lesson="chance.luck",
    pictures=("scales", "cuttlefish"),
)

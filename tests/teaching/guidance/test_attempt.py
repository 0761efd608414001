"""The one rule for first tries."""

from dataclasses import replace

import pytest

from fish_classroom.language.message import Message
from fish_classroom.storage.progress import Did
from fish_classroom.teaching.guidance.attempt import Attempt
from fish_classroom.teaching.guidance.prompt import HINT
from fish_classroom.teaching.guidance.question import Answer, Question
from fish_classroom.teaching.guidance.remark import says
from fish_classroom.teaching.guidance.spots import DECK, AnswerSpot, RowSpot
from tests.pupil import StandInPupil

RIGHT, WRONG = AnswerSpot(0), AnswerSpot(1)
QUESTION = Question((Message("a.b"),), (Answer("yes", is_right=True, spot=DECK), Answer("no")), topic="idea")
FIND = Question(
    (Message("a.b"),),
    (Answer(is_right=True, spot=RowSpot(0)), Answer(is_right=True, spot=RowSpot(1))),
    topic="idea",
    otherwise=says(Message("a.c")),
    needs_every_right_answer=True,
)


def recorded(question, *presses):
    attempt, pupil = Attempt(question), StandInPupil()
    for spot in presses:
        attempt.press(spot, pupil)
    return [did for did, _ in pupil.recorded]


@pytest.mark.parametrize(
    ("question", "presses", "expected"),
    [
        (QUESTION, [RIGHT], [Did.RIGHT]),
        (QUESTION, [DECK], [Did.RIGHT]),
        (QUESTION, [WRONG, WRONG, RIGHT], [Did.WRONG]),
        (QUESTION, [RowSpot(0), RIGHT], [Did.RIGHT]),
        (QUESTION, [HINT, RIGHT], []),
        (QUESTION, [HINT, WRONG], []),
        (QUESTION, [WRONG, HINT, RIGHT], [Did.WRONG]),
        (replace(QUESTION, is_marked=True), [RIGHT], []),
        (replace(QUESTION, topic=""), [RIGHT], []),
        (FIND, [RowSpot(0)], []),
        (FIND, [RowSpot(1), RowSpot(0)], [Did.RIGHT]),
        (FIND, [RowSpot(1), RowSpot(2), RowSpot(0)], [Did.WRONG]),
    ],
)
def test_only_a_first_unaided_answer_is_recorded(question, presses, expected):
    assert recorded(question, *presses) == expected


def test_taking_a_hint_back_does_not_bring_the_first_try_back():
    attempt, pupil = Attempt(QUESTION), StandInPupil()
    attempt.press(HINT, pupil)
    attempt.presses = []
    assert (attempt.press(RIGHT, pupil), attempt.is_solved, pupil.recorded) == (None, True, [])


@pytest.mark.parametrize(
    ("labels", "numbers"), [(("a", "b"), [1, 2]), ((0, 3), [0, 3]), ((7, 14), [None, None])]
)
def test_an_answer_that_is_a_number_is_never_called_by_another(labels, numbers):
    assert [button.number for button in Question((), tuple(map(Answer, labels))).buttons] == numbers

import pytest

from fish_classroom.games.protocol import Level
from fish_classroom.language.catalog import translate
from fish_classroom.storage.progress import Did
from fish_classroom.storage.session import Session
from fish_classroom.teaching.guidance.prompt import HINT
from fish_classroom.teaching.guidance.spots import AnswerSpot
from fish_classroom.teaching.puzzles.practice import TO_A_DIFFICULTY, Practice
from fish_classroom.teaching.registry import all_puzzles

KINDS = all_puzzles()


def sit_down(folder, name="go_again"):
    """As after a restart: all that is known comes from the disk."""
    session = Session(folder, "en")
    practice = Practice(KINDS[name], session.learner)
    while not practice.puzzle:
        practice.work()
    practice.store = session.store
    return practice


def touch(practice, spot):
    practice.act(spot)
    practice.store()


def miss(practice):
    touch(practice, AnswerSpot(0 if practice.puzzle.question.right_place else 1))


def solve(practice):
    touch(practice, AnswerSpot(practice.puzzle.question.right_place))


def progress(folder):
    return Session(folder, "en").learner.progress


def test_right_first_tries_lead_to_new_and_harder_puzzles(tmp_path):
    seen = []
    for _ in range(3 * TO_A_DIFFICULTY + 1):
        seen.append(sit_down(tmp_path))
        solve(seen[-1])
    assert [practice.difficulty for practice in seen] == [0] * 4 + [1] * 4 + [2] * 5
    assert len({practice.puzzle for practice in seen}) == len(seen)
    assert progress(tmp_path).solved == {"go_again": 13}
    assert progress(tmp_path).right.total() == 13


@pytest.mark.parametrize("name", KINDS)
def test_a_missed_idea_returns_in_new_positions_until_it_is_right_at_once(name, tmp_path):
    seen = []
    for _ in range(2):
        seen.append(sit_down(tmp_path, name))
        miss(seen[-1])
        assert not seen[-1].is_solved
        solve(seen[-1])
    seen.append(sit_down(tmp_path, name))
    assert [practice.comes_back for practice in seen] == [False, True, True]
    assert len({practice.idea for practice in seen}) == 1
    assert len({practice.puzzle.shown.position for practice in seen}) == 3
    assert not progress(tmp_path).solved
    solve(seen[-1])
    assert not progress(tmp_path).owed
    assert progress(tmp_path).solved == {name: 1}


def test_stop_or_flip_is_answered_with_the_games_buttons_while_the_scales_are_held(tmp_path):
    practice = sit_down(tmp_path, "stop_or_flip")
    options = practice.prompt.actions.options
    assert [(option.glyph, option.is_move) for option in options] == [("flip", True), ("stop", True)]
    miss(practice)
    assert practice.prompt.advice.is_held_back
    assert "risky" in translate(practice.prompt.saying.sentences[0], "en")
    solve(practice)
    assert practice.prompt.advice.odds.level is Level.SCALES and not practice.prompt.advice.is_held_back


def test_progress_in_a_puzzle_or_an_idea_that_is_gone_does_no_harm(tmp_path):
    session = Session(tmp_path)
    session.learner.record(Did.SOLVED, "why_stop.many_fish")
    session.learner.record(Did.MISSED, "stop_or_flip.many_points")
    session.store()
    practice = sit_down(tmp_path, "stop_or_flip")
    assert not practice.comes_back
    solve(practice)
    assert practice.is_solved and progress(tmp_path).solved["why_stop"] == 1


def test_a_restart_keeps_the_puzzle_and_the_miss(tmp_path):
    before = sit_down(tmp_path)
    miss(before)
    miss(before)
    after = sit_down(tmp_path)
    assert after.puzzle == before.puzzle
    solve(after)
    kept = progress(tmp_path)
    assert kept.wrong == {f"go_fish.{before.puzzle.rule}": 1}
    assert not kept.right and not kept.solved
    assert kept.owed == {f"go_again.{before.idea}": 1}


@pytest.mark.parametrize(("hints", "solved"), [(0, {"go_again": 1}), (1, {}), (3, {})])
def test_hints_come_in_three_steps_and_any_of_them_ends_the_first_try(hints, solved, tmp_path):
    practice = sit_down(tmp_path)
    assert practice.puzzle.question.hints[2:] == (practice.puzzle.explanation,)
    for hint in practice.puzzle.question.hints[:hints]:
        touch(practice, HINT)
        assert practice.remark == hint
    solve(practice)
    solve(practice)
    miss(practice)
    assert (progress(tmp_path).solved, progress(tmp_path).right.total()) == (solved, len(solved))
    assert not progress(tmp_path).wrong

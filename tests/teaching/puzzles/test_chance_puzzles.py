"""The answers and the usual mistakes of the puzzles, worked out again from what a child sees."""

from fractions import Fraction

from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.games.little_fish.cards import CUTTLEFISH, without
from fish_classroom.games.little_fish.stakes import stakes_at
from fish_classroom.language.catalog import translate
from fish_classroom.teaching.guidance.advice import Help
from fish_classroom.teaching.ideas import Mistake
from fish_classroom.teaching.puzzles.puzzle import DIFFICULTIES
from tests.teaching.puzzles.test_search import KINDS, puzzles, sample


def words(label):
    return translate(label, "en")


def right(puzzle):
    return words(puzzle.question.answers[puzzle.question.right_place].label)


def by_mistake(puzzle, mistake):
    return [words(answer.label) for answer in puzzle.question.answers if answer.mistake is mistake]


def risky(heap):
    return sum(card.species in heap.risky for card in heap.cards)


def test_every_difficulty_of_every_idea_has_questions_on_which_its_usual_mistakes_go_wrong():
    for name, kind in KINDS.items():
        for wanted in DIFFICULTIES:
            found = [puzzle.question for difficulty, _, puzzle in sample(name) if difficulty == wanted]
            assert {trap for question in found for trap in question.traps} == set(kind.idea.mistakes)
            assert not any(answer.mistake and answer.is_right for each in found for answer in each.answers)


def test_every_deck_that_is_asked_about_could_be_left_of_the_standard_box():
    for name in ("chance_words", "counting", "comparing", "memory"):
        for heap in (heap for puzzle in puzzles(name) for heap in puzzle.heaps):
            assert len(without(STANDARD_BOX.deck, heap.cards)) == 66 - len(heap.cards)


def test_the_word_fits_the_count():
    ranges = {
        "impossible": (0, 0),
        "unlikely": (0.01, 0.25),
        "about even": (0.5, 0.5),
        "likely": (0.75, 0.99),
    }
    for puzzle in puzzles("chance_words"):
        (heap,), asks_safe = puzzle.heaps, words(puzzle.question.asks[-1]).endswith("safe?")
        low, high = ranges.get(right(puzzle), (1, 1))
        assert low <= abs(asks_safe - risky(heap) / len(heap.cards)) <= high
        is_uneven = right(puzzle) in ("unlikely", "likely")
        assert by_mistake(puzzle, Mistake.TWO_OUTCOMES_ARE_EVEN) == ["about even"] * is_uneven


def test_a_chance_is_the_risky_cards_out_of_all():
    for puzzle in puzzles("counting"):
        *row, deck = puzzle.heaps
        species = {card.species for card in (CUTTLEFISH, *row[0].cards)} if row else deck.risky
        hits, total = sum(card.species in species for card in deck.cards), len(deck.cards)
        assert right(puzzle) == f"{hits} out of {total}"
        assert by_mistake(puzzle, Mistake.RISKY_AGAINST_SAFE) == [f"{hits} out of {total - hits}"]


def test_the_riskier_deck_has_the_greater_share_and_the_picture_of_the_reason_bears_it_out():
    def pick(one, other):
        return "They are alike" if one == other else f"Deck {1 + (other > one)}"

    for puzzle in puzzles("comparing"):
        assert right(puzzle) == pick(*(Fraction(risky(heap), len(heap.cards)) for heap in puzzle.heaps))
        assert len({len(heap.cards) for heap in puzzle.solved_heaps}) == 1
        assert right(puzzle) == pick(*map(risky, puzzle.solved_heaps))
        by_count = {pick(*map(risky, puzzle.heaps))} - {right(puzzle)}
        assert by_mistake(puzzle, Mistake.MORE_IS_RISKIER) == list(by_count)


def test_a_deck_remembers_and_a_die_does_not():
    for puzzle in puzzles("memory"):
        first, second = puzzle.heaps
        if first.faces:
            face = dict(puzzle.question.asks[-1].arguments)["face"]
            assert right(puzzle) == "It is the same" and set(first.faces) & {face} in (
                set(),
                set(first.faces),
            )
            due = "It is smaller" if face in first.faces else "It is greater"
            assert by_mistake(puzzle, Mistake.FACE_IS_DUE) == [due]
        else:
            decks = first.cards, without(first.cards, second.cards)
            before, now = (Fraction(cards.count(CUTTLEFISH), len(cards)) for cards in decks)
            assert before != now and right(puzzle) == ("It is greater" if now > before else "It is smaller")


def test_a_choice_is_good_by_the_scales_whatever_came():
    for puzzle in puzzles("luck"):
        stakes, came = stakes_at(puzzle.odds.view), puzzle.shown.position.row[-1]
        is_good, is_lucky = stakes.win > stakes.lose, came in [stake.card for stake in stakes.safe]
        assert max(stakes.win, stakes.lose) >= 2 * min(stakes.win, stakes.lose)
        assert right(puzzle) == ("A good choice" if is_good else "A poor choice")
        assert dict(stakes.safe if is_lucky else stakes.risky)[came] > 0
        assert ("brings you points" in words(puzzle.question.asks[0])) == is_lucky
        assert bool(puzzle.question.traps) == (is_good != is_lucky)


def test_a_roll_wins_the_cards_that_were_called():
    for puzzle in puzzles("which_call", "rolls_1", "rolls_2", "rolls_3"):
        steals = [(int(words(heap.caption).split()[2]), *heap.faces) for heap in puzzle.heaps]
        won = [(call, face) for call, face in steals if face >= call]
        assert right(puzzle) == str(sum(call for call, _ in won))
        by_the_die = {str(sum(face for _, face in won))} - {right(puzzle)}
        assert by_mistake(puzzle, Mistake.HIGHER_ROLL_TAKES_MORE) == list(by_the_die)


def test_flipping_while_most_cards_are_safe_is_caught_and_some_questions_have_no_beads():
    for puzzle in puzzles("stop_or_flip"):
        stakes = stakes_at(puzzle.odds.view)
        is_trap = len(stakes.safe) > len(stakes.risky) and stakes.lose > stakes.win
        assert by_mistake(puzzle, Mistake.FLIPS_WHILE_MOST_ARE_SAFE) == ["Flip"] * is_trap
    assert {puzzle.odds.help for puzzle in puzzles("stop_or_flip")} == {Help.CHANCE, Help.ALL}


def test_the_call_that_is_lit_after_the_answer_is_the_answer():
    for case in ("highest", "safest", "faces", "long_run"):
        for puzzle in puzzles("which_call", case):
            assert puzzle.odds.chosen.count == puzzle.question.right_place + 1
            assert puzzle.odds.chosen.target != puzzle.shown.actor


def test_each_decks_button_is_on_that_decks_side():
    labels = [words(answer.label) for answer in puzzles("comparing", "alike")[0].question.answers]
    assert labels == ["Deck 1", "They are alike", "Deck 2"]

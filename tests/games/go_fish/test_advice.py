from fish_classroom.games.go_fish.advice import Reason, advise, prospects
from fish_classroom.games.go_fish.rules import Ask
from tests.go_fish_play import random_game, staged


def test_a_sure_set_is_taken():
    match = staged([(1, 1, 1, 2, 3), (1, 2, 4, 4, 5), (3, 5, 5, 6, 6)], [(2, 2), (2, 1), (0, 6)], (4, 4, 2))
    advice = advise(match.view)
    assert (advice.choice, advice.reason) == (Ask(1, 1), Reason.SURE_SET)


def test_the_nearest_set_comes_before_the_likeliest_cards():
    advice = advise(staged([(1, 2, 3, 3, 3), (1, 2, 4, 4, 5)]).view)
    assert (advice.choice, advice.reason, advice.is_likeliest) == (Ask(1, 3), Reason.BEST_SET_CHANCE, False)


def test_every_reason_is_true():
    met = set()
    for seed in range(45):
        for match in random_game(2 + seed % 3, 6, seed):
            view = match.view
            advice, options = advise(view), prospects(view)
            chosen = options[advice.choice]
            best_set = max(option.of_set for option in options.values())
            likeliest = max(options.values(), key=lambda option: option.of_cards)
            safer = chosen.of_cards - chosen.of_set < max(
                one.of_cards - one.of_set for one in options.values()
            )
            assert {
                Reason.ONLY_ASK: len(view.legal) == 1,
                Reason.SURE_SET: chosen.of_set == 1,
                Reason.BEST_SET_CHANCE: 0 < chosen.of_set > best_set - 1e-6,
                Reason.LESS_EXPOSED: safer and chosen.of_cards > 0,
                Reason.DRAW_INSTEAD: safer and chosen.of_cards == 0 and view.pond_size > 0,
                Reason.NOTHING_TO_GET: likeliest.of_cards == 0 and view.pond_size > 0,
                Reason.NO_SET_YET: best_set == 0 < chosen.of_cards,
            }[advice.reason]
            assert advice.is_likeliest == (chosen.of_cards > likeliest.of_cards - 0.01)
            assert view.pond_size or chosen.of_cards
            met.add(advice.reason)
    assert met == set(Reason)

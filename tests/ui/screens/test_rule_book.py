import pytest

from fish_classroom.games.registry import GAMES, GO_FISH, LITTLE_FISH
from fish_classroom.language.catalog import translate
from fish_classroom.teaching.guidance.presenter import rule_text, rule_title
from fish_classroom.teaching.lessons.tutor import Tutor
from fish_classroom.ui.shell import destinations as to
from tools.driver import Driver


def opened(folder, game, rule=None):
    driver = Driver(folder)
    driver.open(to.RuleBook(game.name, rule))
    return driver


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_paging_tells_every_rule_and_marks_only_our_rulings(game, tmp_path):
    driver = opened(tmp_path, game)
    for rule in game.rules:
        for words in (rule_title(game, rule), *rule_text(game, rule)):
            assert translate(words, "en") in " ".join(driver.texts)
        assert ("Our own ruling" in driver.texts) == (rule in game.house_rules)
        driver.press("Next")
    driver.press("Prior")
    assert driver.navigator.screen.rule == game.rules[-1]


def test_the_index_opens_at_the_rule_and_leads_to_the_other_game(tmp_path):
    driver = opened(tmp_path, LITTLE_FISH, "game_end")
    driver.click("index")
    assert driver.has("rule.game_end") and not driver.has("rule.flip")
    driver.click("game.go_fish", "rule.give_all")
    assert (driver.navigator.screen.game, driver.navigator.screen.rule) == (GO_FISH, "give_all")
    driver.click("close")
    assert len(driver.navigator.screens) == 1


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_show_me_opens_the_lesson_of_each_rule(game, tmp_path):
    for rule in game.rules:
        driver = opened(tmp_path, game, rule)
        driver.click("show_me")
        assert rule in driver.activity(Tutor).lesson.rules

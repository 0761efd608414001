"""Tours of the menus and the tables."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from unittest.mock import patch

from fish_classroom.games.go_fish.events import FirstChosen
from fish_classroom.games.go_fish.rules import Position as GoFishPosition
from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.games.little_fish.cards import without
from fish_classroom.games.little_fish.game import read_cards
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import C, Game, Happening, Level, P, Skill, V
from fish_classroom.games.registry import GAMES, GO_FISH, LITTLE_FISH
from fish_classroom.teaching.guidance.prompt import NEXT
from fish_classroom.teaching.guidance.slices import Work
from fish_classroom.teaching.registry import teacher_of
from fish_classroom.teaching.table.history import History
from fish_classroom.teaching.table.seating import Seating
from fish_classroom.teaching.table.step_queue import Phase
from fish_classroom.teaching.table.study import Study
from fish_classroom.teaching.table.table import Table
from tools.driver import BaseDriver, Driver
from tools.tours import Tour, vote

LONG_NAMES = (
    "Анастасія-Жасмін",
    "Максиміліан Шумж",
    "Олександра Щукін",
    "Володимир Жмурко",
    "Maximilian Woods",
    "Мар’яна Шимченко",
)


def seat_table(driver: BaseDriver, match: Match[P, C, V], seating: Seating) -> Table[P, C, V]:
    table = Table(teacher_of(match.game), History(match, seating), driver.session.learner)
    driver.navigator.go_home()
    driver.begin(table)
    return table


def skip_to_choice(driver: BaseDriver, table: Table[P, C, V]) -> None:
    while table.steps.phase not in (Phase.CHOICE, Phase.OVER):
        driver.do(partial(driver.guided.act, NEXT))


def _leave_a_save(driver: Driver, players: int) -> None:
    match = Match.replay(Deal(GO_FISH, LONG_NAMES[:players], GO_FISH.full_size, 1))
    seat_table(driver, match.choose(match.legal[0]), Seating((None,) * players))
    driver.click("home")


def menus(driver: Driver) -> Iterator[str]:
    yield "home"
    driver.click("settings")
    yield "settings"
    for game in GAMES.values():
        driver.click("home", f"play.{game.name}")
        yield f"setup-{game.name}"
        driver.click("size.full", "player.1")
        while driver.has("add"):
            driver.click("add")
        for seat, name in enumerate(LONG_NAMES[: game.most_players(game.full_size)]):
            if driver.has(f"name.{seat}"):
                driver.click(f"name.{seat}")
                driver.type(name)
        yield f"setup-{game.name}-full"
    driver.click("size.short")
    yield "notice"
    driver.click("notice.close", "start")
    _leave_a_save(driver, 6)
    yield "home-continue"
    driver.click("who")
    yield "who-first"
    driver.session.roster.add([*LONG_NAMES * 5, "Кириченко-Шевченко Олександра-Вікторія"])
    driver.do()
    yield "who"
    driver.click(f"child.{driver.session.roster.children[0].id}")
    yield "home-child"
    driver.click("teacher")
    yield "teacher"
    driver.click("saved")
    yield "saved-none"
    for number in range(7):
        _leave_a_save(driver, 6 - number % 5)
    driver.click("teacher", "saved")
    yield "saved"
    driver.click("delete.0")
    yield "saved-delete"


def _whole_game(driver: Driver, name: str, deal: Deal[P, C, V], seating: Seating) -> Iterator[str]:
    """Plays by the advice, and stops at the first sight of each rule and each kind of choice."""
    table = seat_table(driver, Match.replay(deal), seating)
    seen = set()
    while True:
        state = f"{table.steps.phase.name.lower()}-{table.telling.rule}"
        if state not in seen:
            seen.add(state)
            driver.do()
            yield f"{name}-{state}"
            if table.steps.phase is Phase.CHOICE:
                yield from _around_a_choice(driver, f"{name}-{state}")
            if driver.has("judge") and "judged" not in seen:
                seen.add("judged")
                driver.click("judge")
                yield f"{name}-verdict"
        if table.is_finished:
            break
        # Nothing is drawn between two stops, which keeps the tour quick.
        if table.steps.phase is Phase.CHOICE:
            table.play(deal.game.advised(table.match.view))
        else:
            table.act(NEXT)
            while table.steps.phase is Phase.COMPUTER and table.work() is Work.UNSEEN:
                pass
    driver.click("review")
    yield f"{name}-review"
    driver.click("replay")
    yield f"{name}-replayed"


def _around_a_choice(driver: Driver, name: str) -> Iterator[str]:
    for _ in Level:
        driver.click("level")
        yield f"{name}-{driver.session.settings.level}"
    for step in (1, 2, 3):
        driver.click("hint")
        yield f"{name}-hint-{step}"
    for id in [id for id in driver.scene.targets if id.startswith("number.")][:5]:
        driver.click(id)
        yield f"{name}-{id}"
        driver.click("close")
    yield from vote(driver, name)
    if halves := [id for id in driver.scene.targets if id.startswith(("pile.", "rob."))]:
        driver.click(halves[-1])
        yield f"{name}-selected"


def _games(game: Game[P, C, V], seed: int) -> Tour:
    def tour(driver: Driver) -> Iterator[str]:
        short = Deal(game, ("Оля", ""), game.short_size, seed)
        yield from _whole_game(driver, game.name, short, Seating((None, Skill.FAIR)))
        most = game.most_players(game.full_size)
        crowded = Deal(game, LONG_NAMES[:most], game.full_size, seed)
        yield from _whole_game(
            driver, f"{game.name}-crowded", crowded, Seating((*[None] * (most - 1), Skill.COACH))
        )

    return tour


def longest_row(driver: Driver) -> Iterator[str]:
    top = read_cards([f"{species}:{species % 4 + 1}" for species in range(1, 11)] + ["4:4"])
    deal = Deal(LITTLE_FISH, LONG_NAMES[:4], 77, 1, decks=(top + without(STANDARD_BOX.deck, top),))
    table = seat_table(driver, Match.replay(deal), Seating((None,) * 4, staged=True))
    skip_to_choice(driver, table)
    driver.session.change(warnings=False)
    driver.click(*["flip"] * 10)
    yield "row-of-ten"
    driver.session.change(warnings=True)
    driver.do()
    driver.click("flip")
    yield "are-you-sure"
    driver.click("insist")
    yield "row-of-eleven"
    driver.click("undo")
    yield "undone"
    driver.click("rules")
    yield "rules"


def largest_hand(driver: Driver) -> Iterator[str]:
    """Thirteen piles of three, the most that a hand can hold, so the position is set by hand."""
    match, kinds = Match.replay(Deal(GO_FISH, LONG_NAMES, 13, 1)), tuple(range(1, 14))
    hands = (tuple(sorted(kinds * 3)), kinds[:9], (10,), (11,), (12,), (13,))
    position = GoFishPosition(13, hands, (), ((),) * 6, 0)
    match = replace(match, opening=[Happening(FirstChosen(0), position)])
    chances = {ask: (ask.kind - 0.96) / 12.08 for ask in match.legal}
    # No history leads here, so the count and the coach are kept out of it.
    with (
        patch.object(go_fish_chances, "ask_chances", return_value=chances),
        patch.object(Study, "work", return_value=Work.NONE),
        patch.object(Study, "has_odds", True),
    ):
        for sight in ("hidden", "open"):
            table = seat_table(driver, match, Seating((None,) * 6, open_hands=sight == "open"))
            skip_to_choice(driver, table)
            for _ in Level:
                driver.click("level")
                yield f"largest-hand-{sight}-{driver.session.settings.level}"
            yield from vote(driver, f"largest-hand-{sight}")
            driver.click("home")


TOURS: dict[str, Tour] = {
    "menus": menus,
    "little_fish": _games(LITTLE_FISH, 1207),
    "go_fish": _games(GO_FISH, 1207),
    "longest_row": longest_row,
    "largest_hand": largest_hand,
}

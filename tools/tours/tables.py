"""Tours of the menus and the tables."""

from collections.abc import Iterator
from dataclasses import replace
from unittest.mock import patch

from fish_classroom.games.go_fish.events import FirstChosen
from fish_classroom.games.go_fish.rules import Position as GoFishPosition
from fish_classroom.games.little_fish.box import STANDARD_BOX
from fish_classroom.games.little_fish.cards import without
from fish_classroom.games.little_fish.game import read_cards
from fish_classroom.games.match import Deal, Match
from fish_classroom.games.protocol import Game, Happening, Skill
from fish_classroom.games.registry import GAMES, GO_FISH, LITTLE_FISH
from fish_classroom.teaching.guidance.chance import Level
from fish_classroom.teaching.table.seating import Seating
from fish_classroom.teaching.table.table import Phase, Table
from fish_classroom.ui.boards.go_fish import chances as go_fish_chances
from fish_classroom.ui.screens.play.table import TableScreen
from tools.driver import Driver
from tools.tours import Tour

LONG_NAMES = (
    "Анастасія-Жасмін",
    "Максиміліан Шумж",
    "Олександра Щукін",
    "Володимир Жмурко",
    "Maximilian Woods",
    "Мар’яна Шимченко",
)


def seat_table(driver: Driver, deal: Deal, seating: Seating) -> Table:
    table = Table(Match.replay(deal), seating)
    driver.app.go_home()
    driver.open(TableScreen(driver.app, table))
    return table


def skip_to_choice(driver: Driver, table: Table) -> None:
    while table.phase not in (Phase.CHOICE, Phase.OVER):
        table.advance()
    driver.redraw()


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
    driver.click("notice.close", "start", "home")
    yield "home-continue"
    driver.click("who")
    yield "who-first"
    driver.app.roster.add([*LONG_NAMES * 5, "Кириченко-Шевченко Олександра-Вікторія"])
    driver.redraw()
    yield "who"
    driver.click(f"child.{driver.app.roster.children[0].id}")
    yield "home-child"
    driver.click("teacher")
    yield "teacher"
    driver.click("saved")
    yield "saved-none"
    for seed in range(7):
        seat_table(
            driver, Deal(GO_FISH, LONG_NAMES[: 6 - seed % 5], 13, seed), Seating((None,) * (6 - seed % 5))
        )
    driver.click("home", "teacher", "saved")
    yield "saved"
    driver.click("delete.0")
    yield "saved-delete"


def _whole_game(driver: Driver, name: str, deal: Deal, seating: Seating) -> Iterator[str]:
    """Plays by the advice, and stops at the first sight of each rule and each kind of choice."""
    table = seat_table(driver, deal, seating)
    seen = set()
    while True:
        state = f"{table.phase.name.lower()}-{table.rule}"
        if state not in seen:
            seen.add(state)
            driver.redraw()
            yield f"{name}-{state}"
            if table.phase is Phase.CHOICE:
                yield from _around_a_choice(driver, table, f"{name}-{state}")
            if driver.has("judge") and "judged" not in seen:
                seen.add("judged")
                driver.click("judge")
                yield f"{name}-verdict"
        if table.phase is Phase.OVER:
            break
        if table.phase is Phase.CHOICE:
            table.play(deal.game.advised(table.match.view))
        else:
            table.advance()
    driver.click("review")
    yield f"{name}-review"


def _around_a_choice(driver: Driver, table: Table, name: str) -> Iterator[str]:
    for level in ("fractions", "words", "counts"):
        driver.click("level")
        yield f"{name}-{level}"
    for step in (1, 2, 3):
        driver.click("hint")
        yield f"{name}-hint-{step}"
    numbers = [id for id in driver.scene.targets if id.startswith(("number.", "chances."))]
    for id in numbers[:5]:
        driver.click(id)
        yield f"{name}-{id}"
        driver.click("close")
    if driver.has("vote"):
        driver.click("vote", "digit.1", "digit.7", "next", "digit.9")
        yield f"{name}-vote"
        while driver.has("digit.1"):
            driver.click("next")
        yield f"{name}-voted"
        driver.click("close")
    halves = [id for id in driver.scene.targets if id.startswith(("pile.", "rob."))]
    if halves:
        driver.click(halves[-1])
        yield f"{name}-selected"


def _games(game: Game, seed: int) -> Tour:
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
    table = seat_table(driver, deal, Seating((None,) * 4, staged=True))
    skip_to_choice(driver, table)
    driver.app.change(warnings=False)
    driver.click(*["flip"] * 10)
    yield "row-of-ten"
    driver.app.change(warnings=True)
    driver.redraw()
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
    for open_hands in (False, True):
        deal = Deal(GO_FISH, LONG_NAMES, 13, 1)
        table = seat_table(driver, deal, Seating((None,) * 6, open_hands=open_hands))
        skip_to_choice(driver, table)
        kinds = tuple(range(1, 14))
        hands = (tuple(sorted(kinds * 3)), kinds[:9], (10,), (11,), (12,), (13,))
        position = GoFishPosition(13, hands, (), ((),) * 6, 0)
        table.match = replace(
            table.match, opening=[*table.match.opening[:-1], Happening(FirstChosen(0), position)]
        )
        chances = {ask: (ask.kind - 0.96) / 12.08 for ask in table.match.legal}
        # No history leads here, so the coach is kept out of it.
        with (
            patch.object(go_fish_chances, "ask_chances", lambda _, made=chances: made),
            patch.object(table, "study"),
        ):
            for level in Level:
                driver.app.change(level=level.value)
                driver.redraw()
                yield f"largest-hand-{'open' if open_hands else 'hidden'}-{level}"
            if driver.has("vote"):
                driver.click("vote")
                yield f"largest-hand-{'open' if open_hands else 'hidden'}-vote"
            driver.click("home")


TOURS: dict[str, Tour] = {
    "menus": menus,
    "little_fish": _games(LITTLE_FISH, 1207),
    "go_fish": _games(GO_FISH, 1207),
    "longest_row": longest_row,
    "largest_hand": largest_hand,
}

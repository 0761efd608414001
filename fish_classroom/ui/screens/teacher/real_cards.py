"""The scenery of a game that is played with paper cards, and its files."""

import json
from collections.abc import Mapping
from functools import partial
from typing import cast

from fish_classroom.drawing.geometry import Rect
from fish_classroom.games.errors import RecordError
from fish_classroom.games.little_fish.game import LittleFish
from fish_classroom.games.little_fish.view import View
from fish_classroom.games.protocol import SomeGame
from fish_classroom.language.catalog import translate
from fish_classroom.language.message import Message
from fish_classroom.storage.disk import write_whole
from fish_classroom.storage.documents import Document
from fish_classroom.storage.reading import read_json
from fish_classroom.storage.roster import GUEST
from fish_classroom.storage.saves import SaveKeeper, SaveKind
from fish_classroom.teaching.guidance.advice import Advice, Odds
from fish_classroom.teaching.guidance.problems import problem
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.teaching.guidance.steps import Shown, Sight
from fish_classroom.teaching.lab.visit import LabVisit
from fish_classroom.teaching.little_fish.desk_file import FORMAT, read_desk, write_desk
from fish_classroom.teaching.little_fish.experiments import inquiry_at
from fish_classroom.teaching.little_fish.real_cards import (
    OPEN_FILE,
    OTHER_BOX,
    SAVE_FILE,
    TAKE_BACK,
    TO_LAB,
    RealCards,
    resumed,
)
from fish_classroom.teaching.restoring import sound_saves
from fish_classroom.ui.boards.board import OnTouch
from fish_classroom.ui.boards.little_fish.chances import draw_chances
from fish_classroom.ui.boards.little_fish.desk import draw_desk, narrowest_desk
from fish_classroom.ui.screens.scenery import Scenery
from fish_classroom.ui.shell import destinations as to
from fish_classroom.ui.shell.navigator import Navigator
from fish_classroom.ui.shell.notices import Notice
from fish_classroom.ui.shell.scene import Scene
from fish_classroom.ui.widgets.top_bar import Tool, home_tool


def real_cards(navigator: Navigator) -> to.Guided:
    """At the position where they were left. It is the guest's, since it is no one child's work."""
    session = navigator.session
    guest, earlier = session.learner_of(GUEST), session.folder.path / "real-cards.json"
    if earlier.exists():
        navigator.attempt(lambda: guest.saves.adopt(Document(session.folder, earlier, FORMAT, read_desk)))
    save = next(sound_saves(guest, SaveKind.REAL_CARDS), None)
    cards = resumed(save.data if save else {}, session.learner)
    return to.Guided(cards, save or guest.saves.new(SaveKind.REAL_CARDS))


class RealCardsScenery(Scenery):
    def __init__(self, navigator: Navigator, cards: RealCards) -> None:
        super().__init__(navigator)
        self.cards = cards

    @property
    def narrowest_cards(self) -> float:
        return narrowest_desk(self.cards.desk.box)

    @property
    def keys(self) -> Mapping[str, Spot]:
        return {"Delete": TAKE_BACK, "Control-s": SAVE_FILE, "Control-o": OPEN_FILE}

    def ways_out(self) -> list[Tool]:
        back = Tool("back", "back", Message("ui.back"), self.navigator.back)
        return [back] if self.navigator.leader else [home_tool(self.navigator), back]

    def draw_cards(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        draw_desk(scene, rect, self.cards, frozenset() if advice.is_covered else self.cards.remark.lit, touch)

    def draw_side(self, scene: Scene, rect: Rect, touch: OnTouch, advice: Advice) -> None:
        cards = self.cards
        shown = Shown(
            cards.desk.position,
            cards.names,
            cards.desk.turn,
            Sight(),
            (None,) * len(cards.names),
            lit=cards.remark.lit,
        )
        if advice.odds:
            draw_chances(scene, rect, cast(Odds[View], advice.odds), shown, touch)

    def follow(self, spot: Spot, keeper: SaveKeeper) -> None:
        if spot == SAVE_FILE:
            self._save_file()
        elif spot == OPEN_FILE:
            self._open_file()
            keeper.keep()
        elif spot == OTHER_BOX:
            game = cast(SomeGame, LittleFish(self.cards.desk.box))
            self.navigator.open(to.BoxChoice(game, partial(self._change_box, keeper)))
        elif spot == TO_LAB and (inquiry := inquiry_at(self.cards.desk.view, self.cards.names, None)):
            self.navigator.open(to.Guided(LabVisit(inquiry)))

    def _change_box(self, keeper: SaveKeeper, game: SomeGame) -> None:
        assert isinstance(game, LittleFish)
        self.cards.change_box(game.box)
        # Home leaves the box's screen without passing through this one.
        keeper.keep()

    def _save_file(self) -> None:
        navigator = self.navigator
        name = translate(Message("real_cards.save.name"), navigator.session.language)
        path = navigator.host.ask_new_file(Message("real_cards.save.title"), f"{name}.json")
        content = json.dumps(write_desk(self.cards.desk), indent=1).encode() + b"\n"
        if path and navigator.attempt(lambda: write_whole(path, content)):
            navigator.notify(Notice(Message("real_cards.save.done"), (path.name,)))

    def _open_file(self) -> None:
        if path := self.navigator.host.ask_file(Message("real_cards.open.title"), "*.json"):
            try:
                self.cards.change(read_desk(read_json(path)))
            except RecordError as error:
                why = Message("record.refused", file=path.name, why=problem(error))
                lines = why, Message("real_cards.open.unchanged")
                self.navigator.notify(Notice(Message("real_cards.open.failed"), lines))

"""“Now with real cards”: how to begin and end a game with paper cards, page by page. It stores nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from fish_classroom.games.protocol import SomeGame
from fish_classroom.language.message import Message, Sentences
from fish_classroom.teaching.guidance.activity import Activity
from fish_classroom.teaching.guidance.presenter import game_title
from fish_classroom.teaching.guidance.prompt import (
    FINISH,
    GO_ON,
    NEXT,
    STEP_BACK,
    Actions,
    Option,
    Prompt,
    Saying,
    Timing,
    TopBar,
)
from fish_classroom.teaching.guidance.spots import Spot


class PicturePage(NamedTuple):
    picture: str
    """The name of a rule picture."""
    sentences: Sentences


class PaperGame(Activity):
    def __init__(self, game: SomeGame, pages: Sequence[PicturePage]) -> None:
        self.game = game
        self._pages = pages
        self._place = 0

    @property
    def page(self) -> PicturePage:
        return self._pages[self._place]

    @property
    def _is_at_last_page(self) -> bool:
        return self._place == len(self._pages) - 1

    def act(self, spot: Spot) -> None:
        if spot == NEXT and not self._is_at_last_page:
            self._place += 1

    def back(self) -> None:
        self._place = max(0, self._place - 1)

    @property
    def prompt(self) -> Prompt:
        progress = (self._place + 1) / len(self._pages)
        back = [Option(STEP_BACK, Message("ui.back"), "back")] if self._place else []
        return Prompt(
            TopBar(Message("paper.title"), game_title(self.game), progress=progress),
            Saying(self.page.sentences),
            Timing(self._place),
            Actions(next=FINISH if self._is_at_last_page else GO_ON, tools=back),
        )

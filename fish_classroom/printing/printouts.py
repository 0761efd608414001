"""The one list of what can be printed, and the making of its files."""

import errno
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fish_classroom.games.little_fish.box import STANDARD_BOX, Box
from fish_classroom.games.little_fish.game import LittleFish
from fish_classroom.games.protocol import C, Game, P, V
from fish_classroom.games.registry import GO_FISH
from fish_classroom.language.catalog import translate
from fish_classroom.language.message import Message
from fish_classroom.printing import little_fish
from fish_classroom.printing.decks import deck_note, deck_pages
from fish_classroom.printing.die import die_pages
from fish_classroom.printing.guide import guide_pages
from fish_classroom.printing.page import PaperPage
from fish_classroom.printing.pdf import make_pdf
from fish_classroom.printing.rules import rule_pages
from fish_classroom.printing.sheets import score_pages, voting_pages
from fish_classroom.printing.worksheet import worksheet_pages
from fish_classroom.storage.disk import write_whole
from fish_classroom.teaching.guidance.teacher import game_title
from fish_classroom.teaching.little_fish.boxes import box_id


class Printout(NamedTuple):
    name: str
    title: Message
    pages: Callable[[str], Iterable[PaperPage | None]]
    """In a language. None is a pause in slow work."""
    edition: str = ""
    own_note: Message | None = None

    @property
    def note(self) -> Message:
        return self.own_note or Message(f"print.note.{self.name}")

    def file_name(self, language: str) -> str:
        return "-".join(filter(None, (self.name.replace("_", "-"), self.edition, language))) + ".pdf"


def printouts(worksheet: int = 1, box: Box = STANDARD_BOX) -> tuple[Printout, ...]:
    def deck(game: Game[P, C, V], edition: str = "") -> Printout:
        title = Message("print.title.cards", game=game_title(game))
        return Printout(f"{game.name}_cards", title, partial(deck_pages, game), edition, deck_note(game))

    def rules(game: Game[P, C, V], about: Message, edition: str = "") -> Printout:
        title = Message("print.title.rules", game=game_title(game))
        return Printout(f"{game.name}_rules", title, partial(rule_pages, game, about), edition)

    # Named in the file, so that one box's sheets do not replace another's.
    boxed = "" if box == STANDARD_BOX else box_id(box)
    puzzles = Message("print.worksheet.title", number=str(worksheet))
    return (
        deck(LittleFish(box), boxed),
        rules(LittleFish(box), little_fish.about(box), boxed),
        Printout("die", Message("print.title.die"), partial(die_pages, box), boxed),
        deck(GO_FISH),
        rules(GO_FISH, Message("print.rules.about.go_fish")),
        Printout("score_sheet", Message("print.title.score"), partial(score_pages, box), boxed),
        Printout("voting_cards", Message("print.title.voting"), voting_pages),
        Printout("worksheet", puzzles, partial(worksheet_pages, worksheet), str(worksheet)),
        Printout("teachers_guide", Message("plans.title"), guide_pages),
    )


class PrintJob:
    """Writes files a short step at a time. A job that is dropped leaves only whole files."""

    def __init__(self, wanted: Sequence[Printout], folder: Path, language: str) -> None:
        self.wanted = wanted
        self.folder = folder
        self.language = language
        self.written: list[Path] = []
        self.share = 0.0
        self._path = folder
        self._steps = self._write_all()

    def step(self) -> bool:
        """False once all is written. Raises `OSError`."""
        return next(self._steps, False)

    def problem(self, error: OSError) -> tuple[Message, Message]:
        """What could not be written, and why."""
        if isinstance(error, FileExistsError | NotADirectoryError):
            why = Message("print.failed.not_folder")
        elif isinstance(error, IsADirectoryError):
            why = Message("print.failed.is_folder")
        elif error.errno in (errno.ENOSPC, errno.EDQUOT):
            why = Message("ui.unsaved.full")
        elif isinstance(error, PermissionError) or error.errno == errno.EROFS:
            why = Message("ui.unsaved.locked")
        else:
            why = Message("ui.unsaved.other", reason=error.strerror or type(error).__name__)
        return Message("print.failed.where", path=str(self._path)), why

    def _write_all(self) -> Iterator[bool]:
        self.folder.mkdir(parents=True, exist_ok=True)
        for printout in self.wanted:
            self._path, pages = self.folder / printout.file_name(self.language), []
            for page in printout.pages(self.language):
                pages += [page] if page else []
                yield True
            pdf = make_pdf(translate(printout.title, self.language), pages)
            while True:
                try:
                    self.share = (len(self.written) + next(pdf)) / len(self.wanted)
                except StopIteration as end:
                    write_whole(self._path, end.value)
                    break
                yield True
            self.written.append(self._path)

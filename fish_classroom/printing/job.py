"""The making of the files, a short step at a time."""

import errno
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from fish_classroom.games.slices import Sliced
from fish_classroom.language.catalog import translate
from fish_classroom.language.message import Message
from fish_classroom.printing.printouts import Printout
from fish_classroom.storage.disk import write_whole


class PrintJob:
    """A job that is dropped leaves only whole files."""

    def __init__(self, wanted: Sequence[Printout], folder: Path, language: str) -> None:
        self.wanted = wanted
        self.folder = folder
        self.language = language
        self.written: list[Path] = []
        self.share = 0.0
        self._path = folder
        self.steps = self._write_all()
        """The work of writing the files. It raises `OSError`."""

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

    def _write_all(self) -> Sliced[None]:
        self.folder.mkdir(parents=True, exist_ok=True)
        # Here, so that the progress shows before ReportLab is loaded.
        from fish_classroom.printing.pdf import Pdf

        for printout in self.wanted:
            yield
            self._path, pages = self.folder / printout.file_name(self.language), []
            for page in printout.pages(self.language):
                if page:
                    pages.append(page)
                yield
            pdf = Pdf(translate(printout.title, self.language), self.language)
            for share in pdf.draw(pages):
                self.share = (len(self.written) + share) / len(self.wanted)
                yield
            _write_if_new(self._path, pdf.content())
            self.written.append(self._path)


def _write_if_new(path: Path, content: bytes) -> None:
    """On Windows a file cannot be replaced while a viewer shows it."""
    with suppress(OSError):
        if path.stat().st_size == len(content) and path.read_bytes() == content:
            return
    write_whole(path, content)

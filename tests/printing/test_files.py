"""The PDFs themselves, and the command that writes them."""

import errno
import os
import shutil
import subprocess

import pytest
from PIL import Image, ImageStat
from PIL.PdfParser import PdfParser

from fish_classroom.cli import main
from fish_classroom.printing import printouts as printing
from fish_classroom.printing.printouts import PrintJob, printouts
from tests.test_cli import without_tkinter


def only(*names):
    return [printout for printout in printouts() if printout.name in names]


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("print") / "нова" / "тека"
    run = without_tkinter("print", str(folder), "--lang", "ru")
    assert (run.returncode, run.stderr) == (0, b"")
    assert len(run.stdout.splitlines()) == len(printouts())
    return folder


def test_the_command_writes_every_printout_on_a4(written):
    assert {path.name for path in written.iterdir()} == {printout.file_name("ru") for printout in printouts()}
    for printout, count in zip(printouts(), (10, 1, 1, 8, 1, 1, 1, 3, 4), strict=True):
        with PdfParser(str(written / printout.file_name("ru"))) as pdf:
            boxes = [list(pdf.read_indirect(page)[b"MediaBox"]) for page in pdf.pages]
        assert boxes == [[0, 0, 595.28, 841.89]] * count, printout.name


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="rendering a PDF needs pdftoppm (poppler-utils)")
@pytest.mark.parametrize("name", ["little-fish-cards", "die"])
def test_a_reader_renders_the_pages_and_they_spare_ink(written, tmp_path, name):
    command = ["pdftoppm", "-gray", "-r", "30", "-l", "2", written / f"{name}-ru.pdf", tmp_path / "page"]
    assert subprocess.run(command, capture_output=True, check=True).stderr == b""
    ink = [1 - ImageStat.Stat(Image.open(path)).mean[0] / 255 for path in tmp_path.glob("*.pgm")]
    assert 0.005 < min(ink) <= max(ink) < 0.15


@pytest.mark.parametrize(("language", "words"), [("en", "There is a file"), ("uk", "лежить файл")])
@pytest.mark.parametrize("inside", ["", "below"])
def test_a_folder_that_cannot_be_made_is_refused(tmp_path, capsys, language, words, inside):
    (tmp_path / "taken").write_text("mine")
    assert main(["--lang", language, "print", str(tmp_path / "taken" / inside)]) == 2
    out, error = capsys.readouterr()
    assert words in error and "taken" in error and not out
    assert (tmp_path / "taken").read_text() == "mine"


def test_a_full_disk_leaves_the_old_file_and_no_scrap(tmp_path, monkeypatch, capsys):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    old = tmp_path / "out" / "die-uk.pdf"
    old.parent.mkdir()
    old.write_bytes(b"old")
    die = only("die")
    monkeypatch.setattr(printing, "printouts", lambda worksheet: die)
    monkeypatch.setattr(os, "fsync", full)
    assert main(["print", str(old.parent)]) == 2
    assert "немає місця" in capsys.readouterr().err
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


def test_a_job_that_is_dropped_leaves_no_part_of_a_file(tmp_path):
    job = PrintJob(only("die"), tmp_path / "out", "en")
    while job.share < 0.5:
        job.step()
    assert list(job.folder.iterdir()) == []

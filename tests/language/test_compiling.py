"""An edited catalog shows at the next start, and a broken entry gives way to English."""

import codecs
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fish_classroom.language import catalog, compiling
from fish_classroom.language.catalog import LANGUAGES, domains, template, translate
from fish_classroom.language.message import YOU, Message
from fish_classroom.language.names import points
from fish_classroom.language.spoken import pieces
from fish_classroom.resources import LOCALES
from fish_classroom.teaching.guidance.activity import unwrapped
from tests.staging import ROOT
from tools.catalogs import entries
from tools.driver import Driver

PLAYER = Message("common.player", number=2)
PLAYER_ENTRY = 'msgid "common.player"\nmsgstr "Гравець {number}"\n'


def restart():
    catalog.load.cache_clear()
    catalog._log_once.cache_clear()


@pytest.fixture
def locales(tmp_path, monkeypatch):
    """A copy of the .po files, which the app reads in place of its own."""
    ignored = shutil.ignore_patterns("*.mo", "*.draft", "voice.*")
    copy = shutil.copytree(LOCALES, tmp_path / "locales", ignore=ignored)
    monkeypatch.setattr(catalog, "LOCALES", copy)
    restart()
    yield copy
    restart()


@pytest.fixture
def common(locales):
    return locales / "uk" / "LC_MESSAGES" / "common.po"


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_form_of_every_entry_comes_through_compiling(language):
    for domain in domains():
        compiled = catalog.load(language, domain)
        for id, forms in entries(language, domain).items():
            if len(forms) == 1:
                assert compiled.gettext(id) == forms[0]
            else:
                assert tuple(compiled.ngettext(id, id, count) for count in (1, 2, 5)[: len(forms)]) == forms


def test_an_edit_shows_at_the_next_start_even_with_the_same_size_and_time(common):
    assert translate(PLAYER, "uk") == "Гравець 2"
    before = common.stat()
    edit(common, "Гравець {", "Рибалка {")
    os.utime(common, ns=(before.st_atime_ns, before.st_mtime_ns))
    restart()
    assert translate(PLAYER, "uk") == "Рибалка 2"


def start_process(locales):
    """It prints a translation, and whether Babel's compiler was loaded for it."""
    script = (
        "import sys, pathlib; from fish_classroom.language.compiling import read_catalog;"
        "catalog = read_catalog(pathlib.Path(sys.argv[1]));"
        "print(catalog.gettext('common.player'), 'babel.messages' in sys.modules)"
    )
    command = [sys.executable, "-c", script, locales / "en" / "LC_MESSAGES" / "common.po"]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def test_processes_that_start_at_once_leave_a_file_that_the_next_need_not_compile(locales):
    outputs = [process.communicate()[0] for process in [start_process(locales) for _ in range(3)]]
    assert {output.rpartition(" ")[0] for output in outputs} == {"Player {number}"}
    assert start_process(locales).communicate()[0] == "Player {number} False\n"
    assert list(locales.rglob("*.draft")) == []


def test_the_wheels_build_compiles_every_catalog(locales):
    for domain in set(domains()) - {"common", "vote"}:
        for path in locales.rglob(f"{domain}.po"):
            path.unlink()
    compiling.compile_all(locales)
    assert len(list(locales.rglob("*.mo"))) == 2 * len(LANGUAGES)
    assert start_process(locales).communicate()[0] == "Player {number} False\n"


@pytest.mark.parametrize("kept", [0, 10, 100, -10])
def test_a_compiled_file_that_was_cut_short_is_made_again(common, kept):
    translate(PLAYER, "uk")
    compiled = common.with_suffix(".mo")
    size = compiled.stat().st_size
    compiled.write_bytes(compiled.read_bytes()[:kept])
    restart()
    assert (translate(PLAYER, "uk"), compiled.stat().st_size) == ("Гравець 2", size)


@pytest.mark.parametrize("refused", ["open", "replace"])
def test_an_edit_shows_in_a_folder_that_cannot_be_written(common, monkeypatch, refused):
    translate(PLAYER, "uk")
    edit(common, "Гравець {", "Рибалка {")
    allowed = getattr(Path, refused)

    def refuse_drafts(path, *arguments, **options):
        if path.suffix == ".draft":
            raise PermissionError(path)
        return allowed(path, *arguments, **options)

    monkeypatch.setattr(Path, refused, refuse_drafts)
    restart()
    assert translate(PLAYER, "uk") == "Рибалка 2"
    assert list(common.parent.glob("*.draft")) == []


def test_what_an_editor_may_write_is_read(common):
    wrapped = '#. A note\nmsgid ""\n"common.player"\nmsgstr ""\n"\\"Рибалка\\" "\n"{number}"\n'
    others = '\nmsgctxt "x"\nmsgid "common.player"\nmsgstr "Ні"\n\n#~ msgid "common.old"\n#~ msgstr "Ні"\n'
    edit(common, PLAYER_ENTRY, wrapped + others)
    common.write_bytes(codecs.BOM_UTF8 + b"\r\n".join(common.read_bytes().splitlines()))
    assert translate(PLAYER, "uk") == '"Рибалка" 2'


BROKEN_ENTRIES = {
    "absent": "",
    "empty": 'msgid "common.player"\nmsgstr ""\n',
    "blank": 'msgid "common.player"\nmsgstr " "\n',
    "fuzzy": "#, fuzzy\n" + PLAYER_ENTRY,
    "no msgstr": 'msgid "common.player"\n',
    "misspelt keyword": PLAYER_ENTRY.replace("msgstr", "msgtsr"),
    "line without quotes": PLAYER_ENTRY + "і ще\n",
    **{
        text: PLAYER_ENTRY.replace("{number}", text)
        for text in ("{номер}", "{number", "number}", "{}", "{0}", "{number:d}", "{number.x}", "{{other}}")
    },
}


@pytest.mark.parametrize("fault", BROKEN_ENTRIES)
def test_a_broken_entry_is_english_and_its_neighbours_are_not(common, fault, caplog, capsys):
    edit(common, PLAYER_ENTRY, BROKEN_ENTRIES[fault])
    assert (translate(PLAYER, "uk"), template(PLAYER, "uk")) == ("Player 2", "Player {number}")
    assert translate((points(1), points(5)), "uk") == "1 бал і 5 балів"
    assert caplog.text.count("common.player is missing or broken in uk") == 1
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("form", ["", 'msgstr[1] ""\n'])
def test_an_entry_that_lacks_a_plural_form_follows_the_english_rule(common, form):
    edit(common, 'msgstr[1] "{count} бали"\n', form)
    assert [translate(points(count), "uk") for count in (1, 2, 21)] == ["1 point", "2 points", "21 points"]
    assert pieces(points(2), "uk") == ["2 points"]


def test_an_english_sentence_takes_english_arguments(locales):
    edit(locales / "uk" / "LC_MESSAGES" / "table.po", 'msgid "table.win"', 'msgid "table.other"')
    assert translate(Message("table.win", name=PLAYER), "uk") == "Player 2 wins!"


def test_a_missing_form_for_the_child_is_not_replaced_by_the_form_for_others(locales):
    edit(locales / "uk" / "LC_MESSAGES" / "table.po", 'msgid "table.win.you"', 'msgid "table.other"')
    assert translate(Message("table.win", name=YOU), "uk") == "You win!"


BROKEN_FILES = {
    "missing": Path.unlink,
    "empty": lambda path: path.write_bytes(b""),
    "not text": lambda path: path.write_bytes(bytes(range(256))),
    "another encoding": lambda path: path.write_bytes(path.read_text("utf-8").encode("cp1251")),
    "plural rule unreadable": lambda path: edit(path, "plural=(", "plural=(("),
    "plural rule divides by 0": lambda path: edit(path, "n%10==1", "n%0==1"),
    "plural rule beyond the forms": lambda path: edit(path, "1 : 2)", "1 : 3)"),
}


@pytest.mark.parametrize("fault", BROKEN_FILES)
def test_a_broken_file_is_english(common, fault):
    assert translate(points(5), "uk") == "5 балів"
    BROKEN_FILES[fault](common)
    restart()
    assert translate(points(5), "uk") == "5 points"


def test_an_entry_that_english_lacks_too_shows_its_id_and_is_an_error(locales, logged_errors):
    assert translate(Message("common.unheard_of", number=1), "uk") == "common.unheard_of"
    assert [record.getMessage() for record in logged_errors] == [
        "the entry common.unheard_of is missing or broken in en"
    ]
    logged_errors.clear()


def test_a_child_plays_on_when_every_placeholder_of_her_language_is_broken(locales, tmp_path):
    for path in (locales / "uk").rglob("*.po"):
        path.write_bytes(path.read_bytes().replace(b"}", b""))
    driver = Driver(tmp_path / "home", "uk")
    driver.click("play.little_fish")
    table = unwrapped(driver.guided.activity)
    while len(table.match.turns) < 4:
        driver.click(driver.moves[0])
    assert (unwrapped(driver.guided.activity), driver.navigator.notices) == (table, [])

"""Our reader of .po files against Babel's."""

import io

from babel.messages.pofile import read_po, write_po

from fish_classroom.language.catalog import load
from fish_classroom.language.po_file import read_forms
from fish_classroom.resources import LOCALES


def test_every_catalog_reads_as_babel_reads_it_also_once_an_editor_has_wrapped_it() -> None:
    paths = sorted(LOCALES.glob("*/LC_MESSAGES/*.po"))
    assert paths
    for path in paths:
        theirs, wrapped = read_po(io.BytesIO(path.read_bytes())), io.BytesIO()
        write_po(wrapped, theirs, width=20)
        expected = {
            entry.id[0] if entry.pluralizable else entry.id: (
                tuple(entry.string) if entry.pluralizable else (entry.string,)
            )
            for entry in theirs
        }
        ours = load(path.parts[-3], path.stem)
        assert ours.plural_rule == theirs.plural_expr, path
        for forms in (ours.forms, read_forms(wrapped.getvalue().decode())):
            assert forms | {"": ()} == expected | {"": ()}, path


def test_escapes_comments_and_windows_line_ends() -> None:
    text = '#, fuzzy\r\nmsgid "a"\r\nmsgstr "\\"1\\"\\n"\r\n"\\\\2"\r\n#~ msgid "b"\r\n#~ msgstr "3"\r\n'
    assert read_forms(text) == {"a": ('"1"\n\\2',)}

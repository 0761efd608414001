"""Compiles a .po file with Babel, and keeps the .mo file beside it for the next start.

The wheel's build runs this file alone, so it imports nothing else of ours.
"""

import codecs
import gettext
import io
import logging
import os
import struct
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

log = logging.getLogger(__name__)

_SOURCE_ID = "source checksum"
"""An entry of every .mo file, which tells the .po that it was made from. Installing changes file times."""
_COUNTS_CHECKED = range(200)


def read_catalog(po_file: Path) -> gettext.NullTranslations:
    """The usable entries of a .po file. One that is missing or cannot be compiled has none."""
    try:
        source = po_file.read_bytes()
        if stored := _read_if_fresh(po_file.with_suffix(".mo"), source):
            return stored
        compiled = _compile(source, po_file)
        catalog = gettext.GNUTranslations(io.BytesIO(compiled))
    except Exception as error:  # Babel meets a malformed file with errors of many types.
        log.warning("cannot use %s: %r", po_file, error)
        return gettext.NullTranslations()
    # In a read-only folder, every start compiles the file again.
    with suppress(OSError):
        _write_whole(po_file.with_suffix(".mo"), compiled)
    return catalog


def compile_all(locales: Path) -> None:
    """Brings every .mo file up to date. Raises whatever keeps one from being compiled or written."""
    for po_file in locales.glob("*/LC_MESSAGES/*.po"):
        source, mo_file = po_file.read_bytes(), po_file.with_suffix(".mo")
        if not _read_if_fresh(mo_file, source):
            _write_whole(mo_file, _compile(source, po_file))


def _checksum(source: bytes) -> str:
    return f"{len(source)} {zlib.crc32(source)}"


def _read_if_fresh(mo_file: Path, source: bytes) -> gettext.GNUTranslations | None:
    """None if the .mo file is missing, damaged, or made from another source."""
    try:
        with mo_file.open("rb") as file:
            catalog = gettext.GNUTranslations(file)
    except (OSError, ValueError, LookupError, struct.error):
        return None
    return catalog if catalog.gettext(_SOURCE_ID) == _checksum(source) else None


def _compile(source: bytes, po_file: Path) -> bytes:
    """Leaves out the entries that are fuzzy, empty or short of a plural form."""
    # Babel's compiler takes time and memory, which a start with fresh .mo files does not spend.
    from babel.messages.mofile import write_mo

    catalog = _parse(source, po_file)
    plural_form = gettext.c2py(catalog.plural_expr)
    if any(plural_form(count) not in range(catalog.num_plurals) for count in _COUNTS_CHECKED):
        raise ValueError("Plural-Forms picks a form beyond nplurals")
    for entry in list(catalog):
        forms = entry.string if isinstance(entry.string, list | tuple) else [entry.string]
        if entry.id and not all(form and form.strip() for form in forms):
            entry.flags.add("fuzzy")
    catalog.add(_SOURCE_ID, _checksum(source))
    compiled = io.BytesIO()
    write_mo(compiled, catalog, use_fuzzy=False)
    return compiled.getvalue()


def _parse(source: bytes, po_file: Path) -> "Catalog":
    """A line that Babel refuses costs only its own entry, which reaches to the nearest blank lines."""
    from babel.messages.pofile import PoFileError, read_po

    lines = [line.strip() for line in source.removeprefix(codecs.BOM_UTF8).splitlines()]
    while True:
        try:
            return read_po(io.BytesIO(b"\n".join(lines)), abort_invalid=True)
        except PoFileError as error:
            if not lines[error.lineno]:
                raise
            log.warning("%s, line %d: %s", po_file, error.lineno + 1, error)
            first = error.lineno
            while first > 0 and lines[first - 1]:
                first -= 1
            for number in range(first, len(lines)):
                if not lines[number]:
                    break
                lines[number] = b""


def _write_whole(path: Path, content: bytes) -> None:
    """Each process has its own draft, so two that start at once never read or leave half a file."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)

"""Gets the text of a class list out of a file or the clipboard. Every refusal is a `RecordError`."""

import codecs
import contextlib
import re
from pathlib import Path

from fish_classroom.games.errors import RecordError
from fish_classroom.storage.reading import LARGEST_FILE, LARGEST_FILE_MB, decode, read_bytes

_HEAD = 256
_DOCUMENT = re.compile(
    rb"PK\x03\x04|\xd0\xcf\x11\xe0|%PDF-|\{\\rtf|(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)",
    re.IGNORECASE,
)
"""A zip (.xlsx, .ods, .docx), an old .xls or .doc, a PDF, an RTF, or the markup that some call .xls."""
_CYRILLIC_WORD = re.compile(rb"[\xa5\xa8\xaa\xaf\xb2-\xb4\xb8\xba\xbf-\xff]{3}")
_ACCENTED_WORD = re.compile(rb"[A-Za-z]{2}[\xc0-\xff]|[\xc0-\xff][A-Za-z]{2}")
_UPPER_BYTES = b"\x00\x01\x02\x03\x04\x20\x21\xfe"
"""Of Latin and Cyrillic letters, accents and punctuation in UTF-16."""


def file_text(path: Path) -> str:
    # Before the size, because a large workbook needs the same advice as a small one.
    with contextlib.suppress(OSError), path.open("rb") as file:
        if _DOCUMENT.match(file.read(_HEAD)):
            raise RecordError("office_file")
    return _decoded(read_bytes(path))


def pasted_text(text: str) -> str:
    if len(text) > LARGEST_FILE or len(text.encode("utf-8", "replace")) > LARGEST_FILE:
        raise RecordError("paste_too_large", limit=LARGEST_FILE_MB)
    return text


def _decoded(content: bytes) -> str:
    # No 8-bit text has these two bytes, and no line of UTF-16 in our alphabets lacks both.
    if (b"\x00" in content or b"\x04" in content) and not content.startswith((b"\xff\xfe", b"\xfe\xff")):
        for mark, upper in ((codecs.BOM_UTF16_LE, content[1::2]), (codecs.BOM_UTF16_BE, content[::2])):
            if not upper.translate(None, _UPPER_BYTES):
                return decode(mark + content)
        raise RecordError("not_text")
    text = decode(content)
    # An English Windows saves Zoë so that Windows-1251 would read Zoл.
    is_western = _ACCENTED_WORD.search(content) and not _CYRILLIC_WORD.search(content)
    return content.decode("cp1252", "replace") if is_western and len(text) == len(content) else text

"""Reads the files that people bring, however they saved them. Every refusal is a `RecordError`."""

import codecs
import json
import re
from pathlib import Path
from typing import Any

from fish_classroom.games.errors import RecordError
from fish_classroom.games.fields import DEEPEST_NESTING

LARGEST_FILE_MB = 1
LARGEST_FILE = LARGEST_FILE_MB * 1024 * 1024

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


def read_bytes(path: Path, largest_mb: int = LARGEST_FILE_MB) -> bytes:
    largest = largest_mb * 1024 * 1024
    try:
        if path.is_dir():
            raise RecordError("is_folder")
        with path.open("rb") as file:
            content = file.read(largest + 1)
    except FileNotFoundError:
        raise RecordError("not_found") from None
    except PermissionError:
        raise RecordError("no_permission") from None
    except OSError as error:
        raise RecordError("unreadable", reason=error.strerror or type(error).__name__) from None
    if len(content) > largest:
        raise RecordError("too_large", limit=largest_mb)
    return content


def decode(content: bytes) -> str:
    """UTF-16 by its BOM; else UTF-8, with or without one; else Windows-1251."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif content.startswith(codecs.BOM_UTF8):
        encodings = ["utf-8-sig"]
    else:
        encodings = ["utf-8", "cp1251"]
    for encoding in encodings:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff")
    raise RecordError("not_text")


def parse_json(content: bytes) -> Any:
    text = decode(content)
    if not text.strip():
        raise RecordError("empty")
    _check_nesting(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise RecordError("not_json", line=error.lineno, column=error.colno) from None
    except ValueError:
        raise RecordError("huge_number") from None


def read_json(path: Path) -> Any:
    return parse_json(read_bytes(path))


def _check_nesting(text: str) -> None:
    """Before parsing, because the parser recurses."""
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > DEEPEST_NESTING:
            raise RecordError("too_deep", limit=DEEPEST_NESTING)

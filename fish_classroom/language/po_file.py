"""Reads our own .po files. Importing Babel's reader is too slow for the start."""

import json


def read_forms(text: str) -> dict[str, tuple[str, ...]]:
    """Each id with its translation, or with one for each plural form. The header's id is empty."""
    keywords: list[str] = []
    strings: list[str] = []
    for line in map(str.strip, text.split("\n")):
        if line.startswith('"'):
            strings[-1] += _unquoted(line)
        elif line.startswith("msg"):
            keyword, quoted = line.split(maxsplit=1)
            keywords.append(keyword)
            strings.append(_unquoted(quoted))
    forms: dict[str, tuple[str, ...]] = {}
    id = ""
    for keyword, string in zip(keywords, strings, strict=True):
        if keyword == "msgid":
            id = string
            forms[id] = ()
        elif keyword.startswith("msgstr"):
            forms[id] += (string,)
    return forms


def _unquoted(quoted: str) -> str:
    # JSON has every escape that a .po editor writes.
    return str(json.loads(quoted, strict=False)) if "\\" in quoted else quoted[1:-1]

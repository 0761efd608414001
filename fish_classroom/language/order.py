"""Sorts names as each language's own alphabet does."""

import re
import unicodedata

# Ukrainian and Russian agree on the order of the letters that they share, so one list serves both.
_CYRILLIC = "абвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюя"
_PLACE = {letter: place for place, letter in enumerate(_CYRILLIC)}
_IGNORED = "’'ʼ\u0301"
"""Apostrophes, and the mark of stress."""
# Typed for і on a keyboard that has no Ukrainian layout.
_LATIN_I = re.compile("i(?=[а-яґєії])|(?<=[а-яґєії])i")


def name_order(name: str, language: str) -> tuple[list[tuple[int, int]], str]:
    """A sort key. The language's own script comes first."""
    cyrillic, latin = (3, 2) if language == "en" else (2, 3)
    key = []
    name = _LATIN_I.sub("і", unicodedata.normalize("NFC", name).casefold())
    for letter in name:
        if letter in _PLACE:
            # Russian lists file ё with е, and tell them apart only between equal names.
            key.append((cyrillic, _PLACE["е" if letter == "ё" else letter]))
        elif letter.isalpha() and letter not in _IGNORED:
            key.append((latin, ord(unicodedata.normalize("NFD", letter)[0])))
        elif letter not in _IGNORED:
            key.append((int(letter.isdigit()), ord(letter)))
    return key, name

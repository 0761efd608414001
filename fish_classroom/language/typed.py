"""Text as people type it."""

import re
import unicodedata

_AS_CYRILLIC = str.maketrans("abcehikmoptxyïëё", "авсенікмортхуїее", '’"\u0301')
"""Latin letters that look like Cyrillic ones, small or capital. Apostrophes and the mark of stress go."""


def tidy(text: str) -> str:
    """One printable line, with our apostrophe."""
    printable = "".join(filter(str.isprintable, " ".join(text.split())))
    return unicodedata.normalize("NFC", re.sub("['ʼ`‘´]", "’", " ".join(printable.split())))


def same_child(name: str) -> str:
    """A key that is equal for «Коваль Марія» and «МАРIЯ КОВАЛЬ». It is for comparing, never for showing."""
    letters = tidy(name).casefold().translate(_AS_CYRILLIC)
    return " ".join(sorted(re.sub("[-‐‑–—.,]", " ", letters).split()))

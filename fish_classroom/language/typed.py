"""Text as people type it."""

import re
import unicodedata


def tidy(text: str) -> str:
    """One printable line, with our apostrophe."""
    printable = "".join(filter(str.isprintable, " ".join(text.split())))
    return unicodedata.normalize("NFC", re.sub("['ʼ`‘´]", "’", " ".join(printable.split())))

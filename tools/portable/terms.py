"""The licences that let us pass a part on, each known by its own words."""

import re
from typing import NamedTuple

from tools.portable.commands import BuildError

_MIT = "permission is hereby granted, free of charge, to any person obtaining a copy of this software"
_BSD = "redistributions in binary form must reproduce the above copyright"
_SELL = "permission to use, copy, modify, distribute, and sell this software"
# By SPDX name. Read a licence before adding it: it must ask no more of us than to keep its text.
_WORDING = {
    "0BSD": "for any purpose with or without fee is hereby granted|liblzma is under the bsd zero clause",
    "Apache-2.0": "apache license version 2.0, january 2004.*grant of patent license",
    "BSD-2-Clause": f"{_BSD}(?!.*endorse or promote)",
    "BSD-3-Clause": f"{_BSD}.*endorse or promote",
    "bzip2-1.0.6": "libbzip2.*redistribution and use in source and binary forms",
    "FTL": "the freetype project license.*this license grants a worldwide, royalty-free",
    "IJG": "based in part on the work of the independent jpeg group",
    "libpng-2.0": "png reference library license version 2",
    "libtiff": f"{_SELL}.*sam leffler and silicon graphics",
    "LicenseRef-Public-Domain": "liblzma is in the public domain",
    "MIT": _MIT,
    "MIT-0": f"mit no attribution {_MIT}",
    "MIT-CMU": "by obtaining, using, and/or copying this software and/or its associated documentation",
    "MIT-Modern-Variant": "permission is hereby granted, without written agreement and without license",
    "MIT-open-group": f"{_SELL}.*the open group",
    "OFL-1.1": "sil open font license version 1.1",
    "Python-2.0": "python software foundation license version 2.*cnri license agreement",
    "TCL": "the authors hereby grant permission to use, copy, modify, distribute, and license this",
    "Unicode-3.0": "unicode license v3",
    "X11": f"{_MIT}.*shall not be used in advertising",
    "Zlib": "for any purpose, including commercial applications, and to alter it and redistribute it",
}
# The titles of terms that ask for source code, or forbid passing on.
_STRICTER = r"gnu (lesser |library |affero )?general public license version [\d.]+, \d* ?\w+ \d{4}"
_STRICTER += "|microsoft software license terms"
# FreeType's text holds the GPL as an alternative, which we do not take.
_CHOICE = "must choose one of the two licenses"


class Part(NamedTuple):
    name: str
    version: str
    licence: str
    """SPDX names, joined by AND."""
    texts: dict[str, bytes]
    """By file name."""


def check(part: Part) -> None:
    """Stops the build unless the part may be passed on, and its texts are of the licence that it names."""
    title = f"{part.name} {part.version}"
    if not part.texts:
        raise BuildError(f"{title} comes without the text of its licence ({part.licence}).")
    texts = {file: _plain(text) for file, text in part.texts.items()}
    for name in part.licence.split(" AND "):
        if name not in _WORDING:
            raise BuildError(
                f"{title} is under {name}, which is not known to let us pass it on. "
                "Leave the part out, or read the licence and add it to tools/portable/terms.py."
            )
        if not any(re.search(_WORDING[name], text) for text in texts.values()):
            raise BuildError(f"{title} is listed as {name}, but that is not the text it comes with.")
    for file, text in texts.items():
        if re.search(_STRICTER, text) and _CHOICE not in text:
            raise BuildError(f"{title} is listed as {part.licence}, but its {file} holds stricter terms.")


def _plain(text: bytes) -> str:
    """Without the line breaks, and the stars of comments, that differ between copies."""
    return " ".join(text.decode(errors="replace").lower().replace("*", "").split())

"""Pillow's wheel holds a dozen other libraries, and their licences in one file. This tells them apart."""

import re
from collections.abc import Iterable

from tools.portable.commands import BuildError
from tools.portable.terms import Part

# The Linux wheel's heading, then the Windows wheel's.
_HEADING = re.compile(r"\n----\n+([A-Z0-9_]+)\n|\n===== (\S+)-[\d.]+ =====\n")
_LICENCES = {
    "brotli": "MIT",
    "bzip2": "bzip2-1.0.6",
    "freetype": "FTL",
    "harfbuzz": "MIT-Modern-Variant",
    "jpeg": "IJG",
    "jpeg-turbo": "IJG AND BSD-3-Clause",
    "lcms2": "MIT",
    "lzma": "LicenseRef-Public-Domain",
    "openjpeg": "BSD-2-Clause",
    "png": "libpng-2.0",
    "raqm": "MIT",
    "tiff": "libtiff",
    "webp": "BSD-3-Clause",
    "xau": "MIT-open-group",
    "xcb": "X11",
    "xdmcp": "MIT-open-group",
    "xz": "0BSD",
    "zlib": "Zlib",
    "zlib-ng": "Zlib",
    "zstd": "BSD-3-Clause",
}
_OTHER_NAMES = {"freetype2": "freetype", "openjp2": "openjpeg", "sharpyuv": "webp"}
_AVIF_CODEC = ("aom", "avif", "dav1d", "yuv")  # Left out of the folder.


def split(pillow: Part, library_files: Iterable[str]) -> list[Part]:
    """Pillow with its own text, then each library in it. Every one of the files must be among them."""
    own, *rest = _HEADING.split(pillow.texts["LICENSE"].decode().replace("\r\n", "\n"))
    texts = {
        _short(linux or windows): text
        for linux, windows, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    }
    if not texts:
        raise BuildError(f"Pillow {pillow.version} has no headings that we know in its LICENSE.")
    for file in library_files:
        if not _short(file.partition("-")[0]).startswith(tuple(texts)):
            raise BuildError(f"Pillow {pillow.version} brings {file} without the text of its licence.")
    parts = [pillow._replace(texts=pillow.texts | {"LICENSE": own.encode()})]
    for name in sorted(texts.keys() - _AVIF_CODEC):
        if name not in _LICENCES:
            raise BuildError(
                f"Pillow {pillow.version} brings {name}. "
                "Read its licence, and name it in tools/portable/pillow_parts.py."
            )
        text = {"LICENSE": texts[name].encode()}
        parts.append(Part(f"pillow/{name}", f"(in Pillow {pillow.version})", _LICENCES[name], text))
    return parts


def _short(name: str) -> str:
    name = name.lower().removeprefix("lib")
    return _OTHER_NAMES.get(name, name)

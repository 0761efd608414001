"""Render every drawing in images/source to the PNGs that the app loads.

Run `python images/render.py` after editing a drawing. It needs Pillow and rsvg-convert; the app
needs no SVG renderer, because the PNGs are committed.
"""

import io
import shutil
import struct
import subprocess
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image

IMAGES = Path(__file__).resolve().parent
SIZES = (256, 384, 768)
"""The app opens the smallest that is large enough, since decoding is most of a picture's cost."""

INSTALL_HELP = """\
rsvg-convert is not installed. Install it, then run this again:
  Debian, Ubuntu:  sudo apt install librsvg2-bin
  Fedora:          sudo dnf install librsvg2-tools
  macOS:           brew install librsvg
  Windows:         conda install -c conda-forge librsvg"""


def sizes_of(source: Path) -> tuple[int, ...]:
    """Return the longer side of each render. Glyphs are never shown large."""
    return SIZES[:1] if source.stem.startswith("glyph-") else SIZES


def rasterise(source: Path, size: int) -> Image.Image:
    """Draw an SVG file so that its longer side is `size` pixels."""
    command = ["rsvg-convert", f"--width={size}", f"--height={size}", "--keep-aspect-ratio", str(source)]
    result = subprocess.run(command, capture_output=True, check=False)
    if result.returncode != 0:
        sys.exit(f"Cannot render {source.name}: {result.stderr.decode(errors='replace').strip()}")
    return Image.open(io.BytesIO(result.stdout)).convert("RGBA")


def as_png(picture: Image.Image) -> bytes:
    """Leave out the row filters that Pillow always adds: flat colours then take less room and time."""

    def chunk(content: bytes) -> bytes:
        return struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))

    pixels, width = picture.tobytes(), 4 * picture.width
    rows = b"".join(b"\0" + pixels[start : start + width] for start in range(0, len(pixels), width))
    header = b"IHDR" + struct.pack(">IIBBBBB", *picture.size, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(rows, 9)) + chunk(b"IEND")


def is_current(target: Path, picture: Image.Image) -> bool:
    """Compare pixels, not bytes, so that another PNG encoder does not rewrite every file."""
    try:
        with Image.open(target) as old:
            return old.size == picture.size and old.tobytes() == picture.tobytes()
    except OSError:
        return False


def render(source: Path) -> int:
    """Bring one drawing's PNGs up to date, and return how many were written."""
    written = 0
    for size in sizes_of(source):
        picture = rasterise(source, size)
        target = IMAGES / str(size) / f"{source.stem}.png"
        if not is_current(target, picture):
            target.parent.mkdir(exist_ok=True)
            target.write_bytes(as_png(picture))
            written += 1
    return written


def main() -> None:
    """Render all the drawings."""
    if shutil.which("rsvg-convert") is None:
        sys.exit(INSTALL_HELP)
    sources = sorted((IMAGES / "source").glob("*.svg"))
    with ThreadPoolExecutor() as pool:
        written = sum(pool.map(render, sources))
    print(f"Drawings: {len(sources)}. PNGs updated: {written}.")


if __name__ == "__main__":
    main()

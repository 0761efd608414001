"""The command line that the checks of a stick and of a release share."""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from tools.portable.laptop import CheckError, own_screen
from tools.voice.null_sink import NullSink

_TOOLS = ("Xvfb", "openbox", "xdotool", "xwininfo", "pulseaudio", "parec")


def check_parser(module: str, description: str | None, folder: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"python -m {module}", description=description)
    parser.add_argument("folder", type=Path, metavar=folder)
    parser.add_argument("pictures", type=Path, metavar="SCREENSHOT_DIR")
    parser.add_argument("--display", default=":70", help="an X display that is free")
    return parser


def run_checks(
    parser: argparse.ArgumentParser, more_tools: Sequence[str], checks: Callable[[Path, NullSink], None]
) -> int:
    """`checks` gets a scratch folder and a loudspeaker. Returns the exit status."""
    options = parser.parse_args()
    if missing := [name for name in (*_TOOLS, *more_tools) if not shutil.which(name)]:
        parser.error(f"install {', '.join(missing)} first")
    options.pictures.mkdir(parents=True, exist_ok=True)
    try:
        with tempfile.TemporaryDirectory() as scratch, own_screen(options.display), NullSink() as sink:
            checks(Path(scratch), sink)
    except CheckError as error:
        print(error, file=sys.stderr)
        return 1
    return 0

"""python -m tools.portable windows|linux OUT_DIR"""

import argparse
import sys
from pathlib import Path

from tools.portable.build import build
from tools.portable.commands import BuildError
from tools.portable.targets import TARGETS


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.portable", description="Build a folder that runs with no Python installed."
    )
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("folder", type=Path, metavar="OUT_DIR", help="a new or empty folder")
    options = parser.parse_args()
    try:
        build(TARGETS[options.target], options.folder.resolve())
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    sizes = [path.stat().st_size for path in options.folder.rglob("*") if path.is_file()]
    print(f"{options.folder}: {len(sizes)} files, {sum(sizes) / 1e6:.1f} MB")
    return 0


sys.exit(main())

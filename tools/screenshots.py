"""Renders every screen to PNG: `python -m tools.screenshots OUT_DIR`."""

import argparse
import tempfile
from fnmatch import fnmatch
from itertools import product
from pathlib import Path

from fish_classroom.language.catalog import LANGUAGES
from tools.driver import Driver
from tools.tours import all_tours

TOURS = all_tours()
SIZES = ("1024x768", "1920x1080")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--lang", nargs="+", default=LANGUAGES, choices=LANGUAGES)
    parser.add_argument("--size", nargs="+", default=SIZES)
    parser.add_argument("--tour", nargs="+", default=list(TOURS), choices=list(TOURS))
    parser.add_argument("--only", default="*", help="a pattern for the screens' names")
    parser.add_argument("--projector", action="store_true")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    for language, size, tour in product(options.lang, options.size, options.tour):
        width, height = map(int, size.split("x"))
        with tempfile.TemporaryDirectory() as home:
            driver = Driver(Path(home), language, (width, height))
            driver.session.change(projector=options.projector)
            driver.do()
            for name in TOURS[tour](driver):
                if fnmatch(name, options.only):
                    driver.picture().save(options.out / f"{name}.{language}.{size}.png", compress_level=1)


if __name__ == "__main__":
    main()

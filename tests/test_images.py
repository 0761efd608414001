"""The committed pictures are complete, whole, and different enough to tell apart by outline."""

from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops

IMAGES = Path(__file__).resolve().parent.parent / "images"
NAMES = sorted(source.stem for source in (IMAGES / "source").glob("*.svg"))
ANIMALS = [f"animal-{number}" for number in range(1, 14)]
FISH = [*(f"fish-{number}" for number in range(1, 11)), "cuttlefish"]
GLYPHS = [name for name in NAMES if name.startswith("glyph-")]
CARD_BACKS = ["back-go-fish", "back-little-fish"]
SCENERY = ["seaweed-1", "seaweed-2", "coral"]

# Width and height of the drawings that are not square.
WIDE = ["pond", "poster-go-fish", "poster-little-fish"]
PROPORTIONS = dict.fromkeys(WIDE, (256, 180)) | dict.fromkeys(CARD_BACKS, (200, 280))

SILHOUETTE_SIZE = 48
# For scale: a disc and the square around it differ by 0.21.
LEAST_DIFFERENCE = 0.25


def load(name: str, size: int = 256) -> Image.Image:
    with Image.open(IMAGES / str(size) / f"{name}.png") as picture:
        return picture.copy()


def silhouette(name: str) -> Image.Image:
    alpha = load(name).getchannel("A").resize((SILHOUETTE_SIZE, SILHOUETTE_SIZE), Image.Resampling.BOX)
    return alpha.convert("1", dither=Image.Dither.NONE)


def difference(first: Image.Image, second: Image.Image) -> float:
    """Of the pixels that either silhouette covers, return the share that only one covers."""
    only_one = ImageChops.logical_xor(first, second).histogram()[255]
    either = ImageChops.logical_or(first, second).histogram()[255]
    return only_one / either


def test_every_card_has_a_drawing() -> None:
    assert {*ANIMALS, *FISH, *CARD_BACKS} <= set(NAMES)


@pytest.mark.parametrize("size", [256, 384, 768])
def test_every_source_is_rendered_and_nothing_else(size: int) -> None:
    expected = set(NAMES) if size == 256 else set(NAMES) - set(GLYPHS)
    assert {path.stem for path in (IMAGES / str(size)).glob("*.png")} == expected
    for name in expected:
        picture = load(name, size)
        width, height = PROPORTIONS.get(name, (1, 1))
        assert picture.mode == "RGBA", name
        assert max(picture.size) == size, name
        assert picture.width == pytest.approx(picture.height * width / height, abs=1), name


def test_no_subject_is_cut_by_an_edge() -> None:
    for name in set(NAMES) - set(CARD_BACKS):
        alpha = load(name).getchannel("A")
        box = alpha.getbbox()
        assert box is not None, f"{name} is empty"
        left, top, right, bottom = box
        assert min(left, top, alpha.width - right) > 0, name
        assert (bottom == alpha.height) == (name in SCENERY), f"{name}: only scenery touches the bottom"


def test_glyphs_are_pure_black_so_that_they_can_be_tinted() -> None:
    for name in GLYPHS:
        assert load(name).convert("RGB").getbbox() is None, name


@pytest.mark.parametrize("names", [ANIMALS, FISH], ids=["animals", "fish"])
def test_silhouettes_differ(names: list[str]) -> None:
    shapes = {name: silhouette(name) for name in names}
    margin, first, second = min((difference(shapes[a], shapes[b]), a, b) for a, b in combinations(names, 2))
    assert margin >= LEAST_DIFFERENCE, f"{first} and {second} differ by only {margin:.0%}"

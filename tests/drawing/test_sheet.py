from PIL import Image, ImageChops

from fish_classroom.drawing.cache import ImageCache
from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.looks import Picture
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.drawing.typeset import text_width, wrap
from tools.driver import Driver
from tools.tours import all_tours


def test_the_cache_keeps_the_latest_pictures_within_its_limit():
    cache, made = ImageCache(100_000), []

    def get(key):
        return cache.get(key, lambda: made.append(key) or Image.new("RGB", (100, 100)))

    for key in "abacab":
        get(key)
    assert made == ["a", "b", "c", "b"]
    assert 80_000 < cache.used <= 100_000


def test_a_ring_and_a_box_of_one_size_do_not_share_a_cached_picture():
    sheet = Sheet(64, 64, 1, "en")
    sheet.box(Rect(0, 0, 64, 64), "black", radius=16)
    before = sheet.render()
    ring = Sheet(16, 16, 1, "en")
    ring.mark("ring", ring.rect, "black")
    assert ring.render().getpixel((8, 8)) == (255, 255, 255)
    assert ImageChops.difference(sheet.render(), before).getbbox() is None


def test_a_number_stays_on_one_line_with_its_noun_and_a_dash_with_its_word():
    assert wrap("ряд дає 4 бали", text_width("ряд дає 4 б", 20), 20) == ["ряд дає", "4 бали"]
    assert wrap("це Сом — рибка", text_width("це Сом ", 20), 20)[1] == "Сом —"


def test_text_with_no_room_is_cut_short_and_says_so():
    sheet = Sheet(100, 30, 1, "en")
    taken = sheet.text("Ж" * 50, sheet.rect, 20)
    assert (sheet.writings[0].clipped, taken.w <= 100) == (True, True)
    assert sheet.writings[0].node.look.block.lines[0].endswith("…")


def test_only_the_illustrations_on_home_are_stretched_at_3840_by_2160(tmp_path):
    driver, largest = Driver(tmp_path, pixels=(3840, 2160)), {}
    for tour in ("menus", "longest_row", "largest_hand"):
        for _ in all_tours()[tour](driver):
            for node in driver.scene.nodes:
                if isinstance(node.look, Picture):
                    largest[node.look.name] = max(largest.get(node.look.name, 0), node.w, node.h)
        driver.navigator.notices.clear()
        driver.do(driver.navigator.go_home)
    stretched = {name for name, side in largest.items() if side > 768}
    assert largest["back-little-fish"] > 500
    assert stretched <= {"poster-little-fish", "poster-go-fish", "bowl"}


def test_a_particle_never_begins_a_line():
    assert wrap("вони дали б більше", text_width("вони дали ", 20), 20) == ["вони", "дали б", "більше"]
    assert wrap("вони дали бали", text_width("вони дали ", 20), 20) == ["вони дали", "бали"]

import unicodedata

import pytest

from fish_classroom.language.order import name_order


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("uk", "Анна Гнат Гуць Ґава Дана Ема Євген Жанна Зоя Ирод Іван Iгор Ілля Їжак Йосип Яна Ann"),
        ("uk", "Марта Мар’яна Марянка"),
        ("ru", "Алена Алёна Егор Ёжиков Жанна Илья Йосиф Эмма Юля Яна Ann"),
        ("en", "adam Ann Émile Eve Zoë Анна"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_names_follow_the_alphabet(language, names, form):
    ordered = unicodedata.normalize(form, names).split()
    backwards = ordered[::-1]
    assert sorted(backwards, key=lambda name: name_order(name, language)) == ordered

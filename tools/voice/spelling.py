"""What the synthesiser is given for a piece: numbers in words, in their gender and case, and stress marks."""

import re
import tomllib
from functools import cache
from typing import NamedTuple

from num2words import num2words

from fish_classroom.resources import LOCALES

_WORD = re.compile(r"[^\W\d][\w’]*")
_NUMBER = re.compile(r"\d+(?:[,\s]\d{3}\b)*")
_STRESS = "\u0301"


class Lexicon(NamedTuple):
    voice: str
    signs: dict[str, str]
    between_numbers: dict[str, str]
    genitive_after: list[str]
    instrumental_after: list[str]
    feminine: list[str]
    neuter: list[str]
    stressed: list[str]


@cache
def lexicon(language: str) -> Lexicon:
    return Lexicon(**tomllib.loads((LOCALES / language / "lexicon.toml").read_text(encoding="utf-8")))


def spelled(piece: str, language: str) -> str:
    for word, clearer in lexicon(language).between_numbers.items():
        piece = re.sub(rf"(?:^|(?<=\d )){word} (?=\d)", f"{clearer} ", piece, flags=re.IGNORECASE)
    text = _NUMBER.sub(lambda number: _in_words(number, language), piece)
    for sign, word in lexicon(language).signs.items():
        text = text.replace(sign, f" {word} ")
    text = " ".join(text.split())
    for stressed in lexicon(language).stressed:
        plain = stressed.replace(_STRESS, "")
        if plain in text.lower():
            text = re.sub(
                rf"(?<![\w’{_STRESS}]){plain}(?![\w’{_STRESS}])", stressed, text, flags=re.IGNORECASE
            )
    return text if text.endswith((",", "!", "?", "…")) else text + "."


def _in_words(found: re.Match[str], language: str) -> str:
    number, words = int(re.sub(r"\D", "", found[0])), lexicon(language)
    if language == "en":
        return str(num2words(number))
    before = found.string[: found.start()].lower().split()[-1:]
    following = _WORD.match(found.string[found.end() :].lower().lstrip())
    noun = following[0] if following else ""
    gender = "masculine"
    if noun.startswith(tuple(words.feminine)):
        gender = "feminine"
    elif noun.startswith(tuple(words.neuter)):
        gender = "neuter"
    case = "nominative"
    if set(before) & set(words.genitive_after):
        case = "genitive"
    elif set(before) & set(words.instrumental_after):
        case = "instrumental"
    elif gender == "feminine" and number % 10 == 1 and noun.endswith(("у", "ю")):
        case = "accusative"
    text = str(num2words(number, lang=language, gender=gender, case=case))
    return text.replace("'", "’")

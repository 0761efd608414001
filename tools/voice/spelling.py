"""What the synthesiser is given for a piece: numbers in words, in their gender and case, and stress marks."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from num2words import num2words

from fish_classroom.resources import LOCALES

STRESS = "\u0301"
_WORD = re.compile(rf"[^\W\d][\w’{STRESS}]*")
_VOWEL = re.compile("[аеєиіїоуюяыэё]")
_NUMBER = re.compile(r"\d+(?:[,\s]\d{3}\b)*")


class Lexicon(NamedTuple):
    voice: str
    signs: dict[str, str]
    between_numbers: dict[str, str]
    genitive_after: list[str]
    instrumental_after: list[str]
    feminine: list[str]
    neuter: list[str]
    stressed: list[str]
    sequel: str = ""
    reworded: Sequence[Sequence[str]] = ()
    misspelled: Mapping[str, str] = {}
    prepositions: Sequence[str] = ()
    after_preposition: Sequence[str] = ()
    feminine_openings: Sequence[str] = ()


@cache
def lexicon(language: str) -> Lexicon:
    return Lexicon(**tomllib.loads((LOCALES / language / "lexicon.toml").read_text(encoding="utf-8")))


def dictionary_file(language: str) -> Path:
    """`tools.voice.stress` writes it."""
    return LOCALES / language / "stress.txt"


@cache
def _dictionary_marks(language: str) -> dict[str, str]:
    file = dictionary_file(language)
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    return {line.replace(STRESS, ""): line for line in lines if not line.startswith("#")}


def spelled(piece: str, language: str) -> str:
    marks = _dictionary_marks(language)
    text = _WORD.sub(lambda word: marks.get(word[0].lower(), word[0]), by_lexicon(piece, language))
    return text if text.endswith((",", "!", "?", "…")) else text + "."


def sequel_of(piece: str, language: str) -> str:
    """RHVoice lets the pitch fall at the end of any text, unless a word follows the comma."""
    return lexicon(language).sequel if piece.endswith(",") else ""


def by_lexicon(piece: str, language: str) -> str:
    """With the numbers in words, and only the lexicon's stress marks."""
    for wording, better in lexicon(language).reworded:
        piece = re.sub(wording, better, piece, flags=re.IGNORECASE)
    for word, clearer in lexicon(language).between_numbers.items():
        piece = re.sub(rf"(?:^|(?<=\d )){word} (?=\d)", f"{clearer} ", piece, flags=re.IGNORECASE)
    for sign, word in lexicon(language).signs.items():
        piece = piece.replace(sign, f" {word} ")
    text = " ".join(_NUMBER.sub(lambda number: _in_words(number, language), piece).split())
    lower = text.lower()
    for plain, pattern, stressed in _phrases(language):
        if plain in lower:
            text = pattern.sub(stressed, text)
    return text


@cache
def _phrases(language: str) -> list[tuple[str, re.Pattern[str], str]]:
    """The longest come first, and a word that has its mark is left alone. So a phrase overrules a word."""
    known, phrases = lexicon(language), []
    pronouns = map(" ".join, product(known.prepositions, known.after_preposition))
    for stressed in sorted((*known.stressed, *pronouns), key=lambda each: -each.count(" ")):
        plain = stressed.replace(STRESS, "")
        words = [
            f"({re.escape(word)})" if STRESS in each else f"({f'{STRESS}?'.join(word)}{STRESS}?)"
            for word, each in zip(plain.split(), stressed.split(), strict=True)
        ]
        pattern = re.compile(rf"(?<![\w’{STRESS}]){' '.join(words)}(?![\w’{STRESS}])", re.IGNORECASE)
        kept = [each if STRESS in each else rf"\g<{place}>" for place, each in enumerate(stressed.split(), 1)]
        phrases.append((plain, pattern, " ".join(kept)))
    return phrases


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def unmarked_words(text: str) -> list[str]:
    """Those that have no stress mark, and more than one syllable."""
    return [word for word in words_in(text) if STRESS not in word and len(_VOWEL.findall(word)) > 1]


def _in_words(found: re.Match[str], language: str) -> str:
    number, words = int(re.sub(r"\D", "", found[0])), lexicon(language)
    if language == "en":
        return str(num2words(number))
    before = found.string[: found.start()].lower().split()[-1:]
    following = _WORD.match(found.string[found.end() :].lower().lstrip())
    noun = following[0] if following else ""
    gender = "masculine"
    if noun.startswith(tuple(words.feminine)) or found.string.startswith(tuple(words.feminine_openings)):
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
    return " ".join(words.misspelled.get(word, word) for word in text.replace("'", "’").split())

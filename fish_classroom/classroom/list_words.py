"""Tells a name from the headings, titles, numbers and dates round it, in all three languages."""

import re

from fish_classroom.language.typed import tidy

LONGEST_FULL_NAME = 60
TEXT_MARK = "'"
"""As in a spreadsheet, a cell that starts with it is text to be taken as it is."""


def _vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


_NAME_HEADINGS = _vocabulary(
    "прізвище прізвища імя імена батькові побатькові піб піп пі учень учениця учні учня дитина "
    "фамилия фамилии имя имена отчество фио фи ученик ученица ученики учащийся учащиеся обучающийся ребенок "
    "name names surname surnames firstname lastname fullname forename patronymic first last "
    "pupil pupils student students child children learner"
)
_BESIDE_HEADINGS = _vocabulary(
    "по та і й повне повністю учнів учениці ці ця дитини здобувача освіти "
    "и полное полностью ученика ученицы учеников учащегося учащихся обучающегося ребенка цы ца "
    "and of the s full given family middle second legal preferred childs"
)
_OTHER_HEADINGS = _vocabulary(
    "дата народження стать оцінка оцінки бал бали примітка примітки адреса пошта телефон номер "
    "рождения пол оценка оценки балл баллы примечание адрес почта "
    "date birth birthday dob gender score notes address email mail phone number"
)
_TITLES = _vocabulary(
    "список клас класу класі класний школа школи ліцей гімназія зош нвк вчитель вчителька учитель учителька "
    "керівник директор рік журнал група групи учнів хлопці хлопчики дівчата дівчатка сторінка підпис "
    "класс класса классе классный школы лицей гимназия сош учительница руководитель год группа группы "
    "учеников учащихся мальчики девочки страница подпись "
    "class list roster register grade school teacher year group boys girls report exported generated printed"
)
_TOTALS = _vocabulary(
    "всього усього разом підсумок кількість середнє середній хлопців хлопчиків дівчат дівчаток "
    "всего итого итог количество среднее средний мальчиков девочек total totals subtotal sum count average"
)
_ANSWERS = _vocabulary(
    "так ні чол жін чоловіча жіноча хлопчик хлопець дівчинка дівчина присутній присутня відсутній відсутня "
    "да нет муж жен мужской женский мальчик девочка yes no true false male female boy girl present absent"
)
_WORD = re.compile(r"[^\W\d_]+")
_INITIALS_STOP = re.compile(r"(?<=\b\w)\. ?(?=\w\b)")
"""As in «П. І. Б.»."""
_NUMBERING = re.compile(r"(?:[№#(] ?)?\d{1,4}(?: ?[.):]+ ?| [-–—] | )(?=\D)|[-–—•·*▪●] |[•·▪●]")
_DETAIL = re.compile(r"\S@\S+\.\w|\d[./-]\d+[./-]\d|\d{5}|^\+\d\d|^[-–—]$")
"""A word of an e-mail address, a date or a telephone number, or the dash before a remark."""
_CLASS_LABEL = re.compile(r"\d{1,2}[ -]{0,3}[«\"“]?[^\W\d_][»\"”]?(?: ?[(,]?\d{4}.*)?")
_PATRONYMIC = re.compile(r"(?:[оеє]вич|[іїое]вна|ічна|ична|ліч|ьич)$", re.IGNORECASE)
_GARBLED = re.compile("[?\ufffd\x00-\x1fЂЃѓ†‡€‰ЉЊЌЋЏђљњќћџ¤¦§©¬®°±µ¶]")


def words_of(cell: str) -> list[str]:
    return _WORD.findall(tidy(cell).casefold().replace("’", "").replace("ё", "е"))


def is_marked_text(cell: str) -> bool:
    return cell.startswith(TEXT_MARK) and not cell.endswith(TEXT_MARK)


def is_numbered(cell: str) -> bool:
    return bool(_NUMBERING.match(cell)) and not _CLASS_LABEL.fullmatch(cell)


def name_in(cell: str) -> str:
    """Without the number before it, the date or address after it, and the comma of "Surname, Name"."""
    if is_marked_text(cell):
        return tidy(cell[1:])
    text = tidy(cell.strip(TEXT_MARK) if cell.startswith(TEXT_MARK) else cell)
    if is_numbered(text):
        text = _NUMBERING.sub("", text, count=1)
    words = text[: 10 * LONGEST_FULL_NAME].replace(",", " ").replace(";", " ").split()
    end = next((place for place, word in enumerate(words) if place and _DETAIL.search(word)), len(words))
    # The full stop of an initial stays.
    return re.sub(r"(?<=\w{4})\.$", "", " ".join(words[:end]))


def is_name_heading(cell: str) -> bool:
    """«Прізвище та ім’я учня» is one; "Parent’s name" is not."""
    words = set(words_of(_INITIALS_STOP.sub("", cell)))
    is_known = words <= _NAME_HEADINGS | _BESIDE_HEADINGS
    return is_known and not words.isdisjoint(_NAME_HEADINGS) and not is_marked_text(cell)


def is_other_heading(cell: str) -> bool:
    return (cell.startswith("№") and not is_numbered(cell)) or not _OTHER_HEADINGS.isdisjoint(words_of(cell))


def is_title(cell: str) -> bool:
    return cell.endswith(":") or bool(_CLASS_LABEL.fullmatch(cell)) or not _TITLES.isdisjoint(words_of(cell))


def is_total(cell: str) -> bool:
    return not _TOTALS.isdisjoint(words_of(cell))


def is_garbled(name: str) -> bool:
    """Saved in an encoding that lacks its letters, or in one that we do not read."""
    return bool(_GARBLED.search(name))


def is_patronymic(cell: str) -> bool:
    return " " not in cell and bool(_PATRONYMIC.search(cell))


def could_be_name(name: str) -> bool:
    return bool(_WORD.search(name)) and not _DETAIL.search(name[: 2 * LONGEST_FULL_NAME])


def looks_like_name(cell: str) -> bool:
    """Stricter than `could_be_name`: it picks the columns."""
    name = name_in(cell)
    letters = "".join(words_of(name))
    return is_marked_text(cell) or (
        len(letters) > 1
        and letters not in _ANSWERS
        and not re.search(r"[\d@:/]", name)
        and not is_title(name)
        and not is_total(name)
    )

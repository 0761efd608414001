"""Finds the names in a class list, and accounts for every line and column that it leaves out.

Every refusal is a `RecordError`.
"""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from fish_classroom.classroom import list_words as words
from fish_classroom.classroom.list_rows import Row, read_rows
from fish_classroom.classroom.list_text import file_text, pasted_text
from fish_classroom.classroom.list_words import LONGEST_FULL_NAME
from fish_classroom.games.errors import RecordError
from fish_classroom.language.typed import tidy
from fish_classroom.storage.roster import MOST_CHILDREN

Reason = Literal["title", "header", "total", "no_name", "too_long", "garbled"]

_HEADER_WITHIN = 12
_NAME_WITHIN = 30
"""So many rows are searched for the header, and so many columns for the name."""
_SAMPLE = 200
"""So many rows decide what a column holds."""
_LONGEST_CELL = 10 * LONGEST_FULL_NAME


class Line(NamedTuple):
    number: int
    source: str
    """The start of the line as it was written."""
    name: str
    """What is kept, or would be if the line were put back."""
    left_out: Reason | None


class Column(NamedTuple):
    place: int
    heading: str
    example: str


class ClassList:
    def __init__(self, text: str) -> None:
        rows, separator = read_rows(text)
        if not rows:
            raise RecordError("no_names")
        rows = [Row(line, {at: cell[:_LONGEST_CELL] for at, cell in cells.items()}) for line, cells in rows]
        self._rows = _spread(rows, separator)
        header = _header_of(self._rows)
        self._body_starts = 0 if header is None else header + 1
        headings = {} if header is None else self._rows[header].cells
        body = self._rows[self._body_starts :]
        self.name_columns = _name_columns(body[:_SAMPLE], headings)
        examples: dict[int, str] = {}
        for row in sorted(body, key=lambda row: -len(row.cells)):
            for place, cell in row.cells.items():
                examples.setdefault(place, cell)
        self.columns = [
            Column(place, _short(headings.get(place, "")), _short(cell))
            for place, cell in sorted(examples.items())
        ]
        self.lines = self.lines_from(self.name_columns)
        if sum(not line.left_out for line in self.lines) > MOST_CHILDREN:
            raise RecordError("too_many_names", limit=MOST_CHILDREN)

    @classmethod
    def from_file(cls, path: Path) -> "ClassList":
        return cls(file_text(path))

    @classmethod
    def from_paste(cls, text: str) -> "ClassList":
        return cls(pasted_text(text))

    @property
    def names(self) -> list[str]:
        return [line.name for line in self.lines if not line.left_out]

    def lines_from(self, columns: Collection[int]) -> list[Line]:
        """Every line that is not empty, with the names taken from these columns."""
        chosen = sorted(columns)
        first_name = self._body_starts or _first_of_its_kind(self._rows, chosen)
        labels = [_label(row, chosen) for row in self._rows]
        # A column that says «3 клас» on every line labels none of them.
        labels_count = sum(map(bool, labels[first_name:])) * 2 <= len(labels) - first_name
        lines = []
        for place, row in enumerate(self._rows):
            cells = [row.cells[column] for column in chosen if column in row.cells]
            name = " ".join(filter(None, map(words.name_in, cells)))
            reason = _fault(cells, name) or (labels[place] if labels_count else None)
            if place < first_name and reason != "header":
                reason = "header" if place == self._body_starts - 1 else "title"
            source = _short(" · ".join(row.cells.values()), 2 * LONGEST_FULL_NAME)
            lines.append(Line(row.line, source, _short(name or source), reason))
        return lines


def reads_back(name: str) -> bool:
    """Whether a cell that holds this name is read as the same name."""
    return words.name_in(name) == name and not _fault([name], name)


def _short(text: str, longest: int = LONGEST_FULL_NAME) -> str:
    text = tidy(text[: 2 * longest])
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


def _fault(cells: Sequence[str], name: str) -> Reason | None:
    if not (name and any(map(words.is_marked_text, cells))):
        if any(map(words.is_name_heading, cells)):
            return "header"
        if words.is_total(name):
            return "total"
        if words.is_title(name):
            return "title"
        if words.is_garbled(name):
            return "garbled"
        if not words.could_be_name(name):
            return "no_name"
    return "too_long" if len(name) > LONGEST_FULL_NAME else None


def _label(row: Row, columns: Sequence[int]) -> Reason | None:
    """«Учитель» in the first cell says that the name after it is no child’s."""
    place, cell = next(iter(row.cells.items()))
    if not columns or place >= columns[0]:
        return None
    return "total" if words.is_total(cell) else "title" if words.is_title(cell) else None


def _first_of_its_kind(rows: Sequence[Row], columns: Sequence[int]) -> int:
    """With no header, a title shows by lacking the number or the second cell that most lines have."""
    numbered = [words.is_numbered(next(iter(row.cells.values()))) for row in rows]
    wide = [len(columns) > 1 and len(row.cells) > 1 for row in rows]
    return next((kind.index(True) for kind in (numbered, wide) if sum(kind) * 2 > len(rows)), 0)


def _spread(rows: list[Row], separator: str) -> list[Row]:
    """Names that run along the lines get a row each. Up to three cells of a table may be one child."""
    long_rows = [row for row in rows if len(row.cells) > 1]
    widest = max((len(row.cells) for row in long_rows), default=0)
    if widest > 3:
        is_ragged = len({len(row.cells) for row in long_rows}) > 1
        may_run = len(long_rows) == 1 or (len(long_rows) < widest and separator == "," and is_ragged)
    else:
        others = (cell for row in rows if len(row.cells) == 1 for cell in row.cells.values())
        may_run = len(long_rows) == 1 and separator != "\t" and not any(map(words.looks_like_name, others))
    cells = [cell for row in long_rows for cell in row.cells.values()][:_SAMPLE]
    if not may_run or any(words.is_name_heading(cell) or words.is_patronymic(cell) for cell in cells):
        return rows
    if not all(words.could_be_name(words.name_in(cell)) for cell in cells):
        return rows
    if sum(len(row.cells) for row in long_rows) > 2 * MOST_CHILDREN:
        raise RecordError("too_many_names", limit=MOST_CHILDREN)
    return [
        Row(row.line, {0: part.strip()})
        for row in rows
        for cell in row.cells.values()
        # «3-А клас: Оля, Тарас» begins with its title.
        for part in cell.replace(": ", ":\n", 1).split("\n")
    ]


def _header_of(rows: Sequence[Row]) -> int | None:
    top = [list(row.cells.values()) for row in rows[:-1][:_HEADER_WITHIN]]
    named = [place for place, cells in enumerate(top) if any(map(words.is_name_heading, cells))]
    if named:
        header = max(named, key=lambda place: len(top[place]))
        # Below several names it heads a second list, and they are no titles.
        alike = [cells for cells in top[:header] if len(cells) == len(top[header])]
        return header if sum(any(map(words.looks_like_name, cells)) for cells in alike) < 2 else None
    # A remark beside a child may hold a heading's word too, so only the first wide row is asked.
    first = next((place for place, cells in enumerate(top) if len(cells) > 1), None)
    if first is None or any(letter.isdigit() for cell in top[first] for letter in cell):
        return None
    return first if any(words.is_other_heading(cell) for cell in top[first] if "@" not in cell) else None


def _name_columns(body: Sequence[Row], headings: dict[int, str]) -> list[int]:
    cells: dict[int, list[str]] = {}
    for row in body:
        for place, cell in row.cells.items():
            cells.setdefault(place, []).append(cell)
    places = sorted(cells)[:_NAME_WITHIN]
    headed: dict[str, int] = {}
    for place in places:
        is_named = words.is_name_heading(headings.get(place, ""))
        if is_named and any(words.is_marked_text(c) or words.could_be_name(c) for c in cells[place]):
            headed.setdefault(headings[place].casefold(), place)
    chosen = list(headed.values()) or _likeliest({place: cells[place] for place in places})
    if not chosen:
        return []
    # The rest of a name may follow with no heading of its own, as under a merged cell.
    for place in places[places.index(chosen[-1]) + 1 :]:
        if (headed and place in headings) or not _continues([cells[at] for at in chosen], cells[place]):
            break
        chosen.append(place)
    return chosen


def _likeliest(cells: dict[int, list[str]]) -> list[int]:
    """The first column with many different names."""
    for fits in (words.looks_like_name, words.could_be_name, bool):
        counts = {place: len(set(filter(fits, column))) for place, column in cells.items()}
        if most := max(counts.values(), default=0):
            return [next(place for place, count in counts.items() if count * 2 > most)]
    return []


def _continues(before: Sequence[list[str]], column: list[str]) -> bool:
    if sum(map(words.is_patronymic, column)) * 2 > len(column):
        return True
    surnames = [words.name_in(cell) for cell in before[0] if words.looks_like_name(cell)]
    names = list(filter(words.looks_like_name, column))
    return (
        len(before) == 1
        and sum(" " not in surname for surname in surnames) * 2 >= len(surnames)
        and len(names) * 2 > len(column)
        and len(set(names)) * 4 > min(len(names), 20)
        and any(name[0].isupper() for name in names) >= any(name[:1].isupper() for name in surnames)
    )

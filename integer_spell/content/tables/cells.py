"""Turns a cell's text into the value that its column's type annotation asks for."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import Meta

from integer_spell.arithmetic.conditions import Requirement, parse_requirement
from integer_spell.content.decoding import CONTROL
from integer_spell.content.tables.numerals import DecimalMark, narrow, read_fraction, read_integer
from integer_spell.content.tables.problems import quoted, suggestion
from integer_spell.content.tables.shielding import unshielded
from integer_spell.rules.vocabulary import Within

LONGEST_CELL = 1000
LONGEST_LIST = 64

# Raises ValueError with the cause.
CellReader = Callable[[str, DecimalMark | None], Any]

# Spreadsheets write truth values in the language of their interface.
_TRUTH = dict.fromkeys(["true", "yes", "y", "1", "はい", "○", "wahr", "vrai", "verdadero"], True)
_TRUTH |= dict.fromkeys(["vero", "verdadeiro", "waar", "sant", "prawda", "истина", "checked"], True)
_TRUTH |= dict.fromkeys(["false", "no", "n", "0", "いいえ", "×", "falsch", "faux", "falso"], False)
_TRUTH |= dict.fromkeys(["onwaar", "falskt", "fałsz", "ложь"], False)
FORMULA_ERROR = re.compile(
    r"#(N/A|(REF|VALUE|NUM|NULL|DIV/0|SPILL|CALC|WERT|BEZUG|ZAHL|VALEUR)!|NAME\?|ERROR!|#{2,})|Err:5[0-9]{2}"
)
# A workbook's cell that holds a date or a time is given as this and then its value.
DATE_MARK = "\0"
_AS_TEXT = "format the cell as text, and type it again"
# Lost characters, and what Japanese, or the accents of DOS and old Macs, look like as Windows-1252.
_GARBLED = re.compile(r"\ufffd|\A[?\s]*\?\?[?\s]*\Z|[a-z][‚ƒˆŠŒŽŸ‡]|[‚ƒŠŒŽ].?[‚ƒŒŽ]")
_WESTERN_WORDS = re.compile(r"[\0-\x7f’À-ÿ]*")


def as_word(text: str) -> str:
    """The form in which ids, choices and headers are compared."""
    return re.sub(r"[\s\-]+", "_", narrow(text).strip().lower())


def column_reader(annotation: Any, column: str) -> CellReader:
    """Most of a column's cells repeat a few texts, so it remembers the latest."""
    return lru_cache(maxsize=256)(partial(_read_unspoilt, cell_reader(annotation, column)))


def _read_unspoilt(read: CellReader, text: str, mark: DecimalMark | None) -> object:
    if FORMULA_ERROR.fullmatch(text):
        raise ValueError(f"{quoted(text)} is a spreadsheet's error value; {_AS_TEXT}")
    if text.startswith(DATE_MARK):
        raise ValueError(f"a spreadsheet has made this the date or time {quoted(text[1:])}; {_AS_TEXT}")
    if control := CONTROL.search(text):
        raise ValueError(f"this cell holds the control character {control[0]!r}")
    return read(text, mark)


def cell_reader(annotation: Any, column: str) -> CellReader:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation == Requirement:
        return lambda text, _: _read_requirement(text)
    if origin is Annotated:
        return partial(_read_limited, cell_reader(arguments[0], column), arguments[1:])
    if origin is Literal:
        return partial(_read_choice, {str(choice): choice for choice in arguments})
    if origin in (Union, UnionType):
        return partial(
            _read_either, [cell_reader(kind, column) for kind in arguments if kind is not NoneType]
        )
    if origin is tuple and arguments[1:] == (...,):
        return partial(_read_list, cell_reader(arguments[0], column))
    if annotation is str and column in ("picture", "icon", "backdrop"):
        return lambda text, mark: _read_word(text, mark).removesuffix(".png")
    if annotation is str:
        return _read_prose if column.endswith(("_en", "_ja")) else _read_word
    plain: dict[Any, CellReader] = {int: read_integer, Fraction: read_fraction, bool: _read_truth}
    if annotation not in plain:
        raise TypeError(f"column {column} has the type {annotation}, which no cell can hold")
    return plain[annotation]


def _read_word(text: str, _: DecimalMark | None) -> str:
    return as_word(unshielded(text))


def _read_prose(text: str, _: DecimalMark | None) -> str:
    if (not text.isascii() and _is_in_another_encoding(text)) or _GARBLED.search(text):
        raise ValueError(f"{quoted(text)} was garbled by saving in another encoding; use UTF-8")
    return unicodedata.normalize("NFC", unshielded(text))


def _is_in_another_encoding(text: str) -> bool:
    """Whether this is UTF-8 that was opened as Western text, or Western words taken for Shift_JIS."""
    with suppress(UnicodeError):
        return text.encode("cp1252").decode("utf-8") != text
    with suppress(UnicodeError):
        western = text.encode("cp932").decode("cp1252")
        return bool(re.search("[A-Za-z]", text) and _WESTERN_WORDS.fullmatch(western))
    return False


def _read_truth(text: str, _: DecimalMark | None) -> bool:
    if as_word(text) not in _TRUTH:
        raise ValueError(f"{quoted(text)} is neither true nor false")
    return _TRUTH[as_word(text)]


def _read_choice(choices: dict[str, object], text: str, _: DecimalMark | None) -> object:
    if as_word(text) not in choices:
        raise ValueError(f"{quoted(text)} is not one of {', '.join(choices)}{suggestion(text, choices)}")
    return choices[as_word(text)]


def _read_either(readers: list[CellReader], text: str, mark: DecimalMark | None) -> object:
    causes = []
    for read in readers:
        try:
            return read(text, mark)
        except ValueError as error:
            causes.append(str(error))
    raise ValueError(", and ".join(causes))


def _read_list(read: CellReader, text: str, _: DecimalMark | None) -> tuple[object, ...]:
    # "1,260" might be one integer or two, and "3,5" two integers or a decimal.
    if joined := re.search(r"\d+[,，\u00a0\u202f]\d+", text):
        raise ValueError(
            f"{quoted(joined[0])} is ambiguous in a list; put spaces between integers and nothing inside them"
        )
    # Brackets keep a spreadsheet from taking "-3 14" for a formula, or "3 14" for a date.
    words = re.findall(r"[^\s,;|、]+", re.sub(r"\A\[(.*)\]\Z", r"\1", narrow(text), flags=re.DOTALL))
    if len(words) > LONGEST_LIST:
        raise ValueError(f"a list has at most {LONGEST_LIST} entries, not {len(words)}")
    return tuple(read(word, None) for word in words)


def _read_limited(
    read: CellReader, limits: tuple[object, ...], text: str, mark: DecimalMark | None
) -> object:
    value = read(text, mark)
    for limit in limits:
        if isinstance(limit, Within):
            _check_range(value, limit.lowest, limit.highest, text)
        elif isinstance(limit, Meta):
            _check_meta(value, limit, text)
    return value


def _check_meta(value: Any, limit: Meta, text: str) -> None:
    _check_range(value, limit.ge, limit.le, text)
    if limit.pattern and not re.search(limit.pattern, value):
        raise ValueError(f"{quoted(text)} is not an id: a letter, then up to 39 of a-z, 0-9 and _")
    if limit.min_length is not None and len(value) < limit.min_length:
        raise ValueError(f"this needs at least {limit.min_length} entries")
    if limit.max_length is not None and len(value) > limit.max_length:
        raise ValueError(f"this takes at most {limit.max_length} entries, not {len(value)}")


def _check_range(value: Any, lowest: float | None, highest: float | None, text: str) -> None:
    if (lowest is not None and value < lowest) or (highest is not None and value > highest):
        ends = [
            f"{word} {end}" for word, end in (("at least", lowest), ("at most", highest)) if end is not None
        ]
        is_percent = isinstance(value, Fraction) and highest == 1 and abs(value) <= 100 and "%" not in text
        hint = f"; for a percentage, write {text}%" if is_percent and abs(value) > 2 else ""
        raise ValueError(f"{quoted(text)} is out of range: it must be {' and '.join(ends)}{hint}")


def _read_requirement(text: str) -> Requirement:
    """The codex explains a law kind by kind, and a law gives n and -n the same effects."""
    requirement = parse_requirement(narrow(text))
    if any(condition.parts or condition.is_signed for condition in requirement):
        raise ValueError(
            "a table's conditions are joined only by 'and'; 'or', 'not' and signs are for floors"
        )
    return requirement

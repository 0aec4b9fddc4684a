"""Reads numbers as spreadsheets and people write them, exactly, and refuses what is ambiguous."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Literal

from integer_spell.content.tables.problems import quoted

DecimalMark = Literal[".", ","]
LONGEST_NUMBER = 80
# A spreadsheet keeps this many digits of a number and turns the rest into zeros.
_SPREADSHEET_DIGITS = 15
# From here on it turns to an exponent of its own accord, and writes only the first few digits.
SHORTENED_FROM = 10**11

# Only full-width forms are narrowed: NFKC would also turn "2²" into 22.
_NARROW = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
    | dict.fromkeys(map(ord, "−–‐ーｰ"), ord("-"))
    | dict.fromkeys(map(ord, "\u00a0\u2009\u202f\u3000"), ord(" "))
    | {ord("’"): ord("'")}
)
_GROUPED = r"[1-9][0-9]{0,2}(?P<group>[.,' ])[0-9]{3}(?:(?P=group)[0-9]{3})*"
_DECIMAL = re.compile(
    rf"(?P<whole>[0-9]*|[0-9]+(?:_[0-9]+)+|{_GROUPED})"
    r"(?:(?P<mark>[.,])(?P<part>[0-9]*))?(?:e(?P<exponent>[+-]?[0-9]{1,3}))?"
)
_EITHER_WAY = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")
_PLAIN_DECIMAL = re.compile(r"[+-]?([0-9]+([.,])[0-9]+) ?%?")
_RATIO = re.compile(r"(?:([0-9]+) +)?([0-9]+) ?/ ?(0*[1-9][0-9]*)")
# Accountants' ways to write a negative number.
_NEGATIVE = re.compile(r"\(([^-+]+)\)|[▲△]([^-+]+)|([^-+]+)-")
_OTHER_BASE = re.compile(r"0x[0-9a-f]+|0o[0-7]+|0b[01]+")


def narrow(text: str) -> str:
    return text if text.isascii() else text.translate(_NARROW)


def decimal_mark_of(cells: Iterable[str]) -> DecimalMark | None:
    """The mark that a sheet's unmistakable decimals use, if it has some and they agree."""
    marks = {
        match[2]
        for cell in cells
        if (match := _PLAIN_DECIMAL.fullmatch(narrow(cell))) and not _EITHER_WAY.fullmatch(match[1])
    }
    return "." if marks == {"."} else "," if marks == {","} else None


def unambiguous(decimal: str) -> str:
    """A decimal that a program wrote, so that 1.125 cannot be taken for 1,125."""
    return decimal + "0" if _EITHER_WAY.fullmatch(decimal.removeprefix("-")) else decimal


def read_fraction(text: str, mark: DecimalMark | None) -> Fraction:
    """Read 0.5, 0,5, 50%, 1/2, 5E-1 or (0.5). `mark` decides a number like 1,250, and nothing else."""
    if len(text) > LONGEST_NUMBER:
        raise ValueError(f"{quoted(text)} is not a number of at most {LONGEST_NUMBER} characters")
    # A leading apostrophe is how a spreadsheet is told to leave a number alone.
    body = narrow(text).lower().removeprefix("'")
    if negative := _NEGATIVE.fullmatch(body):
        body = "-" + "".join(negative.groups(""))
    scale = Fraction(-1 if body.startswith("-") else 1, 100 if body.endswith("%") else 1)
    body = (body[1:] if body.startswith(("+", "-")) else body).removesuffix("%").strip()
    if ratio := _RATIO.fullmatch(body):
        return scale * (int(ratio[1] or 0) + Fraction(int(ratio[2]), int(ratio[3])))
    if _OTHER_BASE.fullmatch(body):
        return scale * int(body, 0)
    if either := _EITHER_WAY.fullmatch(body):
        digits = body.replace(either[1], "")
        if mark is None:
            decimal = body.rstrip("0").rstrip(".,")
            decimal += "0" if decimal == body else ""
            raise ValueError(f"{quoted(text)} is ambiguous; write {digits} or {decimal}")
        return scale * Fraction(int(digits), 1000 if either[1] == mark else 1)
    match = _DECIMAL.fullmatch(body)
    if not match or not (match["whole"] or match["part"]) or (match["group"] or "none") == match["mark"]:
        raise ValueError(f"{quoted(text)} is not a number")
    part = match["part"] or ""
    digits = re.sub(r"[^0-9]", "", match["whole"]) + part
    return scale * int(digits) * Fraction(10) ** (int(match["exponent"] or 0) - len(part))


def read_integer(text: str, mark: DecimalMark | None) -> int:
    """Read a whole number, refusing one that a spreadsheet has rounded."""
    if len(text) <= _SPREADSHEET_DIGITS and text.isascii() and text.isdigit():
        return int(text)
    body = narrow(text).lower()
    if mark is None and "," in body and not body.endswith(",000"):
        # Of the two readings of 1,200, only one is a whole number.
        mark = "."
    value = read_fraction(text, mark)
    if body.endswith("%"):
        raise ValueError(f"{quoted(text)} is a percentage, but this takes a whole number")
    is_decimal = not re.search(r"0[xob]|_|^'", body)
    if "e" in body and "x" not in body and _hides_digits(body, value):
        raise ValueError(
            f"{quoted(text)} has been rounded by a spreadsheet; format the cell as text and type every digit"
        )
    if value.denominator != 1:
        raise ValueError(f"{quoted(text)} is not a whole number")
    digits = str(abs(value.numerator))
    if is_decimal and _SPREADSHEET_DIGITS - 2 <= len(digits.rstrip("0")) <= _SPREADSHEET_DIGITS < len(digits):
        raise ValueError(
            f"{quoted(text)} looks rounded to {_SPREADSHEET_DIGITS} digits by a spreadsheet; "
            f"type every digit, with underscores, as in {value.numerator:_}"
        )
    return value.numerator


def _hides_digits(scientific: str, value: Fraction) -> bool:
    written = re.sub(r"[^0-9]", "", scientific.partition("e")[0]).lstrip("0")
    return abs(value) >= SHORTENED_FROM and abs(value) >= 10 ** min(len(written), _SPREADSHEET_DIGITS)

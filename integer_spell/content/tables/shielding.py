"""Keeps a spreadsheet from taking a cell's text for a formula, a date or some other number."""

import re

from integer_spell.content.tables.numerals import narrow

# What comes back from a spreadsheet as it went in. From twelve digits on, it shows an exponent.
_PLAIN_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,10})(\.[0-9]{0,9}[1-9])?")
_MONTHS = "january february march april may june july august september october november december"
_MONTH = "|".join(f"{month}|{month[:4]}|{month[:3]}" for month in _MONTHS.split())
# The workbook writer also takes text in <r> tags for markup.
_FORMULA = r"([-+=@]|<r>).*"
_DATE_OR_NUMBER = rf"(?=.*[0-9])([-+0-9\s.,:/%()$€£¥et年月日時分秒]|[ap]m|{_MONTH})++"
_TAKEN = re.compile(rf"{_FORMULA}|{_DATE_OR_NUMBER}|true|false", re.IGNORECASE | re.DOTALL)


def is_mistakable(text: str) -> bool:
    """Whether a spreadsheet that opens this in a CSV file might save something else."""
    return not _PLAIN_NUMBER.fullmatch(text) and bool(_TAKEN.fullmatch(narrow(text)))


def shielded(text: str) -> str:
    """With an apostrophe before it if it needs one, or would otherwise lose one of its own."""
    return f"'{text}" if is_mistakable(text.lstrip("'")) else text


def unshielded(text: str) -> str:
    return text[1:] if text.startswith("'") and is_mistakable(text.lstrip("'")) else text

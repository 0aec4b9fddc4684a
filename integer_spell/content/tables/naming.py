"""Tells from the name of a file or a sheet which table it is."""

import re
import unicodedata

from integer_spell.content.tables.schema import Schema, schemas

# Before a table's name, a spreadsheet service puts the document's: "My game - monsters", "Book(monsters)".
_BEFORE = r"(?:copy of |.*[-(] ?)?"
_AFTER = "|".join(
    (
        r" ?\(\d+\)| \d+|\)",  # A second download
        r"(?: -)? ?(?:copy|の?コピー)",
        r"\.(?:csv|tsv|xlsx|ods)",  # An ending that was hidden, or that of the file which was converted
        r" ?[-(] ?(?:[^\W\d_]* ?\d+|grid view)",  # A sheet that kept its first name, such as "Table 1"
        r" [0-9a-f]{32}(?:_all)?",
    )
)
_DOWNLOAD = re.compile(rf"{_BEFORE}({'|'.join(schemas())})(?:{_AFTER}){{0,4}}")


def table_named(name: str) -> Schema | None:
    match = _DOWNLOAD.fullmatch(unicodedata.normalize("NFKC", name[:255]).strip().lower())
    return schemas()[match[1]] if match else None

"""Measures a workbook before the library reads it, which sets aside room for whatever a file claims."""

import io
import re
import zlib
from collections import Counter, defaultdict
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from integer_spell.content.decoding import TextFileError

MOST_PARTS = 1000
MOST_UNPACKED = 30_000_000
MOST_ELEMENTS = 300_000
# Of all sheets together, each from A1 to its last filled row and column.
MOST_CELLS = 500_000
MOST_CHARACTERS = 4_000_000
DAMAGED = "this workbook is damaged, has a password, or is of another kind; save it again as .xlsx or .ods"
_REPAIRS = (
    # The library reads an error value, such as #REF!, as an empty cell. These make it text, in each format.
    (rb' t="e"(?=>| \w+=")', b' t="str"'),
    (rb' office:string-value=""', b""),
    # Google Sheets writes out every cell of a formatted column, and those must not count towards a limit.
    (rb'<c r="\w+" s="\d+"/>', b""),
)
_ODS_VALUES = {"table:formula", "office:value", "office:value-type"}
_ODS_VALUES |= {f"office:{kind}-value" for kind in ("string", "boolean", "date", "time")}
_DAMAGE = (BadZipFile, EOFError, LookupError, RuntimeError, ValueError, zlib.error, expat.ExpatError)
_ADDRESS = re.compile(r"([A-Z]{1,3})([0-9]+)")

# Its first and last cell, each as a row and a column from 0.
Merged = tuple[tuple[int, int], tuple[int, int]]


def repacked(data: bytes) -> tuple[io.BytesIO, dict[str, list[Merged]]]:
    """The workbook with only the parts that were measured. Raises TextFileError.

    With it come the merged cells of each sheet of an .ods file, which the library does not give.
    """
    packed, survey = io.BytesIO(), _Survey()
    try:
        with ZipFile(packed, "w") as target:
            for name, part in _parts_of(data).items():
                if name != "mimetype":
                    survey.measure(part)
                target.writestr(name, part)
    except TextFileError:
        raise
    except _DAMAGE as error:
        raise TextFileError(DAMAGED) from error
    survey.count_shared_text()
    packed.seek(0)
    return packed, survey.merges


def check_limit(count: int, most: int, unit: str) -> None:
    if count > most:
        raise TextFileError(f"the workbook is past the limit of {most:,} {unit}")


def _parts_of(data: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(data)) as archive:
        check_limit(len(archive.infolist()), MOST_PARTS, "parts")
        entries = [
            each for each in archive.infolist() if each.filename.endswith((".xml", ".rels", "mimetype"))
        ]
        check_limit(sum(entry.file_size for entry in entries), MOST_UNPACKED, "bytes when unpacked")
        if any(entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for entry in entries):
            raise TextFileError(DAMAGED)
        # Asking for a size stops the unpacking there, should the entry be larger than it says.
        parts = {entry.filename: _repaired(archive.open(entry).read(entry.file_size)) for entry in entries}
    elements = sum(part.count(b"<") - part.count(b"</") for part in parts.values())
    check_limit(elements, MOST_ELEMENTS, "XML elements")
    return parts


def _repaired(part: bytes) -> bytes:
    for pattern, replacement in _REPAIRS:
        part = re.sub(pattern, replacement, part)
    return part


class _Survey:
    """Adds up the cells and the text that a workbook's parts stand for, with every repeat spelt out."""

    def __init__(self) -> None:
        self.merges: dict[str, list[Merged]] = defaultdict(list)
        self._cells = self._characters = 0
        # An .xlsx file keeps each text once, and its cells give the text's number.
        self._shared_lengths: Counter[int] = Counter()
        self._shared_at = -1
        self._shared_uses: Counter[int] = Counter()
        self._sheet = self._tag = ""
        self._cell: dict[str, str] = {}
        self._row = self._column = self._rows = self._columns = self._height = self._width = 0
        self._is_filled = self._is_uncomputed = False

    def measure(self, part: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.CharacterDataHandler = self._start, self._text
        parser.StartDoctypeDeclHandler = self._refuse_entities
        self._begin_sheet("")
        self._shared_at = -1
        parser.Parse(part, True)
        self._end_cell()

    def count_shared_text(self) -> None:
        self._add_text(sum(length * self._shared_uses[at] for at, length in self._shared_lengths.items()))

    def _refuse_entities(self, name: str, system: object, public: object, declares: int) -> None:
        if declares:
            raise TextFileError(DAMAGED)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = self._tag = name.rpartition(":")[2]
        if tag in ("c", "table-cell", "covered-table-cell"):
            self._begin_cell(attributes)
        elif tag in ("row", "table-row"):
            self._end_cell()
            self._row = int(attributes["r"]) - 1 if "r" in attributes else self._row + self._rows
            self._rows = _count(attributes, "table:number-rows-repeated")
            self._column = self._columns = 0
        elif tag in ("v", "is"):
            self._fill()
        elif tag == "f":
            self._is_uncomputed = bool(self._columns) and self._cell.get("t") != "str"
        elif tag == "si":
            self._shared_at += 1
        elif name == "text:s":
            self._text(" " * min(_count(attributes, "text:c"), MOST_CHARACTERS + 1))
        elif name == "table:table":
            self._begin_sheet(attributes.get("table:name", ""))
        elif tag == "extLst":  # Its formulas are no cell's.
            self._end_cell()
            self._columns = 0

    def _begin_sheet(self, name: str) -> None:
        self._sheet, self._cell = name, {}
        self._row = self._column = self._rows = self._columns = self._height = self._width = 0

    def _begin_cell(self, attributes: dict[str, str]) -> None:
        self._end_cell()
        self._cell = attributes
        self._column += self._columns
        self._columns = _count(attributes, "table:number-columns-repeated")
        if "r" in attributes:
            self._row, self._column = _place(attributes["r"])
        elif "table:number-rows-spanned" in attributes:
            last = self._row + _count(attributes, "table:number-rows-spanned") - 1
            self.merges[self._sheet].append(((self._row, self._column), (last, self._column)))
        if not _ODS_VALUES.isdisjoint(attributes):
            self._fill()
            self._text(attributes.get("office:string-value", ""))

    def _end_cell(self) -> None:
        self._is_filled = False
        if self._is_uncomputed:
            raise TextFileError(
                f"a formula in row {self._row + 1} has not been worked out; open and save it in a spreadsheet"
            )

    def _fill(self) -> None:
        self._is_filled = True
        height = max(self._height, self._row + max(self._rows, 1))
        width = max(self._width, self._column + max(self._columns, 1))
        self._cells += height * width - self._height * self._width
        self._height, self._width = height, width
        if self._cells > MOST_CELLS:
            cause = f"a sheet reaches row {height:,} and column {width:,}"
            raise TextFileError(f"{cause}, which is past the limit of {MOST_CELLS:,} cells in a workbook")

    def _text(self, text: str) -> None:
        if self._tag == "v":
            self._is_uncomputed = False
            if self._cell.get("t") == "s" and text.strip():
                self._shared_uses[int(text)] += 1
        elif self._shared_at >= 0:
            self._shared_lengths[self._shared_at] += len(text)
        if self._is_filled:
            self._add_text(len(text) * max(self._rows * self._columns, 1))

    def _add_text(self, length: int) -> None:
        self._characters += length
        check_limit(self._characters, MOST_CHARACTERS, "characters")


def _count(attributes: dict[str, str], name: str) -> int:
    return max(int(attributes[name]), 1) if name in attributes else 1


def _place(address: str) -> tuple[int, int]:
    if not (match := _ADDRESS.fullmatch(address.upper())):
        raise TextFileError(DAMAGED)
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]) - 1, column - 1

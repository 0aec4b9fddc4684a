"""Small workbooks, as Excel and LibreOffice lay them out."""

from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

import xlsxwriter

_SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)


def write_xlsx(path, sheets, finish=lambda book: None):
    """`sheets` has the rows of each. `finish` may add to the workbook before it is closed."""
    with xlsxwriter.Workbook(path, {"in_memory": True, "default_date_format": "d-mmm"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        finish(book)
    return path


def write_ods(path, sheets):
    """A cell that starts with "<" is its own XML. Each sheet is padded out with a million empty rows."""
    rest = '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"<table:table-row>{''.join(map(_ods_cell, row))}{rest}" for row in rows)
        + f'<table:table-row table:number-rows-repeated="1000000">{rest}</table:table>'
        for name, rows in sheets.items()
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml", f"<office:document-content {_SPACES}>{body}</office:document-content>"
        )
    return path


def _ods_cell(cell):
    if not isinstance(cell, str):
        return f'<table:table-cell office:value-type="float" office:value="{cell}"/>'
    if cell.startswith("<"):
        return cell
    return ods_text(escape(cell)) if cell else "<table:table-cell/>"


def ods_text(xml, attributes=""):
    return (
        f'<table:table-cell office:value-type="string" {attributes}><text:p>{xml}</text:p></table:table-cell>'
    )


def with_part(path, name, change):
    """Rewrites one part of a workbook."""
    with ZipFile(path) as archive:
        parts = {each: archive.read(each) for each in archive.namelist()}
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for each, part in (parts | {name: change(parts[name])}).items():
            archive.writestr(each, part)
    return path

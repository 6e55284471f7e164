"""Small .xlsx and .ods files, written from their XML so that a test can put anything in them."""

import datetime
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
ODS_NAMES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text", "style")
)


def write_zip(path, parts):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return path


def _relations(targets, kind):
    links = "".join(
        f'<Relationship Id="r{number}" Type="{RELATIONS}/{kind}" Target="{target}"/>'
        for number, target in enumerate(targets)
    )
    return f"<Relationships>{links}</Relationships>"


def xlsx_from_xml(path, sheets, hidden=(), extra_parts=None):
    """`sheets` gives the XML inside each worksheet, by the sheet's name."""
    entries = "".join(
        f'<sheet name="{name}" r:id="r{number}" state="{"hidden" if name in hidden else "visible"}"/>'
        for number, name in enumerate(sheets)
    )
    files = [f"worksheets/sheet{number}.xml" for number in range(len(sheets))]
    parts = {
        "_rels/.rels": _relations(["xl/workbook.xml"], "officeDocument"),
        "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="{RELATIONS}"><sheets>{entries}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": _relations(files, "worksheet"),
        # The built-in number formats 16 and 20 are a date and a time.
        "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="20"/>'
        "</cellXfs></styleSheet>",
    }
    for file, xml in zip(files, sheets.values(), strict=True):
        parts[f"xl/{file}"] = f"<worksheet {MAIN}>{xml}</worksheet>"
    return write_zip(path, parts | (extra_parts or {}))


def ods_from_xml(path, sheets, hidden=()):
    """`sheets` gives the XML inside each table, by the sheet's name."""
    tables = "".join(
        f'<table:table table:name="{name}" table:style-name="{name in hidden}">{xml}</table:table>'
        for name, xml in sheets.items()
    )
    style = (
        '<office:automatic-styles><style:style style:name="True" style:family="table">'
        '<style:table-properties table:display="false"/></style:style></office:automatic-styles>'
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f"<office:document-content {ODS_NAMES}>{style}{body}</office:document-content>",
    }
    return write_zip(path, parts)


def _xlsx_cell(value):
    match value:
        case None | "":
            return "<c/>"
        case datetime.date():
            return f'<c s="1"><v>{(value - datetime.date(1899, 12, 30)).days}</v></c>'
        case datetime.time():
            return f'<c s="2"><v>{(value.hour * 60 + value.minute) / 1440}</v></c>'
        case "#REF!":
            return f'<c t="e"><v>{value}</v></c>'
        case str():
            return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return f"<c><v>{value}</v></c>"


def _ods_cell(value, spans):
    match value:
        case None | "":
            return "<table:table-cell/>"
        case datetime.date():
            kind = f'"date" office:date-value="{value}"'
        case datetime.time():
            kind = f'"time" office:time-value="PT{value:%HH%MM}00S"'
        case str():
            kind = '"string"'
        case _:
            kind = f'"float" office:value="{value}"'
    text = f"<text:p>{escape(str(value))}</text:p>"
    return f"<table:table-cell office:value-type={kind} {spans}>{text}</table:table-cell>"


def write_workbook(path, sheets, hidden=(), merged=()):
    """`sheets` gives each sheet's rows of values. `merged` has (row, column, height, width), from 0."""
    if path.suffix == ".xlsx":
        ranges = "".join(
            f'<mergeCell ref="{chr(65 + left)}{top + 1}:{chr(64 + left + width)}{top + height}"/>'
            for top, left, height, width in merged
        )
        xml = {
            name: "<sheetData>"
            + "".join(f"<row>{''.join(map(_xlsx_cell, row))}</row>" for row in rows)
            + f"</sheetData><mergeCells>{ranges}</mergeCells>"
            for name, rows in sheets.items()
        }
        return xlsx_from_xml(path, xml, hidden)
    spans = {
        (top, left): f'table:number-rows-spanned="{height}" table:number-columns-spanned="{width}"'
        for top, left, height, width in merged
    }

    def ods_row(top, row):
        cells = (_ods_cell(value, spans.get((top, left), "")) for left, value in enumerate(row))
        return f"<table:table-row>{''.join(cells)}</table:table-row>"

    xml = {name: "".join(ods_row(*row) for row in enumerate(rows)) for name, rows in sheets.items()}
    return ods_from_xml(path, xml, hidden)

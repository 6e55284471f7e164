"""Tables of results, as CSV for a spreadsheet."""

import csv
import io
from collections.abc import Iterable

from winjack.storage.text import csv_cell

# Without this mark, Excel reads UTF-8 as the local code page. Plain ASCII needs none.
UTF8_MARK = "\ufeff"


def sheet_csv(rows: Iterable[Iterable[str | float | None]]) -> str:
    """The rows as CSV.

    Numbers keep all their digits, None is an empty cell, and no text can run as a formula.
    """
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows([csv_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue()


def sheet_file(rows: Iterable[Iterable[str | float | None]]) -> str:
    """The rows as the text of a CSV file that Excel opens correctly."""
    text = sheet_csv(rows)
    return text if text.isascii() else UTF8_MARK + text

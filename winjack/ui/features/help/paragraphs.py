"""A help page as speech reads it: by paragraph, and by row in a table."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from winjack.ui.features.help.pages import Page
from winjack.ui.toolkit.pronunciation import key_words


class Paragraph(NamedTuple):
    row: int  # The line of the page on which it begins.
    text: str


def _keys_words(keys: str) -> str:
    return " or ".join(", ".join(map(key_words, each.split(", "))) for each in keys.split(" or "))


def paragraphs(page: Page, lists_keys: bool) -> Iterator[Paragraph]:
    """If the page `lists_keys`, each row of its tables has one or two keys, each beside what it does."""
    first, text = 0, ""
    for row, line in enumerate(page.lines):
        text += "".join(span.text for span in line.spans) + " "
        if line.runs_on:
            continue
        cells = re.split(r" {2,}", text.strip())
        if line.heading:
            yield Paragraph(first, f"{cells[0]}, heading")
        elif lists_keys and len(cells) % 2 == 0:
            for keys, use in zip(cells[::2], cells[1::2], strict=True):
                yield Paragraph(first, f"{_keys_words(keys)}: {use}")
        elif cells[0]:
            yield Paragraph(first, ", ".join(cells))
        first, text = row + 1, ""

"""Help pages, from their files to lines of words and links.

A page is assets/help/TOPIC.txt. Its first line is its title, and blank lines separate paragraphs.
`# ` starts a heading, `[words](topic)` is a link, and a line that starts with two spaces is not wrapped.
A line such as `@dealer` stands for the help on each rule of that dialog, and `@rules of spanish` for the
rules of that built-in game. `{hit}` stands for the key of the action with that id, `{all hit}` for all of its
keys, `{short hit}` for the shortest and `{pad hit}` for its button. `{chips}` and `{seats}` stand for a row
of keys. Cells with ` | ` between them are lined up in columns down the whole page.
"""

import re
import textwrap
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from winjack.resources import resource
from winjack.storage.profiles import load_profile
from winjack.ui import actions
from winjack.ui.features.help.rule_words import explained, rule_lines

COLUMNS = 70
_COLUMN_GAP = 3
_KEY = re.compile(r"\{(?:(?P<which>all|short|pad) )?(?P<id>\w+)\}")
_ROWS_OF_KEYS = {"chips": actions.CHIPS, "seats": actions.SEATS}
_LINK = re.compile(r"\[([^\]]+)\]\(([a-z0-9-]+)\)")


class Span(NamedTuple):
    text: str
    topic: str = ""  # A link leads to this topic. It is empty for plain text.


class PageLine(NamedTuple):
    spans: tuple[Span, ...] = ()
    heading: bool = False
    runs_on: bool = False  # Whether its paragraph goes on in the next line.


class Page(NamedTuple):
    title: str
    lines: tuple[PageLine, ...]


def _spans(text: str) -> Iterator[Span]:
    parts = _LINK.split(text)
    for at in range(0, len(parts), 3):
        yield Span(parts[at])
        if at + 1 < len(parts):
            yield Span(parts[at + 1], parts[at + 2])


def _wrapped(text: str) -> Iterator[PageLine]:
    # A link is one unbreakable word, with whatever punctuation touches it.
    line, length = "", 0
    for word in re.findall(r"(?:\[[^\]]+\]\([a-z0-9-]+\)|\S)+", text):
        width = len(_LINK.sub(r"\1", word))
        if line and length + width > COLUMNS:
            yield PageLine(tuple(_spans(line.rstrip())), runs_on=True)
            line, length = "", 0
        line, length = f"{line}{word} ", length + width + 1
    yield PageLine(tuple(_spans(line.rstrip())))


def _broken(row: str) -> Iterator[PageLine]:
    """A row that is not wrapped is still broken if the player's own keys make it too long."""
    for part in (
        [row] if _LINK.search(row) else textwrap.wrap(row, COLUMNS, subsequent_indent="    ") or [row]
    ):
        yield PageLine(tuple(_spans(part)))


def parse(text: str) -> Page:
    title, _, body = text.partition("\n")
    lines: list[PageLine] = []
    for flowing, rows in groupby(body.strip("\n").splitlines(), lambda row: row[:2] not in ("", "  ", "# ")):
        if flowing:
            lines += _wrapped(" ".join(rows))
            continue
        for row in rows:
            if row.startswith("# "):
                lines.append(PageLine((Span(row[2:]),), heading=True))
            elif row or not (lines and lines[-1].heading):
                lines += _broken(row)
    return Page(title.strip(), tuple(lines))


def _expand_directive(match: re.Match[str]) -> str:
    return "\n".join(rule_lines(load_profile(match[2]).rules)) if match[1] else explained(match[2])


def _key_names(match: re.Match[str]) -> str:
    """The pages speak of the keyboard whichever device is in use, except where they ask for a button."""
    if row := _ROWS_OF_KEYS.get(match["id"]):
        return actions.row_of_keys(row, " to ")
    action = actions.by_id(match["id"])
    match match["which"]:
        case "all":
            return " or ".join(action.keys_in_force)
        case "short":
            return min(action.keys_in_force, key=len)
        case "pad":
            return action.button_in_force or "none"
    return action.keys_in_force[0]


def _lined_up(text: str) -> str:
    """Pad the cells into columns. The last cell of a line may run on under the later columns."""
    rows = [line.split(" | ") for line in text.split("\n")]
    for column in range(max(map(len, rows)) - 1):
        padded = [row for row in rows if column < len(row) - 1]
        width = max(len(row[column]) for row in padded) + _COLUMN_GAP
        for row in padded:
            row[column] = row[column].ljust(width)
    return "\n".join("".join(row) for row in rows)


@cache
def _source(topic: str) -> str:
    return resource("assets", "help", f"{topic}.txt").read_text(encoding="utf-8")


def page(topic: str) -> Page:
    """The page with the keys that are now in force."""
    return _laid_out(_KEY.sub(_key_names, _source(topic)))


@cache
def _laid_out(text: str) -> Page:
    text = _lined_up(text)
    return parse(re.sub(r"^@(rules of )?([\w-]+)$", _expand_directive, text, flags=re.MULTILINE))


def reading_order() -> list[str]:
    """The contents page, and then the pages in the order that it lists them."""
    linked = (span.topic for line in page("contents").lines for span in line.spans if span.topic)
    return list(dict.fromkeys(("contents", *linked)))

"""Help pages, from their files to lines of words and links.

A page is assets/help/TOPIC.txt. Its first line is its title, and blank lines separate paragraphs.
`# ` starts a heading, `[words](topic)` is a link, and a line that starts with two spaces is not wrapped.
A line such as `@dealer` stands for the help on each rule of that section.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from winjack.engine import Rules
from winjack.engine.declaration import declared
from winjack.resources import resource

COLUMNS = 70
_LINK = re.compile(r"\[([^\]]+)\]\(([a-z-]+)\)")


class Span(NamedTuple):
    text: str
    topic: str = ""  # where it leads, if it is a link


class PageLine(NamedTuple):
    spans: tuple[Span, ...] = ()
    heading: bool = False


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
    for word in re.findall(r"(?:\[[^\]]+\]\([a-z-]+\)|\S)+", text):
        width = len(_LINK.sub(r"\1", word))
        if line and length + width > COLUMNS:
            yield PageLine(tuple(_spans(line.rstrip())))
            line, length = "", 0
        line, length = f"{line}{word} ", length + width + 1
    yield PageLine(tuple(_spans(line.rstrip())))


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
                lines.append(PageLine(tuple(_spans(row))))
    return Page(title.strip(), tuple(lines))


def _rules_explained(section: str) -> str:
    """Each rule's sentence of help, in a paragraph."""
    rules = (each.rule for each in declared(getattr(Rules(), section)))
    return "\n\n".join(f"{rule.name}: {rule.help[0].lower()}{rule.help[1:]}" for rule in rules)


@cache
def page(topic: str) -> Page:
    text = resource("assets", "help", f"{topic}.txt").read_text(encoding="utf-8")
    return parse(re.sub(r"^@(\w+)$", lambda match: _rules_explained(match[1]), text, flags=re.MULTILINE))


def reading_order() -> list[str]:
    """The contents page, and then the pages in the order that it lists them."""
    linked = (span.topic for line in page("contents").lines for span in line.spans if span.topic)
    return list(dict.fromkeys(("contents", *linked)))

"""The lines of a chart that are not rows. A key, or a play in words, may still change the strategy."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from winjack.errors import InputError
from winjack.storage.chart_forms.lines import SheetCell, SheetLine
from winjack.storage.chart_forms.names import VERSUS, cell_named, normalize_name, rows_named, up_cards_named
from winjack.storage.chart_forms.titles import ABOUT_THE_RULES, title_of
from winjack.strategy.chart import Cell
from winjack.strategy.rows import UP_COLUMNS, is_further

_HOW = r"(?P<how>always |never |do not |don't )?"
_PLAY = r"(?P<play>hit|stand|stay|double(?: down)?|split|surrender)"
_UPS = rf"(?:,? {VERSUS} (?:an? (?=\w))?(?P<ups>.+?))?"
_SENTENCES = [
    re.compile(rf"{_HOW}{_PLAY}(?: on| with)?[:,]? (?:an? (?=\w))?(?P<hands>.+?){_UPS}"),
    re.compile(rf"(?P<hands>.+?){_UPS}[ :,=>-]+{_HOW}{_PLAY}(?P<after> always)?"),
]
_VERB = re.compile(r"\b(hit|stand|stay|double|split|surrender|insure|take insurance)\b")
_HAND = re.compile(
    r"\b[a-z]?\d\d?(s|\b)|\b(aces|tens|eights|nines|fives|pairs?|aa|tt|else|others?|rest|insur\w+)\b"
)
_DEFINITE = re.compile(rf"\b(always|never|unless|except|{VERSUS})\b")
_HOUSE_RULE = re.compile(
    r"\b(allowed|permitted|offered|available|up to|once|twice|times|any (two|2|first)|pays?|only|max\w*"
    r"|may|can|gets?|receives?|hit or stand"
    r"|(late|early) surrender|(never|not|don't|no) (take )?insur\w+)\b|[:,] ?(yes|no|y|n)$"
)


class WrittenPlay(NamedTuple):
    """A play that a remark gives in words, such as "Always split aces"."""

    sheet_cell: SheetCell
    hands: str
    columns: tuple[str, ...]
    play: Cell
    never: bool
    # "Double 9-11" may be a house rule, but "Always double 11" is definitely the player's play.
    definite: bool


def key_codes(line: SheetLine) -> dict[str, Cell]:
    """The codes that a line explains, as in ``X = surrender; B = double, else stand`` or ``H,Hit``."""
    cells = [cell.name for cell in line.filled]
    pairs: list[Iterable[str]] = list(pairwise(cells))
    for part in re.split(r"[;,.]? +(?=[a-z/*]{1,4} ?[=:] ?|[a-z]{1,2} - )|;", " ".join(cells)):
        pairs += re.findall(r"^\W*(\S{1,4}?) ?[=:-] ?(.+?)[.,]?$", part.strip())
    key = {}
    for code, meaning in pairs:
        is_code = len(code) < 4 and code not in ("hit", "key", "das") and not rows_named(code, "pair")
        if is_code and _VERB.search(meaning) and (cell := cell_named(normalize_name(meaning))):
            key[code] = cell
    return key


def code_meaning(code: str, key: dict[str, Cell]) -> Cell | None:
    """The cell that a code stands for.

    A key overrules the usual meaning, unless it only says less, as ``Ds = double`` does.
    """
    usual, given = cell_named(code), key.get(code)
    vaguer = usual and given and given[0] == usual[0] and (len(given) == 1 or given is Cell.SPLIT_IF_DOUBLE)
    return usual if vaguer else given or usual


def written_play_in(line: SheetLine, before_header: bool) -> WrittenPlay | None:
    """The play that a remark gives, if any. Raises InputError for advice that cannot be turned into cells."""
    whole = line.as_one_cell
    explains = re.match(r"(\S{1,3}?) ?[=:,]", whole.name)
    if line.is_comment or key_codes(line) or (explains and cell_named(explains[1])):
        return None
    for match in filter(None, (form.fullmatch(whole.name.rstrip(".!")) for form in _SENTENCES)):
        columns = up_cards_named(match["ups"]) if match["ups"] else UP_COLUMNS
        play = cell_named(match["play"])
        hands = rows_named(match["hands"], "hard")
        if play and columns and hands and not is_further(hands[0]):
            definite = bool(
                match["how"] or match["ups"] or (match.re is _SENTENCES[1] and match["hands"] != "soft 17")
            )
            never = match["how"] not in (None, "always ")
            return (
                WrittenPlay(whole, match["hands"], columns, play, never, definite)
                if definite or not before_header
                else None
            )
    if title_of(line.filled[0].text).table and not re.search("always|never", whole.name):
        return None
    for clause in re.split(r";|\. ", whole.name):
        rest = ABOUT_THE_RULES.sub("", clause)
        advises = _VERB.search(rest) and _HAND.search(rest) and not _HOUSE_RULE.search(rest)
        if advises and (_DEFINITE.search(rest) or not before_header):
            raise written_play_error(whole)
    return None


def written_play_error(sheet_cell: SheetCell, why: str = "") -> InputError:
    advice = "write it as a row with a cell for each up card, or start the line with # to keep it as a remark"
    return sheet_cell.error(f"{sheet_cell.quoted_text} gives a play in words{why}: {advice}")

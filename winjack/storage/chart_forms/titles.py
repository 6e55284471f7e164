"""What a title says of the table under it."""

import re
from typing import NamedTuple

from winjack.storage.chart_forms.names import KINDS, normalize_name, rows_named

SURRENDER = "surrender"
# "Dealer hits soft 17" is about the game, and must not make the totals under it soft.
ABOUT_THE_RULES = re.compile(
    r"\b(?:dealer (?:must |will |always |never )?(?:hit|stand|stay|draw|peek)s?(?: on| to)?(?: all)?"
    r"(?: soft| hard)?(?: 1[67]'?s?)?|(?:hits|stands)(?: on)?(?: all| soft)? 17'?s?|[hs]17|[nr]?das|rsa"
    r"|(?:doubl\w+ )?(?:down )?after (?:a )?split\w*|(?:re-? ?|no (?:hit(?:ting)? )?)split\w*(?: aces)?"
    r"|(?:no|with|without) (?:late |early )?surrender|(?:\d+(?: ?- ?\d+)?|\w+)[ -]decks?)\b"
)
_EXCLUSION = re.compile(r"\b(?:no|non|not|without|except|excluding)[ -]?(?:pairs?|soft|hard|aces?)\b")
_FILLER_WORD = re.compile(
    r"\d+|[as]|(player|dealer|hand|total|table|card|value|score|sum|point|upcard|shown|chart|rule|note)s?"
    r"|the|your?|my|of|for|to|and|with|v|vs|versus|against|up|face|show(s|ing)|basic|blackjack|strategy"
    r"|continued|cont|key|legend|type|kind|category|allowed|late|early"
)
_NOUNS = re.compile(r"(total|hand|table|value|doubl|strateg|chart)\w*")


class Title(NamedTuple):
    table: str = ""  # This is hard, soft, pair or surrender, if the title clearly names one table.
    mentioned: str = ""  # This is the kind of hand that the title mentions, if it mentions only one.
    unknown_words: bool = False  # The title has words that might name a table in some unknown way.


def title_of(text: str) -> Title:
    name = normalize_name(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:200]))
    # This is a row that was left empty, and not a title.
    if re.search(r"\d", name) and 0 < len(rows_named(name, "hard")) < 5:
        return Title()
    name = _EXCLUSION.sub("", ABOUT_THE_RULES.sub("", re.sub(r"(?<=[a-z])-", " ", name)))
    words = re.findall(r"[^\W\d]+|\d+", re.sub(r"(?<=\w) ?\(.*\)", _keep_if_kind, name))
    meaningful = [word for word in words if not _FILLER_WORD.fullmatch(word)]
    kinds = {KINDS[word] for word in meaningful if word in KINDS}
    if SURRENDER in meaningful and set(meaningful) <= {SURRENDER, "hard"}:
        return Title(SURRENDER)
    if len(kinds) != 1:
        return Title(unknown_words=bool(meaningful))
    following = [*words[words.index(meaningful[0]) + 1 :], ""][0]
    leads = meaningful[0] in ("pair", "pairs") or (meaningful[0] in KINDS and _NOUNS.fullmatch(following))
    kind = kinds.pop()
    return Title(kind, kind) if leads or set(meaningful) <= KINDS.keys() else Title("", kind, True)


def _keep_if_kind(aside: re.Match[str]) -> str:
    """Words in brackets are dropped from a title, unless they name the kind of hand."""
    return aside[0] if aside[0].strip(" ()") in KINDS else ""

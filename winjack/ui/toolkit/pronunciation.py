"""Turns what is written for the eye into words that any voice says rightly."""

import re
from collections.abc import Callable, Iterable

from winjack.engine import Card
from winjack.errors import either

_RANKS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
_SUIT_SIGNS = {"♣": "c", "♦": "d", "♥": "h", "♠": "s"}
# Voices skip these when they stand alone, so as keys they need their names.
_SYMBOL_KEYS = {
    "+": "plus",
    "-": "minus",
    "*": "star",
    "/": "slash",
    "<": "less than",
    ">": "greater than",
    "&": "ampersand",
    ",": "comma",
    ".": "full stop",
    ";": "semicolon",
    "'": "apostrophe",
    "[": "left bracket",
    "]": "right bracket",
    "\\": "backslash",
    "`": "grave accent",
}
_WORDS = {"Ctrl": "Control", "Esc": "Escape", "PgUp": "Page Up", "PgDn": "Page Down", "v": "against"}
_SIGNS = {
    "×": " times ",
    "÷": " divided by ",
    "▼": " a triangle ",
    "→": " becomes ",
    "±": " plus or minus ",
    "≥": " at least ",
    "≤": " at most ",
    "½": " a half ",
    "~": " about ",
    "=": " equals ",
    "−": "-",
    "•": ",",
    "·": ",",
    "|": ",",
}
_ORNAMENTS = "►◄✓…←↑↓★☆■□█░♣♦♥♠"


def rank_words(rank: str) -> str:
    return _RANKS.get(rank, rank)


def card_words(card: Card) -> str:
    """Such as "king of spades"."""
    return f"{rank_words(card.rank)} of {_SUITS[card.suit]}" if card.suit else rank_words(card.rank)


def cards_words(cards: Iterable[Card], suits: bool = True) -> str:
    return either((card_words(card) if suits else rank_words(card.rank) for card in cards), "and")


def key_words(key: str) -> str:
    return _SYMBOL_KEYS.get(key, key)


def label_words(label: str) -> str:
    """A label without the marks for its underlined letter, for a dialog to follow, or for a direction."""
    return key_words(re.sub(r"&(.)|\.\.\.$|:$|^<+ | >+$", r"\1", label).strip())


_Replacement = str | Callable[[re.Match[str]], str]
_RULES: tuple[tuple[str, _Replacement], ...] = (
    (r"(?<=\S) {2,}(?=\S)", ", "),  # A wide gap parts two columns.
    (r"^\S(?= does nothing)|(?<=\()[^\w\s](?=\))", lambda m: key_words(m[0])),
    (r"\b(Up|Left)/(Down|Right)\b", r"\1 and \2"),
    (r"(?<=\s)\*(?=[\s.]|$)", "star"),
    (r"(10|[2-9ATJQK])([♣♦♥♠])", lambda m: card_words(Card(m[1], _SUIT_SIGNS[m[2]]))),
    (r"\b(Ctrl|Alt|Shift)\+", r"\1 "),
    (rf"(?<![\w'])({'|'.join(_WORDS)})\b(?!')", lambda m: _WORDS[m[1]]),
    (r"(?<![\d:-])(\d+)[-:](\d+)(?![\d:-])", r"\1 to \2"),
    (r"(?<=\d)-(?=[^\s\w]\d)", " to "),
    (rf"[{''.join(_SIGNS)}]", lambda m: _SIGNS[m[0]]),
    (r"(?<=\d)/(?=\d)", " over "),
    (r" / ", ", "),
    (r"(?<!\w)x(?=\d)", "times "),
    (r"\+ -(?![^\s.])", "plus and minus"),
    (r"(?<=\d)\+(?= cards|[,.:]|$)", " or more"),
    (r"\+", " plus "),
    (r"(?<![\w)%])-(?=[^\s\w-]?\d|[A-Z]{1,3}\W?\d)", "minus "),
    (r"(?<=\s)[-–—](?=\s)", ","),
    (r"<(?=\d)", "under "),
    (r">(?=\d)", "over "),
    (r"(?<=\w) > (?=[A-Z])", ", "),
    (rf"[{_ORNAMENTS}]|\.\.\.|^(?:- )+", " "),
    # Voices spell out a word in capitals.
    (r"\b[A-Z]{2,}(?: [A-Z]{2,})+\b|\b[A-Z]{4,}\b", lambda m: m[0].capitalize()),
    (r"[\[\]]", ""),
    (r"\s+", " "),
    (r" (?=[,.:;!?](?: |$))|^[ ,]+|[ ,]+$", ""),
    (r"(?<=[,.:;!?]),|(?<=[!?])\.", ""),
)


def pronounced(text: str) -> str:
    """The text on one line, with its signs in words. It is empty if there is nothing to say."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    for pattern, replacement in _RULES:
        text = re.sub(pattern, replacement, text)
    return text if any(map(str.isalnum, text)) else ""

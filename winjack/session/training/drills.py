"""The counting trainer's questions, and what makes an answer right."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import ceil, floor
from random import Random

from winjack.engine import DECK, Card, Rules
from winjack.errors import InputError
from winjack.strategy.counting import CountSystem, Weight, true_count

QUESTIONS, FLASH_CARDS = 10, 20
TRAY, TRUE_COUNT = "tray", "true count"
# A whole deck always comes to the same count, so this many cards are not shown.
HELD_BACK = 6
FULL_TABLE = 0
# The keys are how many cards are turned at once.
AT_ONCE = {1: "Ones", 2: "Pairs", FULL_TABLE: "Full Tables"}
_PARTS = {"¼": Fraction(1, 4), "½": Fraction(1, 2), "¾": Fraction(3, 4)}
_SPELLINGS = str.maketrans({"−": "-", ",": "."} | {sign: f" {part}" for sign, part in _PARTS.items()})
_NUMBER = re.compile(r"([-+]?) *(?:(\d+\.?\d*|\.\d+)|(?:(\d+) +)?(\d+/0*[1-9]\d*))", re.ASCII)


def read_number(text: str, *, whole: bool = False) -> Fraction:
    """Read a number as people type it: ``-3``, ``+2``, ``2.5``, ``2,5``, ``2½`` or ``2 1/2``."""
    match = _NUMBER.fullmatch(text.translate(_SPELLINGS).strip())
    examples = "4 or -3" if whole else "2 or 3.5"
    if not text.strip():
        raise InputError(f"Give a number, such as {examples}.")
    if not match:
        raise InputError(f'"{text.strip()}" is not a number. Give one such as {examples}.')
    sign, *parts = match.groups()
    number = sum(map(Fraction, filter(None, parts)), Fraction())
    if whole and number.denominator != 1:
        raise InputError(f"A running count is a whole number, such as {examples}.")
    return -number if sign == "-" else number


def decks_text(decks: int | Fraction) -> str:
    """Write a number of decks, such as ``2½ decks``. It must be a whole number of quarters."""
    whole, rest = divmod(decks, 1)
    part = next((sign for sign, part in _PARTS.items() if part == rest), "")
    return f"{whole or ''}{part} deck{'s' if decks > 1 else ''}"


def has_whole_weights(system: CountSystem) -> bool:
    """Whether a system's running count is always a whole number."""
    return all(system.weight(card).denominator == 1 for card in DECK)


def weights_name(system: CountSystem) -> str:
    """A system's weights as text. Personal bests are stored under this, so a renamed system keeps them."""
    return ",".join(map(str, system.weights)) + (" red" if system.red_sevens else "")


@dataclass(frozen=True)
class CountedCards:
    """Some cards in the order seen, and the count before the first of them."""

    system: CountSystem
    cards: Sequence[Card]
    start: Weight = 0

    @property
    def counts(self) -> list[Weight]:
        """The count before the first card, and after each."""
        return list(accumulate(map(self.system.weight, self.cards), initial=self.start))

    @property
    def count(self) -> Weight:
        return self.counts[-1]


def countdown(system: CountSystem, rng: Random) -> CountedCards:
    """Shuffle the cards for the drill of counting down one deck."""
    return CountedCards(system, rng.sample(DECK, len(DECK) - HELD_BACK))


def countdown_name(system: CountSystem, at_once: int) -> str:
    """The name under which a countdown's personal best is stored."""
    return f"{AT_ONCE[at_once].lower()} {weights_name(system)}"


def round_name(drill: str, decks: int) -> str:
    """The name under which the personal best of a drill with a tray is stored."""
    return f"{drill} {decks}"


def tray_decks(rules: Rules) -> int:
    """How many decks the drills with a tray use: as many as the rules have, but at least two."""
    return max(2, rules.shoe.decks or 6)


@dataclass(frozen=True)
class TrayQuestion:
    """Asks how many decks are in the tray."""

    decks: int  # The number of decks in the whole shoe.
    cards: int  # The number of cards in the tray.
    deck_size: int = len(DECK)

    @property
    def step(self) -> Fraction:
        return Fraction(1, 2 if self.decks > 2 else 4)

    @property
    def answer(self) -> Fraction:
        return round(Fraction(self.cards, self.deck_size) / self.step) * self.step

    def accepts(self, answer: Fraction) -> bool:
        return abs(answer - Fraction(self.cards, self.deck_size)) <= self.step / 2


@dataclass(frozen=True)
class TrueCountQuestion:
    """Asks for the true count, given the running count and the decks in the tray."""

    decks: int
    cards: int  # The number of cards in the tray.
    running: Weight
    deck_size: int = len(DECK)

    @property
    def left(self) -> Fraction:
        return self.decks - Fraction(self.cards, self.deck_size)

    @property
    def answer(self) -> Fraction:
        return true_count(self.running, self.decks * self.deck_size - self.cards, self.deck_size)

    def accepts(self, answer: Fraction) -> bool:
        """Some counters round to the nearest, some down and some towards zero: all are right."""
        near = Fraction(1, 2 if answer.denominator == 1 else 4)
        return answer in (floor(self.answer), int(self.answer)) or abs(answer - self.answer) <= near


def _tray_sizes(decks: int, deck_size: int, step: Fraction, rng: Random) -> list[int]:
    """How many cards the tray holds in each question.

    No number comes twice in a row, or comes again before all the others have come.
    """
    cards = int(step * deck_size)
    sizes: list[int] = []
    while len(sizes) < QUESTIONS:
        more = list(range(cards, decks * deck_size, cards))
        rng.shuffle(more)
        sizes += more[::-1] if more[:1] == sizes[-1:] else more
    return sizes[:QUESTIONS]


def tray_questions(decks: int, rng: Random, deck_size: int = len(DECK)) -> list[TrayQuestion]:
    """Make a round of questions. Each pile is within a few cards of its answer, so that none is a toss-up."""
    step = TrayQuestion(decks, 0).step
    stray = int(step * 6)
    sizes = _tray_sizes(decks, deck_size, step, rng)
    return [TrayQuestion(decks, cards + rng.randint(-stray, stray), deck_size) for cards in sizes]


def true_count_questions(decks: int, rng: Random, deck_size: int = len(DECK)) -> list[TrueCountQuestion]:
    """Make a round of questions with realistic counts.

    Two in three are positive, since those are the counts to bet on.
    """
    questions = []
    for cards in _tray_sizes(decks, deck_size, Fraction(1, 2), rng):
        left = decks - cards / deck_size
        size = rng.randint(ceil(left), min(24, ceil(left * 4) + 3))
        questions.append(TrueCountQuestion(decks, cards, size * rng.choice((1, 1, -1)), deck_size))
    return questions

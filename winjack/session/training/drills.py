"""The counting trainer's questions, and what makes an answer right."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import ceil, floor
from random import Random

from winjack.engine import DECK, RANKS, Card, Rules
from winjack.errors import InputError
from winjack.strategy.counting import CountSystem, true_count

QUESTIONS = 10
TRAY, TRUE_COUNT = "tray", "true count"
# A whole deck always comes to the same count.
HELD_BACK = 6
_PARTS = {"¼": Fraction(1, 4), "½": Fraction(1, 2), "¾": Fraction(3, 4)}
_SPELLINGS = str.maketrans({"−": "-", ",": "."} | {sign: f" {part}" for sign, part in _PARTS.items()})
_NUMBER = re.compile(r"([-+]?) *(?:(\d+\.?\d*|\.\d+)|(?:(\d+) +)?(\d+/0*[1-9]\d*))", re.ASCII)


def read_number(text: str, *, whole: bool = False) -> Fraction:
    """A number as people type it: ``-3``, ``+2``, ``2.5``, ``2,5``, ``2½`` or ``2 1/2``."""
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
    """Such as ``2½ decks``, for a whole number of quarters."""
    whole, rest = divmod(decks, 1)
    part = next((sign for sign, part in _PARTS.items() if part == rest), "")
    return f"{whole or ''}{part} deck{'s' * (decks > 1)}"


def weight(system: CountSystem, card: Card) -> int:
    return system.whole_weights[RANKS.index(card.rank)]


@dataclass(frozen=True)
class Trail:
    """Some cards in the order seen, and the count before the first of them."""

    system: CountSystem
    cards: Sequence[Card]
    start: int = 0

    @property
    def counts(self) -> list[int]:
        """The count before the first card, and after each."""
        return list(accumulate((weight(self.system, card) for card in self.cards), initial=self.start))

    @property
    def count(self) -> int:
        return self.counts[-1]


def countdown(system: CountSystem, chance: Random) -> Trail:
    return Trail(system, chance.sample(DECK, len(DECK) - HELD_BACK))


def countdown_name(system: CountSystem, at_once: int) -> str:
    """The name of a personal best. It goes by the weights, whether they are a preset or in force."""
    return f"{'pairs' if at_once == 2 else 'ones'} {','.join(map(str, system.weights))}"


def round_name(drill: str, decks: int) -> str:
    """The name of a personal best at TRAY or TRUE_COUNT."""
    return f"{drill} {decks}"


def tray_decks(rules: Rules) -> int:
    """The shoe for the drills with a tray: the one in force, where that leaves something to judge."""
    return max(2, rules.shoe.decks or 6)


@dataclass(frozen=True)
class TrayQuestion:
    """How many decks are in the tray?"""

    decks: int  # of the whole shoe
    cards: int  # in the tray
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
    """What is the true count?"""

    decks: int
    cards: int  # in the tray
    running: int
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


def _depths(decks: int, deck_size: int, step: Fraction, chance: Random) -> list[int]:
    """Numbers of cards in the tray. None comes twice running, or again before all have come."""
    cards = int(step * deck_size)
    depths: list[int] = []
    while len(depths) < QUESTIONS:
        more = list(range(cards, decks * deck_size, cards))
        chance.shuffle(more)
        depths += more[::-1] if more[:1] == depths[-1:] else more
    return depths[:QUESTIONS]


def tray_questions(decks: int, chance: Random, deck_size: int = len(DECK)) -> list[TrayQuestion]:
    """Each pile is within a few cards of a step, so that no answer is a toss-up."""
    step = TrayQuestion(decks, 0).step
    stray = int(step * 6)
    depths = _depths(decks, deck_size, step, chance)
    return [TrayQuestion(decks, cards + chance.randint(-stray, stray), deck_size) for cards in depths]


def true_count_questions(decks: int, chance: Random, deck_size: int = len(DECK)) -> list[TrueCountQuestion]:
    """Counts that a real shoe gives, two in three of them plus, since those are the ones to bet on."""
    questions = []
    for cards in _depths(decks, deck_size, Fraction(1, 2), chance):
        left = decks - cards / deck_size
        size = chance.randint(ceil(left), min(24, ceil(left * 4) + 3))
        questions.append(TrueCountQuestion(decks, cards, size * chance.choice((1, 1, -1)), deck_size))
    return questions

"""How a rule is declared. The file reader and writer, the dialogs and the help all go by its declaration."""

import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import field, fields, is_dataclass
from enum import Enum, auto
from fractions import Fraction
from numbers import Rational
from typing import Any, NamedTuple, Protocol

from winjack.engine.cards import RANKS
from winjack.errors import InputError, check_type, either, whole_number

MAX_FRACTION_TERM = 999  # This is the largest numerator or denominator that a rate may have.


def digits(most: int) -> str:
    """The size limit of a numerator or denominator, in words for a message."""
    return "three digits" if most == MAX_FRACTION_TERM else "five digits"


def rate_text(rate: Fraction) -> str:
    return f"{rate.numerator}/{rate.denominator}"


class Kind(Protocol):
    """A kind of value that a rule may hold, such as a switch or a rate."""

    @property
    def allowed(self) -> str: ...

    def checked(self, value: Any) -> Any:
        """Return the value in its standard form, or raise InputError if it is not allowed."""


class Switch:
    allowed = ""

    def checked(self, value: object) -> bool:
        # In Python, "no" would pass for true.
        if not isinstance(value, bool):
            raise InputError(f"{value!r} is not a switch: use True or False")
        return value


class Whole(NamedTuple):
    low: int
    high: int

    @property
    def allowed(self) -> str:
        return f"{self.low:,} to {self.high:,}"

    def checked(self, value: object) -> int:
        return whole_number(value, self.low, self.high)


class Rate(NamedTuple):
    positive: bool = False
    below: Fraction | int | None = None
    most: int = MAX_FRACTION_TERM

    @property
    def allowed(self) -> str:
        bounded = f"a fraction above 0 and below {self.below}"
        return bounded if self.below else "a rate above zero" * self.positive

    def checked(self, value: object) -> Fraction:
        if not isinstance(value, Rational):
            raise InputError(f"{value!r} is not a rate: use a Fraction")
        rate = Fraction(int(value.numerator), int(value.denominator))
        if max(abs(rate.numerator), rate.denominator) > self.most:
            raise InputError(f"{rate_text(rate)} is too fine: use two numbers of up to {digits(self.most)}")
        if (self.positive and rate <= 0) or (self.below and rate >= self.below):
            fault = "is out of range" if self.below else "pays nothing"
            raise InputError(f"{rate_text(rate)} {fault}: use {self.allowed}")
        return rate


class OneOf(NamedTuple):
    labels: Mapping[Any, str]  # These are the choices, each with its label in a dialog.

    @property
    def allowed(self) -> str:
        return either(self.labels)

    def checked(self, value: object) -> Any:
        for choice in self.labels:
            if choice == value:
                return choice
        raise InputError(f"{value!r} is not allowed: use {either(map(repr, self.labels))}")


class RankSet:
    allowed = "ranks, such as [T, J]"

    def checked(self, value: Any) -> frozenset[str]:
        ranks = frozenset(value)
        if wrong := ranks.difference(RANKS):
            raise InputError(f"{next(iter(wrong))!r} is not a rank: use {either(RANKS)}")
        return ranks


class WholeOrInfinite(NamedTuple):
    low: int
    high: int

    @property
    def allowed(self) -> str:
        return f"{self.low} to {self.high}, or infinite"

    def checked(self, value: object) -> int | None:
        return None if value is None else whole_number(value, self.low, self.high)


class TotalRange:
    allowed = "any, or a range of totals from 2 to 21, such as 9-11"

    def checked(self, value: object) -> str:
        if value == "any":
            return "any"
        if match := re.fullmatch(r"([0-9]{1,2})(?:-([0-9]{1,2}))?", str(value)):
            low, high = int(match[1]), int(match[2] or match[1])
            if 2 <= low <= high <= 21:
                return f"{low}-{high}"
        raise InputError(f"{str(value)[:20]!r} is not allowed: use {self.allowed}")


class Reach(Enum):
    """What a rule affects, which decides what the solver and the simulator must do about it."""

    TABLE = auto()  # The rule does not change the value of a round from a full shoe, so they ignore it.
    HAND = auto()  # Only `Hand` reads the rule, so they follow it by tabulating `Hand`.
    ROUND = auto()  # Each needs its own code for the rule, and refuses the rule until it has that.


class Heading(NamedTuple):
    """A group of rules in a dialog."""

    title: str
    place: int
    naming: str = "{}"  # This template turns a rule's label into its name in a message.
    columns: int = 1
    note: str = ""

    def rule(self, default: Any, kind: Kind, label: str, help: str, **more: Any) -> Any:
        """Declare a rule under this heading, as a dataclass field."""
        return field(default=default, metadata={"rule": Rule(self, kind, label, help, **more)})


class Rule(NamedTuple):
    """A rule's declaration: its kind of value, and how dialogs and help present it."""

    heading: Heading
    kind: Kind
    label: str  # An & stands before the underlined letter.
    help: str  # This is one sentence.
    # This describes the rule in force. # stands for its value. {a|b} gives the words for on and off, or has a
    # part for each choice.
    says: str = ""
    # These rules of the same section must be on for this one to apply, or off if marked with !.
    needs: str = ""
    place: int = 99  # Rules are sorted by this under their heading.
    reach: Reach = Reach.ROUND
    casino: bool = False  # The rule comes from casinos, and neither of the original games has it.

    @property
    def conditions(self) -> dict[str, bool]:
        """The rules named in `needs`, each with whether it must be on."""
        return {name.lstrip("!"): not name.startswith("!") for name in self.needs.split()}

    @property
    def name(self) -> str:
        label = self.label.replace("&", "").partition(":")[0]
        return label if isinstance(self.kind, Switch) else self.heading.naming.format(label)


class Declared(NamedTuple):
    """A rule's declaration together with its value in one set of rules."""

    key: str  # The key is dotted, as in "dealer.peek".
    rule: Rule
    value: Any
    default: Any
    applies: bool  # The rules that this one needs are set so that it has an effect.


def declared(section: Any, prefix: str = "") -> Iterator[Declared]:
    """Every rule in some rules or a section of them, in the order of the dialogs."""
    found: list[Declared] = []
    for each in fields(section):
        key, value = prefix + each.name, getattr(section, each.name)
        if rule := each.metadata.get("rule"):
            applies = all(bool(getattr(section, name)) is on for name, on in rule.conditions.items())
            found.append(Declared(key, rule, value, each.default, applies))
        elif is_dataclass(value):
            found += declared(value, f"{key}.")
    return iter(sorted(found, key=lambda each: (each.rule.heading.place, each.rule.place)))


def check_section(section: Any, prefix: str) -> None:
    """Check each rule of a frozen section, and replace its value with the standard form."""
    for each in fields(section):
        value = getattr(section, each.name)
        try:
            if rule := each.metadata.get("rule"):
                object.__setattr__(section, each.name, rule.kind.checked(value))
            elif isinstance(each.default_factory, type):
                check_type(each.name, value, each.default_factory)
        except InputError as error:
            raise InputError(str(error), prefix + each.name) from None


def refuse_unknown(rules: Any, supported: Container[str], who: str) -> None:
    """Raise InputError for a rule in use that `who` would otherwise ignore."""
    for key, rule, value, default, _ in declared(rules):
        if rule.reach is Reach.ROUND and value != default and key not in supported:
            raise InputError(f"{who} cannot handle {key} yet", key)

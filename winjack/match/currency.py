"""Chip units as money, in the words and marks of the currency."""

import os
import re
import sys
import unicodedata
from contextlib import suppress
from functools import lru_cache
from math import isfinite
from pathlib import Path
from typing import NamedTuple

from winjack.engine import ChipSet
from winjack.errors import InputError
from winjack.storage.iso4217 import DECIMALS
from winjack.storage.text import plain, quoted

LABEL_WIDTH = 4
# The game's font has these currency signs besides those of Latin-1.
_SIGNS = "€₹₪₱₩₫₽₺₴₦฿₡₸₼₾₭₮₵"
_SMALL_CHANGE = {"$": "¢", "€": "c", "£": "p"}
_THOUSANDS = ("", "K", "M", "B", "T", "Q")
_LOCALE_NAME = re.compile(
    r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?(?![a-z\d])", re.IGNORECASE
)
_CHOSEN_REGION = re.compile(r"(?:[@;]rg=|-rg-)([a-z]{2})", re.IGNORECASE)
_CHOSEN_CURRENCY = re.compile(r"(?:[@;]currency=|-cu-)([a-z]{3})", re.IGNORECASE)


class _Locale(NamedTuple):
    language: str = ""
    script: str = ""
    region: str = ""
    currency: str = ""  # This is set only if the user chose one.


class _Style(NamedTuple):
    code: str = "USD"
    symbol: str = "$"
    layout: str = "${}"
    point: str = "."
    comma: str = ","
    grouping: tuple[int, int] = (
        3,
        3,
    )  # The lowest group has the first number of digits, the rest the second.


def system_locale() -> str:
    """The name of the player's locale for money, such as ``de_DE``. It is empty if there is none."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MONETARY", "LANG"))), "")
    if not name and sys.platform == "win32":
        import ctypes

        buffer = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(buffer, len(buffer))
        name = buffer.value
    elif not name and sys.platform == "darwin":  # The Finder gives an application no LANG.
        import plistlib

        with suppress(Exception):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            name = str(plistlib.loads(preferences.read_bytes())["AppleLocale"])
    return re.sub(r"\.[^@]*", "", name)  # The encoding, as in de_DE.UTF-8, has no bearing on money.


def _parse_locale(name: str) -> _Locale:
    """Read a name in the form of POSIX (``sr_RS@latin``), Windows (``ca-ES-valencia``) or macOS.

    macOS adds the region and currency that the user chose, as in ``en_US@rg=gbzzzz;currency=EUR``, or in the
    form of a language tag, ``en-US-u-cu-eur-rg-gbzzzz``. Those outrank the language's own region.
    """
    found = _LOCALE_NAME.match(name)
    if not found:
        return _Locale()
    language, script, region = found.groups("")
    if chosen := _CHOSEN_REGION.search(name):
        region = chosen[1]
    currency = chosen[1] if (chosen := _CHOSEN_CURRENCY.search(name)) else ""
    return _Locale(language.lower(), script.title(), region.upper(), currency.upper())


def _region_currencies(region: str) -> list[str]:
    """The currencies in use in a region, with the one that it issues itself first."""
    from babel.numbers import get_territory_currencies

    codes = [code for code in get_territory_currencies(region) if code in DECIMALS]
    # Babel lists the oldest first, so Namibia's starts with the rand. A country's own code starts with its
    # two letters.
    return sorted(codes, key=lambda code: not code.startswith(region))


def _drawable(text: str, otherwise: str) -> str:
    """The text if the game can write all of it, or else `otherwise`."""
    text = unicodedata.normalize("NFKC", text).replace("’", "'")
    return text if all(letter <= "\xff" or letter in _SIGNS for letter in text) else otherwise


@lru_cache(maxsize=32)
def _style(currency: str, locale_name: str) -> _Style:
    """A locale's own currency is written its way, and any other in the English way."""
    user = _parse_locale(locale_name)
    # Babel takes about as long to load as the rest of the game's own code, so plain dollars do without it.
    if currency in ("locale", "USD") and user in (_Locale(), _Locale("en", region="US")):
        return _Style()

    from babel import Locale, UnknownLocaleError, numbers

    local = _region_currencies(user.region)
    if user.currency in DECIMALS:
        local.insert(0, user.currency)
    code = currency if currency != "locale" else next(iter(local), "USD")
    locale = Locale.parse("en_IN" if code == "INR" else "en_US")
    if code in local:
        with suppress(UnknownLocaleError, ValueError):
            locale = Locale.parse("_".join(filter(None, (user.language, user.script, user.region))))
    symbol = _drawable(plain(numbers.get_currency_symbol(code, locale)) or code, code)
    pattern = locale.currency_formats["standard"]
    before, after = pattern.prefix[0], pattern.suffix[0]
    # A symbol made of letters always gets a space, so that it does not run into the digits.
    if "¤" in after:
        space = " " if symbol[0].isalpha() or not after.startswith("¤") else ""
        layout = "{}" + space + symbol
    else:
        space = " " if symbol[-1].isalpha() or not before.endswith("¤") else ""
        layout = symbol + space + "{}"
    point = _drawable(numbers.get_decimal_symbol(locale), ".")
    comma = _drawable(numbers.get_group_symbol(locale), ",")
    return _Style(code, symbol, layout, point, comma, pattern.grouping)


class Money:
    def __init__(self, chips: ChipSet) -> None:
        if chips.currency != "locale" and chips.currency not in DECIMALS:
            raise InputError(f"{quoted(chips.currency)} is not an ISO 4217 currency code", "chips.currency")
        self._style = _style(chips.currency, system_locale())
        self._unit = chips.currency_units_per_chip_unit
        self.code = self._style.code
        self.decimals = DECIMALS[self.code]
        # A table asks for the same few amounts in every frame.
        self._format, self.chip_label = lru_cache(256)(self._format_amount), lru_cache(32)(self._chip_label)

    def text(self, units: int, signed: bool = False, trim: bool = False) -> str:
        """``$1,000.00``. `signed` puts + before a gain, and `trim` drops decimals that are all zero."""
        return self.minor_text(units * self._unit, signed, trim)

    def minor_text(self, amount: int, signed: bool = False, trim: bool = False) -> str:
        """An amount in the currency's minor unit, such as cents."""
        if trim and amount % 10**self.decimals == 0:
            return self._format(amount // 10**self.decimals, 0, signed)
        return self._format(amount, self.decimals, signed)

    def estimate(self, units: float, signed: bool = False) -> str:
        """An expected value: to the minor unit, or up to three places finer where that would show nothing."""
        if not isfinite(units):
            return "-"
        for finer in range(4):
            if amount := int(abs(units) * self._unit * 10**finer + 0.5):
                return self._format(amount if units > 0 else -amount, self.decimals + finer, signed)
        return self.text(0)

    def _format_amount(self, amount: int, decimals: int, signed: bool) -> str:
        whole, part = divmod(abs(amount), 10**decimals)
        digits, groups = str(whole), list[str]()
        while digits:
            size = self._style.grouping[1 if groups else 0]
            digits, groups = digits[:-size], [digits[-size:], *groups]
        figure = self._style.comma.join(groups)
        if decimals:
            figure += f"{self._style.point}{part:0{decimals}}"
        return ("-" if amount < 0 else "+" if signed and amount else "") + self._style.layout.format(figure)

    def _chip_label(self, units: int) -> str:
        """At most four characters: ``50¢``, ``$100``, ``$1K``, ``2.50``. The symbol is the first to go."""
        amount = units * self._unit
        if 0 < amount < 100 and self.decimals == 2 and (coin := _SMALL_CHANGE.get(self._style.symbol[-1])):
            return f"{amount}{coin}"
        whole, part = divmod(amount, 10**self.decimals)
        cents = f"{part:0{self.decimals}}" if part else ""
        power = min((len(str(whole)) - 1) // 3, len(_THOUSANDS) - 1)
        head, tail = divmod(whole, 1000**power)
        fraction = (f"{tail:0{3 * power}}" if power else "") + cents

        def figure(whole: int, fraction: str, suffix: str = "") -> str:
            return f"{whole or ''}{self._style.point}{fraction}{suffix}" if fraction else f"{whole}{suffix}"

        suffix = _THOUSANDS[power]
        # Letters would run into the suffix, and fit on so few chips that the row would look uneven.
        layout = "{}" if self._style.symbol.rstrip(".").isalpha() else self._style.layout.replace(" ", "")
        exact = [figure(head, fraction.rstrip("0"), suffix), figure(whole, cents)]
        for text in exact if power else reversed(exact):
            for label in (layout.format(text), text):
                if len(label) <= LABEL_WIDTH:
                    return label
        cut = (figure(head, fraction[:places].rstrip("0"), suffix) for places in (3, 2, 1, 0))
        return next((label for label in cut if len(label) <= LABEL_WIDTH), "999Q")


def local_currency() -> str:
    return _style("locale", system_locale()).code


def minor_money(currency: str) -> Money:
    """A formatter for amounts that are counted in the minor unit, such as cents."""
    return money_for(ChipSet(currency, 1))


@lru_cache(maxsize=16)
def money_for(chips: ChipSet) -> Money:
    return Money(chips)

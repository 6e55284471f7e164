import pytest

from winjack.engine.profile import ChipSet
from winjack.errors import InputError
from winjack.match.currency import Money
from winjack.storage.iso4217 import DECIMALS


@pytest.fixture
def money(monkeypatch):
    def money(currency="locale", unit=50, locale="C"):
        monkeypatch.setenv("LC_ALL", locale)
        return Money(ChipSet(currency, unit))

    return money


def test_dollars(money):
    dollars = money()
    assert (dollars.code, dollars.text(2000), dollars.minor_text(7)) == ("USD", "$1,000.00", "$0.07")
    assert [dollars.text(units, signed=True) for units in (3, 0, -3)] == ["+$1.50", "$0.00", "-$1.50"]
    assert [dollars.text(units, trim=True) for units in (2000, 5, 0)] == ["$1,000", "$2.50", "$0"]
    assert dollars.minor_text(10**20 + 1) == "$1,000,000,000,000,000,000.01"


@pytest.mark.parametrize(
    ("currency", "locale", "text"),
    [
        ("JPY", "C", "-¥123,456,789"),
        ("KWD", "C", "-KWD 123,456.789"),
        ("IQD", "C", "-IQD 123,456.789"),  # ISO 4217 has three decimals where CLDR has none
        ("INR", "C", "-₹12,34,567.89"),
        ("USD", "de_DE.UTF-8", "-$1,234,567.89"),
        ("locale", "de_DE.UTF-8@euro", "-1.234.567,89 €"),
        ("locale", "fr_FR", "-1 234 567,89 €"),
        ("locale", "en_GB.UTF-8", "-£1,234,567.89"),
        ("locale", "ja_JP", "-¥123,456,789"),
        ("locale", "pl_PL", "-1 234 567,89 PLN"),
        ("locale", "xx_YY", "-$1,234,567.89"),
        ("locale", "de", "-$1,234,567.89"),
    ],
)
def test_symbol_grouping_and_decimals_follow_the_currency(money, currency, locale, text):
    assert money(currency, 1, locale).text(-123456789) == text


def test_an_estimate_is_finer_only_where_it_would_show_nothing(money):
    estimates = [money().estimate(units, signed=True) for units in (1.234, -0.008, 0.0, -1e-12)]
    assert estimates == ["+$0.62", "-$0.004", "$0.00", "$0.00"]


def test_chip_labels(money):
    labels = {
        1: "50¢",
        5: "2.50",
        10: "$5",
        200: "$100",
        2000: "$1K",
        2500: "1250",
        5000: "2.5K",
        5 * 10**8: "250M",
    }
    assert {units: money().chip_label(units) for units in labels} == labels


def test_every_currency_has_short_labels_and_no_odd_letters(money):
    for code in DECIMALS:
        for unit in (1, 999_999_999):
            currency = money(code, unit)
            assert all(
                0 < len(currency.chip_label(units)) <= 4 for units in (1, 25, 1234, 999_999, 999_999_999)
            )
        assert all(letter <= "\xff" or "₠" <= letter <= "₿" for letter in currency.text(-1))


def test_an_unknown_code_is_refused(money):
    with pytest.raises(InputError, match="ABC"):
        money("ABC")


@pytest.mark.parametrize(
    ("locale", "code"),
    [
        *[("en_US@rg=gbzzzz", "GBP"), ("en-US-u-rg-gbzzzz", "GBP"), ("en_GB@rg=usca", "USD")],
        *[("de_DE@calendar=gregorian;rg=chzzzz", "CHF"), ("en@rg=jpzzzz", "JPY")],
        *[("en_US@currency=EUR", "EUR"), ("en-US-u-cu-eur-rg-gbzzzz", "EUR"), ("en_GB@currency=ABC", "GBP")],
        *[("ca-ES-valencia", "EUR"), ("ca_ES.UTF-8@valencia", "EUR"), ("de-DE_phoneb", "EUR")],
        *[("sr-Latn-RS", "RSD"), ("sr_RS@latin", "RSD"), ("zh-Hant_TW", "TWD"), ("fil-PH", "PHP")],
        # These countries also accept a neighbour's currency, which is older than their own.
        *[("en_NA", "NAD"), ("en_LS", "LSL"), ("dz_BT", "BTN"), ("en_ZW", "ZWG")],
        # Bulgaria took the euro in 2026, and Curaçao the Caribbean guilder in 2025.
        *[("bg_BG", "EUR"), ("nl_CW", "XCG")],
        *[("C.UTF-8", "USD"), ("POSIX", "USD"), ("es-419", "USD"), ("zh-Hans", "USD"), ("_@.-", "USD")],
    ],
)
def test_the_currency_is_that_of_the_users_region(money, locale, code):
    assert money(locale=locale).code == code


@pytest.mark.parametrize(
    ("locale", "text"),
    [("en_US@rg=gbzzzz", "£12,345.67"), ("ca-ES-valencia", "12.345,67 €"), ("en_NA", "$12,345.67")],
)
def test_a_locale_with_extra_parts_is_written_the_local_way(money, locale, text):
    assert money(locale=locale).minor_text(1234567) == text

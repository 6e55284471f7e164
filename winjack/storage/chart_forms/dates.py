"""Names that a spreadsheet has turned into dates or times, as it does with 8-8, 5-8, 7/17 and 6:6."""

import re

DATE_ADVICE = (
    "a spreadsheet seems to have turned it into a date or a time: "
    "type it again with a word in front, as in hard 5-8, soft 7/17 or vs 2-6"
)

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"({'|'.join(_MONTHS)})[a-z]*\.?"
_MIDNIGHT = r"(?:[ t]0?0:00(?::00)?)?"
# Each form captures the day and the month in either order, or the hour and the minute.
_FORMS = [
    re.compile(rf"\d{{4}}[-/.](\d\d?)[-/.](\d\d?){_MIDNIGHT}"),
    re.compile(rf"(\d\d?)[-/.](\d\d?)[-/.](?:\d{{4}}|2[2-9]|[3-9]\d){_MIDNIGHT}"),
    re.compile(rf"(\d\d?)[-/. ]+{_MONTH}(?:[-/ ]\d{{2,4}})?"),
    re.compile(rf"{_MONTH}[-/ ](\d\d?)"),
    re.compile(r"(\d\d?):(\d\d)(?::00)?(?: am)?"),
]


def date_numbers(name: str) -> tuple[int, ...]:
    """The two numbers that were typed to get this date or time, or () if it is neither."""
    for form in _FORMS:
        if match := form.fullmatch(name):
            return tuple(
                int(part) if part.isdecimal() else _MONTHS.index(part) + 1 for part in match.groups()
            )
    return ()


def pair_behind_date(name: str) -> str | None:
    """The row of the pair that was typed to get this date, such as "pair 8" for 8 August.

    Other dates cannot be undone, because the separator is lost: 2-12 is a range, but 2/12 is a soft hand.
    """
    match date_numbers(name):
        case (first, second) if first == second and 2 <= first <= 10:
            return "pair T" if first == 10 else f"pair {first}"
    return None

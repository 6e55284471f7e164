"""A play at a place on the chart, in a player's words."""

from dataclasses import dataclass, replace

from winjack.engine import Play, Rules, Situation
from winjack.strategy.chart import column_for, locate
from winjack.strategy.rows import RESCUE_ROWS, Place, plain_row

INSURANCE: Place = ("insurance", "A")
# The two other questions have rows that no chart has: "switch", and such as "early hard 16".
SWITCH_ROW, _EARLY = "switch", "early "
QUESTIONS = ("insurance", "early surrender", "switch", "rescue")

_DOING = {
    Play.STAND: "Standing on",
    Play.HIT: "Hitting",
    Play.DOUBLE: "Doubling",
    Play.SPLIT: "Splitting",
    Play.SURRENDER: "Surrendering",
    Play.INSURE: "Taking",
    Play.DECLINE: "Declining",
    Play.SWITCH: "Switching",
    Play.KEEP: "Not switching",
}
_RANK_NAMES = {"T": "10", "A": "ace"}


@dataclass(slots=True)
class CellTally:
    met: int = 0
    missed: int = 0
    cost: float = 0  # The cost is in bets, so that cells compare across wagers and currencies.


def with_all_funds(situation: Situation, rules: Rules) -> Situation:
    """The decision as it is judged: chips parked in Player Bet can be moved back to pay for a play."""
    funds, plays = situation.funds, situation.plays
    if funds is None or Play.DOUBLE in plays:
        return situation
    if situation.insurance and funds >= rules.house.insurance_stake(situation.wager):
        plays = (Play.INSURE, Play.DECLINE)
    elif funds >= situation.wager and not situation.question:
        plays = situation.open_plays(rules)
    return situation if plays == situation.plays else replace(situation, plays=plays)


def place_of(situation: Situation) -> Place:
    """The decision's cell in the three main tables, or its question. `Judge.place` knows finer rows."""
    if situation.switching:
        return SWITCH_ROW, column_for(situation)
    if situation.insurance:
        return INSURANCE
    row, column = locate(situation)
    return (_EARLY + row if situation.early else row), column


def hand_row(row: str) -> str:
    """The row of the three main tables that holds this row's hand."""
    return plain_row(row.removeprefix(_EARLY))


def question_at(row: str) -> str:
    """Which of QUESTIONS is asked there, or "" where a hand is simply played."""
    if row in (INSURANCE[0], SWITCH_ROW):
        return row
    if row in RESCUE_ROWS:
        return "rescue"
    return "early surrender" if row.startswith(_EARLY) else ""


def _hand_words(row: str) -> str:
    kind, _, rank = row.partition(" ")
    if kind == "pair":
        return f"{_RANK_NAMES.get(rank, rank)}s"
    return row.replace("hard ", "").replace(" cards", "+ cards")


def _against(column: str) -> str:
    if " " in column:
        return f"against the dealer's {column.removeprefix('hard ')}"
    return f"against {'an' if column in '8A' else 'a'} {_RANK_NAMES.get(column, column)}"


def place_words(place: Place) -> str:
    """Such as "16 against a 10", "soft 18 against an ace" or "8s against the dealer's 20"."""
    if place == INSURANCE:
        return "insurance"
    row, column = place
    hand = "the switch" if row == SWITCH_ROW else _hand_words(row.removeprefix(_EARLY))
    when = " before the peek" if row.startswith(_EARLY) else ""
    return f"{hand} {_against(column)}{when}"


def play_word(place: Place, play: Play) -> str:
    """The name of a play at this place, where a surrender may be a "rescue"."""
    names = {("rescue", Play.SURRENDER): "rescue", ("early surrender", Play.DECLINE): "play on"}
    return names.get((question_at(place[0]), play), play.value)


def habit_words(place: Place, play: Play) -> str:
    """Such as "Standing on 16 against a 10"."""
    row, column = place
    if row == SWITCH_ROW:
        return f"{_DOING[play]} {_against(column)}"
    doing = {"rescue": "Rescuing", "play on": "Keeping"}.get(play_word(place, play), _DOING[play])
    pair = hand_row(row).startswith("pair") and play is not Play.SPLIT
    return f"{doing} {'two ' if pair else ''}{place_words(place)}"

"""A play at a place on the chart, in a player's words."""

from dataclasses import dataclass, replace

from winjack.engine import Hand, Play, Rules, Situation
from winjack.strategy.chart import locate
from winjack.strategy.rows import Place

INSURANCE: Place = ("insurance", "A")

_DOING = {
    Play.STAND: "Standing on",
    Play.HIT: "Hitting",
    Play.DOUBLE: "Doubling",
    Play.SPLIT: "Splitting",
    Play.SURRENDER: "Surrendering",
    Play.INSURE: "Taking",
    Play.DECLINE: "Declining",
    Play.SWITCH: "Switching",
    Play.KEEP: "Keeping",
}
_RANK_NAMES = {"T": "10", "A": "ace"}


@dataclass(slots=True)
class CellTally:
    met: int = 0
    missed: int = 0
    cost: float = 0  # in bets, so that cells compare across wagers and currencies


def with_all_funds(situation: Situation, rules: Rules) -> Situation:
    """The decision as it is judged: chips parked in Player Bet can be moved back to pay for a play."""
    funds, plays = situation.funds, situation.plays
    if funds is None or Play.DOUBLE in plays:
        return situation
    if situation.insurance and funds >= rules.house.insurance_stake(situation.wager):
        plays = (Play.INSURE, Play.DECLINE)
    elif funds >= situation.wager and not situation.insurance:
        plays = Hand.of(situation.cards, situation.from_split).plays(rules, situation.hands)
    return situation if plays == situation.plays else replace(situation, plays=plays)


def place_of(situation: Situation) -> Place:
    return INSURANCE if situation.insurance else locate(situation)


def place_words(place: Place) -> str:
    """Such as "16 against a 10", "soft 18 against an ace" or "8s against the dealer's 20"."""
    if place == INSURANCE:
        return "insurance"
    row, column = place
    kind, _, rank = row.partition(" ")
    hand = f"{_RANK_NAMES.get(rank, rank)}s" if kind == "pair" else row.removeprefix("hard ")
    if " " in column:
        return f"{hand} against the dealer's {column.removeprefix('hard ')}"
    return f"{hand} against {'an' if column in '8A' else 'a'} {_RANK_NAMES.get(column, column)}"


def habit_words(place: Place, play: Play) -> str:
    """Such as "Standing on 16 against a 10"."""
    pair = place[0].startswith("pair") and play is not Play.SPLIT
    return f"{_DOING[play]} {'two ' * pair}{place_words(place)}"

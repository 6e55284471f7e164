"""The arcade's numbers. Any item may add to a rule, or take from it."""

from dataclasses import dataclass, fields
from fractions import Fraction
from functools import lru_cache

from winjack.analysis.arcade.items import Item

TITLE = "Neon Tower"
FLOORS = ("The Lobby", "The Lounge", "The Ballroom", "The Vault", "The Penthouse")
ENDING = (
    "The last boss turns over her cards, and has nothing to say.",
    "You take the stairs to the roof. The neon clicks off, one letter at a time.",
    "It is dawn, and the tower is yours.",
)
TABLES_PER_FLOOR = 3
TABLES = TABLES_PER_FLOOR * len(FLOORS)
TARGETS = (60, 120, 200, 700, 1200, 1700, 2300, 3000, 3900, 5200, 6600, 8200, 10000, 13000, 17000)
ENDLESS_RISE = Fraction(7, 5)  # Past the last floor, each target is this many times the one before.
CHARM_PRICES = {"common": 5, "uncommon": 7, "rare": 9}
CHARM_ODDS = {"common": 4, "uncommon": 3, "rare": 2}  # These weigh how often the shop offers each charm.
BOSS_PRIZE = 2  # A boss's table pays this much more.
REROLL_RISE = 2  # Each reroll in a shop costs this much more than the last.
SAVINGS_PER_DOLLAR = 5  # Interest is a dollar for each full amount of this size.


@dataclass(frozen=True)
class RunRules:
    markers: int = 12
    lives: int = 3
    cash: int = 4  # The run starts with this.
    target: int = 100  # A percentage of the usual targets.
    charm_slots: int = 5
    trick_slots: int = 2
    prize: int = 2  # Clearing a table pays this, and a dollar for each unspent marker.
    interest: int = 4  # Interest stops at this.
    prices: int = 0  # This is added to each price in the shop.
    reroll: int = 3  # The price of a shop's first reroll.
    dealer_stands: int = 17
    # The rest are switches, which are on when they are above 0.
    double_late: int = 0
    no_double: int = 0
    no_split: int = 0
    no_tricks: int = 0
    mutes_first: int = 0
    copies_first: int = 0


RULE_NAMES = tuple(rule.name for rule in fields(RunRules))
# However many items change a rule, it stays where the game can be played and solved.
_LIMITS = {
    "markers": (1, 30),
    "lives": (1, 9),
    "target": (10, 100_000),
    "charm_slots": (1, 6),
    "trick_slots": (0, 5),
    "prices": (-99, 99),
    "reroll": (1, 99),
    "dealer_stands": (15, 19),
}


@lru_cache(maxsize=64)
def rules_with(items: tuple[Item, ...]) -> RunRules:
    numbers = {rule.name: getattr(RunRules, rule.name) for rule in fields(RunRules)}
    for item in items:
        for name, change in item.rules.items():
            numbers[name] += change
    for name, number in numbers.items():
        low, high = _LIMITS.get(name, (0, 999))
        numbers[name] = min(max(number, low), high)
    return RunRules(**numbers)


def target_at(table: int, percent: int) -> int:
    """The target of a table, counted from 0, rounded down to two figures."""
    usual = TARGETS[min(table, TABLES - 1)] * ENDLESS_RISE ** max(table - TABLES + 1, 0)
    digits = str(usual * percent // 100)
    return int(digits[:2].ljust(len(digits), "0"))

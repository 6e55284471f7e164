"""The rank that a champion is given."""

from winjack.engine.house_chips import DOLLAR

# Each rank, after the points that it takes.
_RANKS = ((750, "Living Legend"), (500, "Card Sharp"), (350, "Road Regular"), (200, "Weekend Gambler"))
LOWEST_RANK = "Lucky Tourist"


def rank_points(hands: int, medals: int, money: int) -> int:
    """A medal is worth as much as $500 kept, or as playing fifty hands fewer."""
    return 10 * medals + money // (50 * DOLLAR) - hands // 5


def rank_name(points: int) -> str:
    return next((name for least, name in _RANKS if points >= least), LOWEST_RANK)


def next_rank(points: int) -> str:
    higher = [f"A {name} has {least}." for least, name in _RANKS if points < least]
    return higher[-1] if higher else "There is none higher."

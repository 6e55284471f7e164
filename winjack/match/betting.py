"""The player's side bets between rounds. The same stakes ride on each of the player's seats."""

from collections.abc import Container

from winjack.engine import Stakes


def beside(stakes: Stakes, bet: int, spare: int | None = None) -> dict[str, int]:
    """As much of the stakes as may go with a main bet, and as `spare` covers. The last give way first."""
    placed: dict[str, int] = {}
    for name, wanted in stakes.items():
        left = wanted if spare is None else spare - sum(placed.values())
        if (stake := min(wanted, bet, left)) > 0:
            placed[name] = stake
    return placed


def carried_over(stakes: Stakes, offered: Container[str], old_unit: int, new_unit: int) -> dict[str, int]:
    """The stakes that are still on offer, in new chips."""
    worth = {name: stake * old_unit // new_unit for name, stake in stakes.items() if name in offered}
    return {name: stake for name, stake in worth.items() if stake}

"""What the prompt line says while the next bet is being made from the rack."""

from winjack.match.betting import NextBet
from winjack.match.match import Match
from winjack.ui import actions
from winjack.ui.actions import InForce
from winjack.ui.parts.side_spots import spot_prompt
from winjack.ui.table.wording import more_or_less


def bet_prompt(match: Match, side_bet: str | None) -> str:
    """`side_bet` names the side bet that the chips go to, if one is chosen."""
    if side_bet:
        return f"{spot_prompt(side_bet)} {actions.if_mouse('Click chips, or use', 'Use')} {more_or_less()}"
    hands = NextBet(match).hands
    return _why_not_dealable(match, hands) or f"{_what_is_bet(match, hands)} {_how_to_change(match)}"


def _why_not_dealable(match: Match, hands: list[NextBet]) -> str:
    for hand in hands:
        bet, allowed = hand.amount, match.within_limits(hand.amount)
        if bet == allowed:
            continue
        amount, limit = match.money.text(bet, trim=True), match.money.text(allowed, trim=True)
        if bet < allowed:
            more = actions.BET_MORE.key
            how = actions.if_mouse(
                f"Click chips, or use {actions.row_of_keys(actions.CHIPS)} and {more}",
                f"Press {more} to add a chip.",
            )
            return f"The minimum bet is {limit}. {how}"
        return f"{amount} is over the maximum of {limit}. Take chips back, or press {actions.MAX_BET.key}."
    return ""


def _what_is_bet(match: Match, hands: list[NextBet]) -> str:
    amount = " + ".join(match.money.text(hand.amount, trim=True) for hand in hands)
    if match.seats_dealt > 1:
        amount += " twice"
    if sides := sum(sum(hand.side_bets.values()) for hand in hands) * match.seats_dealt:
        amount += f", with {match.money.text(sides, trim=True)} on the side,"
    return f"{actions.DEAL.key} bets {amount} and deals."


def _how_to_change(match: Match) -> str:
    spot = "a side bet" if match.profile.rules.side_bets.offered else "a hand" if match.more_hands else ""
    picks = spot and f"{actions.NEXT_SIDE_BET.key} picks {spot}."
    if InForce.speaking:  # Speech has its own, longer words for the chips' keys.
        return picks
    how = actions.by_device(f"Click chips or use {more_or_less()}.", f"{more_or_less()} change it.")
    if picks:
        return f"{how} {picks}"
    return actions.by_device(
        f"For more or less, click chips or use {actions.row_of_keys(actions.CHIPS)} {more_or_less()}",
        f"{how} {actions.CHOOSE_LEFT.key}/{actions.CHOOSE_RIGHT.key} pick a chip.",
    )

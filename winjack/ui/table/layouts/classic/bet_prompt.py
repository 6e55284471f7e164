"""What the prompt line says while the next bet is being made from the rack."""

from winjack.match.betting import NextBet
from winjack.match.match import Match
from winjack.ui import actions
from winjack.ui.parts.side_spots import spot_prompt


def bet_prompt(match: Match, side_bet: str | None) -> str:
    """`side_bet` names the side bet that the chips go to, if one is chosen."""
    if side_bet:
        return f"{spot_prompt(side_bet)} Click chips, or use {_more_or_less()}"
    hands = NextBet(match).hands
    return _why_not_dealable(match, hands) or f"{_what_is_bet(match, hands)} {_how_to_change(match)}"


def _more_or_less() -> str:
    return f"{actions.BET_MORE.key} {actions.BET_LESS.key}"


def _chip_keys() -> str:
    return f"{actions.CHIPS[0].key}-{actions.CHIPS[-1].key}"


def _why_not_dealable(match: Match, hands: list[NextBet]) -> str:
    for hand in hands:
        bet, allowed = hand.amount, match.within_limits(hand.amount)
        if bet == allowed:
            continue
        amount, limit = match.money.text(bet, trim=True), match.money.text(allowed, trim=True)
        if bet < allowed:
            return (
                f"The minimum bet is {limit}. Click chips, or use {_chip_keys()} and {actions.BET_MORE.key}"
            )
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
    chips = f"Click chips or use {_more_or_less()}. {actions.NEXT_SIDE_BET.key} picks"
    if match.profile.rules.side_bets.offered:
        return f"{chips} a side bet."
    if match.more_hands:
        return f"{chips} a hand."
    return f"For more or less, click chips or use {_chip_keys()} {_more_or_less()}"

"""The sentences in which the table refuses something."""

from typing import assert_never

from winjack.match.betting import BetRefused, Refusal
from winjack.match.match import Match
from winjack.match.table_kinds import has_machine
from winjack.ui import actions


def bet_refusal(refused: BetRefused, match: Match) -> str:
    text, two_hands = match.money.text, match.seats_dealt > 1
    amount, limit = text(refused.amount, trim=True), text(refused.limit, trim=True)
    each = " for each hand" if two_hands else ""
    match refused.refusal:
        case Refusal.UNDER_MINIMUM:
            return f"A bet of {text(refused.amount)} is under the minimum of {text(refused.limit)}."
        case Refusal.OVER_MAXIMUM:
            return f"A bet of {text(refused.amount)} is over the maximum of {text(refused.limit)}."
        case Refusal.CANNOT_COVER:
            twice = " twice" if two_hands else ""
            return f"You cannot bet {text(refused.amount)}{twice}: you have {text(refused.limit)} in all."
        case Refusal.NO_SUCH_CHIP_IN_BANKROLL:
            return f"The Bankroll has no {amount} chip."
        case Refusal.NO_SUCH_CHIP_IN_PLAYER_BET:
            return f"Player Bet has no {amount} chip."
        case Refusal.TOO_SMALL_TO_TAKE_BACK:
            return f"A bet of {limit} has no {amount} to take back."
        case Refusal.AT_MAXIMUM:
            return f"The maximum bet is {limit}{each}."
        case Refusal.ALL_IN:
            return f"You have only {limit}{each}."
        case Refusal.NO_SIDE_BET:
            return "You have nothing on this side bet."
        case Refusal.NO_MAIN_BET:
            return "A side bet needs a main bet first."
        case Refusal.SIDE_BET_OVER_MAIN_BET:
            return f"A side bet may not be above your bet of {limit}."
        case Refusal.CANNOT_COVER_SIDE_BET:
            return f"You have only {limit} for this side bet."
        case Refusal.NO_MORE_HANDS if two_hands:
            return "In a game of switch you always play two hands."
        case Refusal.NO_MORE_HANDS:
            return f"You can play {refused.limit} hands at most."
        case Refusal.CANNOT_COVER_ANOTHER_HAND:
            return f"Another hand takes {amount}, and your bets leave you {limit}."
        case Refusal.ONLY_HAND:
            return "You have no extra hand to drop."
        case _:
            assert_never(refused.refusal)


def why_no_count(match: Match) -> str:
    """Why the cards played and the count cannot be shown now, or "" if they can."""
    if match.set_cards:
        return "There is nothing to count: these cards were set out by hand."
    if match.profile.rules.shoe.decks is None:
        return "There is nothing to count in an infinite shoe."
    if has_machine(match.profile.rules):
        return "There is nothing to count: the machine shuffles every round."
    return "The cards played and the count are shown only between rounds." if match.table.turn else ""


def more_or_less() -> str:
    """The two keys that change a bet."""
    return actions.by_device(" ", "/").join((actions.BET_MORE.key, actions.BET_LESS.key))


def autoplay_is_on() -> str:
    return f"Autoplay is on. {actions.STOP_AUTOPLAY.key} stops it."


def click_or_go_on(what: str) -> str:
    """A prompt such as "Click, or press Enter, for the next round."."""
    key = actions.GO_ON.key
    return actions.if_mouse(f"Click, or press {key}, {what}.", f"Press {key} {what}.")

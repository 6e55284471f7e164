"""The words for a casino game's special rules: on the felt, and in the dealer's remarks on a result."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache

from winjack.engine import Outcome, Rules, total
from winjack.engine import events as ev
from winjack.engine.hand import Settlement
from winjack.engine.rules import gain
from winjack.engine.side_bets import PAY_TABLES, SIDE_BET_RULES
from winjack.match.currency import Money
from winjack.match.table_kinds import is_casino_game
from winjack.match.view import Scene, SeenSeat
from winjack.ui.parts.felt import lettering

Line = tuple[str, str]  # A line of a placard has some words, and what they pay.
_RIBBON_LETTERS = 66
DOT = " • "


def odds(rate: Fraction) -> str:
    return f"{rate.numerator} to {rate.denominator}"


def _unusual_rules(rules: Rules) -> list[str]:
    """Short phrases for the game's unusual rules, with the most important first."""
    house, dealer, player = rules.house, rules.dealer, rules.player
    early = player.surrender and player.early_surrender != "none"
    specials = {
        "Her 22 pushes": dealer.pushes_on_22,
        "Switch your second cards": player.switch,
        "Free doubles and splits": player.free_bets and (player.double or player.split),
        "Ties lose": house.payoffs.push < 0,
        "Your 21 always wins": house.always_wins == "twenty_one",
        "Blackjack always wins": house.always_wins == "blackjack",
        "No 10s": rules.shoe.without_tens,
        **{f"{bonus.name} wins": len(house.bonuses) == 1 for bonus in house.bonuses},
        "Early surrender": early,
        "Original bets only": dealer.blackjack_takes == "original",
        "Original and busted bets only": dealer.blackjack_takes == "original_and_busted",
        "Double rescue": player.double and player.double_rescue,
        "Double on any cards": player.double and player.double_any_cards,
        "Surrender any cards": player.surrender and player.surrender_any_cards,
        "No surrender to an ace": player.surrender and not player.surrender_against_ace,
    }
    return [words for words, holds in specials.items() if holds]


@lru_cache(maxsize=8)
def ribbon_lines(rules: Rules) -> tuple[str, str, str]:
    """The felt's lettering, with as many of the unusual rules as the small print can hold."""
    blackjack, dealer, insurance = lettering(rules)
    if is_casino_game(rules) and (specials := _unusual_rules(rules)):
        hard, soft = rules.dealer.hard_stand, rules.dealer.soft_stand
        short = {hard: f"Dealer stands on all {hard}s", hard + 1: f"Dealer hits soft {hard}"}
        dealer = short.get(soft, dealer)
        for words in specials:
            if len(dealer + DOT + words) <= _RIBBON_LETTERS:
                dealer += DOT + words
    return blackjack, dealer, insurance


@lru_cache(maxsize=8)
def house_lines(rules: Rules) -> tuple[Line, ...]:
    """The bonuses, and the unusual rules that the ribbon had no room for."""
    if not is_casino_game(rules):
        return ()
    said = ribbon_lines(rules)[1].split(DOT)
    bonuses = [(bonus.name, odds(bonus.pays)) for bonus in rules.house.bonuses]
    return (*bonuses, *((words, "") for words in _unusual_rules(rules) if words not in said))


def side_bet_name(name: str) -> str:
    return str(SIDE_BET_RULES[name].label)


def pay_lines(rules: Rules, name: str) -> list[Line]:
    return [(PAY_TABLES[name].lines[line], odds(rate)) for line, rate in rules.side_bets.offered[name]]


def _stakes_spared(seat: SeenSeat, rules: Rules) -> int:
    """How much of a seat's stakes was spared when the dealer's blackjack was found after the play."""
    rate = rules.house.payoffs.dealer_blackjack
    results = [(hand.wager, hand.result) for hand in seat.hands if hand.result]
    return sum(
        result.gain - gain(wager, rate)
        for wager, result in results
        if result.outcome is Outcome.DEALER_BLACKJACK
    )


def _reasons(scene: Scene, seats: Sequence[SeenSeat], rules: Rules, money: Money) -> Iterator[str]:
    dealer = total(scene.dealer_shows).points
    for hand in (hand for seat in seats for hand in seat.hands):
        if not (result := hand.result):
            continue
        if result.bonus:
            rate = Settlement(result.outcome, 1, bonus=result.bonus).rate(rules.house)
            yield f"{result.bonus.name} pays {odds(rate)}"
        elif result.outcome is Outcome.PUSH and dealer == 22:
            yield "The dealer's 22 pushes"
        elif result.outcome is Outcome.PUSH and result.gain < 0:
            yield "Ties lose"
        elif result.outcome is Outcome.WIN and dealer == 21:
            yield "Your 21 always wins"
        elif (
            hand.switched
            and hand.total.points == 21
            and len(hand.cards) == 2
            and result.outcome is Outcome.WIN
        ):
            yield "A switched 21 is no blackjack"
        if hand.free and result.gain > 0:
            yield "The free bet is paid"
        elif hand.free and result.outcome is not Outcome.PUSH:
            yield "The free bet cost you nothing"
    if (back := sum(_stakes_spared(seat, rules) for seat in seats)) > 0:
        kept = "original" if rules.dealer.blackjack_takes == "original" else "original and busted"
        yield f"{money.text(back, trim=True)} comes back: {kept} bets only"


def reasons(scene: Scene, seats: Sequence[SeenSeat], rules: Rules, money: Money) -> list[str]:
    """Phrases for the unusual rules that decided how these seats' hands ended."""
    return list(dict.fromkeys(_reasons(scene, seats, rules, money))) if is_casino_game(rules) else []


def side_results(seats: Sequence[SeenSeat]) -> list[ev.SideBetSettled]:
    return [result for seat in seats for result in seat.side_results]


def side_bet_wins(seats: Sequence[SeenSeat], money: Money) -> list[str]:
    """A phrase for each side bet that has won, naming its line of the pay table. The largest win is first."""
    won = sorted((each for each in side_results(seats) if each.lines), key=lambda each: -each.gain)
    return [
        " and ".join(PAY_TABLES[each.name].lines[line] for line in each.lines)
        + f" {money.text(each.gain, signed=True, trim=True)}"
        + (" (rounded)" if each.rounded else "")
        for each in won
    ]


def fitting(remarks: Sequence[str], letters: int) -> list[str]:
    """The remarks that fit in a line of so many letters, with a gap after each."""
    kept: list[str] = []
    for words in remarks:
        if sum(len(each) + 3 for each in [*kept, words]) <= letters:
            kept.append(words)
    return kept

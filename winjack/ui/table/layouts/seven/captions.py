"""What the prompt line, the status bar, the seats' cards and the Game Control Panel say."""

from winjack.engine import MOST_SEATS, Phase, Play, Tally
from winjack.engine import events as ev
from winjack.match.currency import Money, minor_money
from winjack.modes.seven_seats import regulars_money
from winjack.strategy.counting import HI_LO, count_text, tenths
from winjack.ui import actions
from winjack.ui.parts.felt import amount_text
from winjack.ui.parts.house_words import side_bet_name
from winjack.ui.parts.questions import ask_for_play, switch_words
from winjack.ui.parts.side_spots import spot_prompt
from winjack.ui.table.layouts.seven.betting import SeatBetting
from winjack.ui.table.parts import Spoken
from winjack.ui.table.wording import autoplay_is_on, more_or_less
from winjack.ui.toolkit.pronunciation import key_words

ON_CREDIT = "You play on credit"


def _on_the_side(betting: SeatBetting) -> int:
    side_bets_with = betting.table.next_bet.side_bets_with
    return sum(sum(side_bets_with(bet).values()) for bet in betting.mode.match.seats.bets)


def prompt(betting: SeatBetting) -> str:
    table, mode, match, enter = betting.table, betting.mode, betting.mode.match, actions.DEAL.key
    if (mode.autoplay or mode.bots_turn) and table.bots_answer() is None:
        return "The computer is working out basic strategy."
    if mode.autoplay:
        return autoplay_is_on()
    if table.busy or mode.bots_turn:
        return ""
    if betting.insuring:
        some = actions.by_device("pick seats and Deal", f"pick seats in {actions.MENUS.key} > More")
        return f"Insure all ({actions.YES.key}) or none ({actions.NO.key}), or {some}."
    if match.table.turn:
        return ask_for_play(match.table)
    if betting.side_bet:
        use = actions.if_mouse("Click again, or use", "Use")
        return f"{spot_prompt(betting.side_bet)} {use} {more_or_less()}"
    seat_keys = actions.row_of_keys(actions.SEATS)
    pick = f"{actions.CHOOSE_LEFT.key}/{actions.CHOOSE_RIGHT.key} pick a seat"
    if not match.seats.taken:
        by_keys = actions.if_mouse(f"Click a Bet button or press {seat_keys}", f"Press {seat_keys} to bet")
        how = actions.by_device(by_keys, f"{pick}; {actions.BET_MORE.key} bets on it")
        return f"{how}. {enter} alone just watches."
    bets = f"{enter} bets {amount_text(match.money, sum(match.seats.bets) + _on_the_side(betting), 9)}."
    how = actions.by_device(f"{seat_keys} raise a bet", f"{more_or_less()} change a bet")
    if match.table.rules.side_bets.offered:
        return f"{bets} {how}. {actions.NEXT_SIDE_BET.key} picks a side bet."
    return f"{bets} {how}; {actions.if_mouse('right click lowers', pick)}."


def summary(betting: SeatBetting) -> str:
    """What the panel says where the plays would be."""
    table, match, money = betting.table, betting.mode.match, betting.table.money
    if table.busy or table.layout.plain or not betting.mine:
        return ""
    if betting.insuring and match.round:
        house, bets = match.profile.rules.house, match.round.bets
        stake = sum(house.insurance_stake(bets[seat]) for seat in betting.insured)
        return f"Insurance: {money.text(stake, trim=True)}" if stake else "Insure against a blackjack?"
    if betting.answers and (turn := match.table.turn):
        if match.table.phase is Phase.SWITCH:
            return switch_words(match.table)
        return f"Seat {turn[0] + 1}: surrender early?"
    if table.scene.net is not None:
        return _result(betting)
    if not betting.open:
        return ""
    bets_text, sides = f"Your bets: {money.text(sum(match.seats.bets), trim=True)}", _on_the_side(betting)
    return f"{bets_text}, and {money.text(sides, trim=True)} on the side" if sides else bets_text


def _result(betting: SeatBetting) -> str:
    seats = [betting.table.scene.seats[seat] for seat in betting.mine]
    gain = sum(seat.gain for seat in seats)
    amount = betting.table.money.text(abs(gain), trim=True)
    outcome = f"You {'win' if gain > 0 else 'lose'} {amount}" if gain else "You break even"
    notes = {
        "with insurance": any(seat.insurance for seat in seats),
        "with side bets": any(seat.side_bets for seat in seats),
        "rounded": any(result.rounded for seat in seats for result in seat.results),
    }
    said = ", ".join(note for note, applies in notes.items() if applies)
    return f"{outcome} ({said})" if said else outcome


def _purse_amounts(betting: SeatBetting) -> list[int]:
    """What each seat has as far as the cards on view tell, in the minor unit.

    The player's seats all show the player's running total.
    """
    table, match = betting.table, betting.mode.match
    unit, unshown = match.profile.chips.currency_units_per_chip_unit, [0] * MOST_SEATS
    if table.busy and match.round and match.settled:
        to_come = 1 - table.share if isinstance(table.animator.current, ev.RoundSettled) else 1
        unshown[: len(match.round.bets)] = [round(gain * to_come) * unit for gain in match.gains()]
    total = match.history.net - sum(unshown[seat - 1] for seat in (match.round.mine if match.round else ()))
    in_round, mine = match.round and (table.busy or match.table.turn), betting.mine

    def amount(seat: int) -> int:
        if seat in mine or match.seats.bets[seat]:
            return total
        if in_round:
            return match.seats.purses[seat] - unshown[seat]
        return regulars_money(match, seat, betting.state.bet_unit)

    return [amount(seat) for seat in range(MOST_SEATS)]


def purses(betting: SeatBetting) -> list[str]:
    cents, mine = minor_money(betting.table.money.code), betting.mine

    def words(seat: int, amount: int) -> str:
        if seat not in mine:
            return amount_text(cents, amount, 8)
        # The player is on credit, so this is no bankroll, and must not read like an empty one.
        return amount_text(cents, amount, 8, signed=True) if amount else "Even"

    return [words(seat, amount) for seat, amount in enumerate(_purse_amounts(betting))]


def _advice(betting: SeatBetting) -> Play | None:
    """Basic strategy's play for the player's decision, or None if there is none yet."""
    if not betting.deciding or betting.table.busy:
        return None
    table = betting.mode.match.table
    situation, basic = table.situation(), betting.table.bots_answer()
    if situation.insurance:
        return betting.state.insurance_advice(situation)
    return basic.play(situation, table.rules) if basic else None


def cells(betting: SeatBetting) -> list[tuple[str, int]]:
    """The cells of the status bar, each with its width in characters."""
    options, shown = betting.state.options, []
    if options.show_count:
        count = count_words(betting.table.scene.tally)
        shown.append((count, max(20, len(count))))
    if options.show_advice:
        play = _advice(betting)
        shown.append((f"Advice: {play.title() if play else '-'}", 17))
    return shown


def winnings_text(money: Money, minor_units: int) -> str:
    if not minor_units:
        return "Dealer is even"
    return f"Dealer has {'won' if minor_units > 0 else 'lost'} {money.minor_text(abs(minor_units))}"


def count_words(tally: Tally | None) -> str:
    if tally is None:
        return "No count"
    running, true = HI_LO.running(tally), tenths(HI_LO.true_count(tally), signed=True)
    return f"Count {count_text(running)}, true {true}"


def spoken(betting: SeatBetting) -> Spoken:
    match, chosen, net = betting.mode.match, betting.state.chosen, betting.mode.match.history.net
    amount = match.money.minor_text(abs(net), trim=True)
    standing = [f"You are {amount} {'up' if net > 0 else 'down'}." if net else "You are even."]
    first, last = actions.SEATS[0].key, actions.SEATS[-1].key
    status_bar = [words for words, _ in cells(betting) if not words.endswith("-")]
    if betting.insuring:
        seats = "".join(f" Seat {seat + 1} is picked." for seat in sorted(betting.insured))
        keys = f"Insure all ({actions.YES.key}) or none ({actions.NO.key})?"
        picking = f" Or pick seats with {first} to {last}, and press {actions.DEAL.key}."
        return Spoken([seats, *status_bar], standing, [keys + picking * (len(betting.mine) > 1)])
    if not betting.open:
        return Spoken(status_bar, standing)
    name, bet = f"Seat {chosen + 1}", match.seats.bets[chosen]
    if side_bet := betting.side_bet:
        name, bet = side_bet_name(side_bet), betting.table.next_bet.side_bets.get(side_bet, 0)
    more, less = key_words(actions.BET_MORE.key), key_words(actions.BET_LESS.key)
    advice = [
        f"{name}: {f'you bet {match.money.text(bet, trim=True)}' if bet else 'no bet of yours'}.",
        f"{actions.CHOOSE_LEFT.key} and {actions.CHOOSE_RIGHT.key} choose a seat, "
        f"and the {more} and {less} keys change its bet.",
    ]
    sit_down = f"Press {first} to {last} to bet on a seat. {actions.DEAL.key} alone just watches."
    return Spoken(status_bar, standing, [] if match.seats.taken or side_bet else [sit_down], advice)

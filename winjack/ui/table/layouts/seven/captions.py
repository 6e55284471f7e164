"""What the prompt line, the status bar and the Game Control Panel say."""

from winjack.engine import MOST_SEATS, Phase, Tally
from winjack.match.currency import Money, minor_money
from winjack.match.match import Match
from winjack.strategy.counting import HI_LO, count_text, tenths
from winjack.ui.parts.felt import amount_text
from winjack.ui.parts.questions import ask_for_play, switch_words
from winjack.ui.parts.side_spots import spot_prompt
from winjack.ui.table.layouts.seven.rounds import SevenRounds


def _on_the_side(game: Match) -> int:
    return sum(sum(game.side_bets_with(bet).values()) for bet in game.seats.bets)


def prompt(screen: SevenRounds) -> str:
    table = screen.game.table
    if (screen.croupier.autoplay or (table.turn and not screen.deciding)) and screen.croupier.basic() is None:
        return "The computer is working out basic strategy."
    if screen.croupier.autoplay:
        return "Autoplay is on. Escape stops it."
    if screen.busy or (table.turn and not screen.deciding):
        return ""
    if screen.insuring:
        return "Insure all (Y) or none (N), or pick seats and Deal."
    if table.turn:
        return ask_for_play(table)
    if screen.side_bet:
        return f"{spot_prompt(screen.side_bet)} Click again, or use + -"
    if screen.game.seats.taken:
        amount = amount_text(screen.game.money, sum(screen.game.seats.bets) + _on_the_side(screen.game), 9)
        if table.rules.side_bets.offered:
            return f"Enter bets {amount}. 1-7 raise a bet. Tab picks a side bet."
        return f"Enter bets {amount}. 1-7 raise a bet; right click lowers."
    return "Click a Bet button or press 1-7. Enter alone just watches."


def summary(screen: SevenRounds) -> str:
    """What the panel says where the plays would be."""
    scene, money, extras = screen.scene, screen.game.money, screen.extras
    if screen.busy or not extras or not screen.mine:
        return ""
    if screen.insuring and screen.game.round:
        house, bets = screen.game.profile.rules.house, screen.game.round.bets
        stake = sum(house.insurance_stake(bets[seat]) for seat in screen.croupier.insured)
        return f"Insurance: {money.text(stake, trim=True)}" if stake else "Insure against a blackjack?"
    if screen.answers and (turn := screen.game.table.turn):
        if screen.game.table.phase is Phase.SWITCH:
            return switch_words(screen.game.table)
        return f"Seat {turn[0] + 1}: surrender early?"
    if scene.net is not None:
        seats = [scene.seats[seat] for seat in screen.mine]
        gain = sum(seat.gain for seat in seats)
        amount = money.text(abs(gain), trim=True)
        outcome = f"You {'win' if gain > 0 else 'lose'} {amount}" if gain else "You break even"
        notes = ["with insurance"] * any(seat.insurance for seat in seats)
        notes += ["with side bets"] * any(seat.side_bets for seat in seats)
        notes += ["rounded"] * any(result.rounded for seat in seats for result in seat.results)
        return outcome + f" ({', '.join(notes)})" * bool(notes)
    sides = _on_the_side(screen.game)
    more = f", and {money.text(sides, trim=True)} on the side" * bool(sides)
    return f"Your bets: {money.text(sum(screen.game.seats.bets), trim=True)}{more}" * screen.betting


def purses(screen: SevenRounds) -> list[str]:
    cents = minor_money(screen.game.money.code)
    own = [seat in screen.mine for seat in range(MOST_SEATS)]
    return [
        f"Total {amount_text(cents, amount, 7, signed=True)}" if mine else amount_text(cents, amount, 8)
        for mine, amount in zip(own, screen.purses(), strict=True)
    ]


def cells(screen: SevenRounds) -> list[tuple[str, int]]:
    """The status bar's, each with its width in characters."""
    options, shown = screen.croupier.options, []
    if options.show_count:
        count = count_words(screen.scene.tally)
        shown.append((count, max(20, len(count))))
    if options.show_advice:
        play = screen.croupier.advice() if screen.deciding and not screen.busy else None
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

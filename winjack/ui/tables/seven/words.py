"""The seven-seat table's words and figures."""

from winjack.engine.rules import Outcome
from winjack.engine.tally import Tally
from winjack.session.currency import Money
from winjack.session.play.scene import SeenHand, SeenSeat
from winjack.strategy.counting import HI_LO, count_text, tenths, true_count

_LABELS = {
    Outcome.BLACKJACK: "BJ",
    Outcome.WIN: "Win",
    Outcome.PUSH: "Push",
    Outcome.SURRENDER: "Surrendered",
}


def result_label(hand: SeenHand) -> str:
    """Nothing while the hand's fate is open. A bust is known at once."""
    if hand.total.points > 21:
        return "Busted"
    return _LABELS.get(hand.result.outcome, "Lost") if hand.result else ""


def seat_gain(seat: SeenSeat) -> int:
    results = (*(hand.result for hand in seat.hands), seat.insurance_result)
    return sum(result.gain for result in results if result)


def winnings_text(money: Money, minor_units: int) -> str:
    if not minor_units:
        return "Dealer is even"
    return f"Dealer has {'won' if minor_units > 0 else 'lost'} {money.minor_text(abs(minor_units))}"


def count_words(tally: Tally | None) -> str:
    if tally is None:
        return "No count"
    running = tally.running_count(HI_LO.weights)
    true = tenths(true_count(running, sum(tally.unseen)), signed=True)
    return f"Count {count_text(running)}, true {true}"

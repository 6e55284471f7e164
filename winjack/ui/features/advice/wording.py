"""What the advice calls a decision's answers and hands."""

from collections.abc import Sequence

from winjack.engine import Card, Hand, Play, Rules, Situation
from winjack.strategy.rows import total_name


def answer_name(play: Play, situation: Situation, rules: Rules) -> str:
    if play is Play.DECLINE:
        return "Play on" if situation.early else "Don't insure"
    if play is Play.SURRENDER and situation.doubled:
        return "Rescue"
    return f"Free {play}" if situation.hand.is_free(play, rules) else play.title()


def hand_name(cards: Sequence[Card], switched: bool) -> str:
    """The name of a two-card hand. A 21 that is made by switching is not called a blackjack."""
    hand = Hand.of(cards, switched=switched)
    return "blackjack" if hand.blackjack else total_name(hand.points, hand.soft)

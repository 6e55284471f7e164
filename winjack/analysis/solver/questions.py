"""The questions that come before any hand is played, valued from the hands that they lead to."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from winjack.analysis.solver.states import BLACKJACKS, insurance_rates, unit_gain
from winjack.engine import Card, Hand, Play, Rules, Situation
from winjack.engine.situation import SWITCH_ANSWERS

Worth = Callable[[Situation], float]  # Gives the value of a later decision, as it will be made.


def _first_decision(
    rules: Rules, situation: Situation, cards: tuple[Card, ...], switched: bool = False
) -> Situation:
    """The first decision of one hand."""
    at = replace(situation, cards=cards, other=(), switched=switched and Hand.of(cards).blackjack)
    rich = at.funds is None or at.funds >= at.wager
    return replace(
        at, plays=tuple(play for play in at.open_plays(rules) if rich or not at.hand.costs(play, rules))
    )


def hands_to_switch(rules: Rules, situation: Situation) -> list[Situation]:
    """The first decisions whose worth `switch_values` will ask for."""
    asked: list[Situation] = []

    def note(later: Situation) -> float:
        asked.append(later)
        return 0

    switch_values(rules, situation, note)
    return asked


def switch_values(
    rules: Rules, situation: Situation, worth: Worth, known: dict[Hashable, float] | None = None
) -> dict[Play, float]:
    """`known` keeps each hand's worth by its ranks. It must be for one shoe, face-up and set of payoffs."""
    (a, b), (c, d) = situation.cards, situation.other
    rich = situation.funds is None or situation.funds >= situation.wager

    def hand_worth(first: Card, second: Card, switched: bool) -> float:
        if known is None:
            return worth(_first_decision(rules, situation, (first, second), switched))
        if (key := (first.rank, second.rank, switched, rich)) not in known:
            known[key] = worth(_first_decision(rules, situation, (first, second), switched))
        return known[key]

    return {
        Play.SWITCH: (hand_worth(a, d, True) + hand_worth(c, b, True)) / 2,
        Play.KEEP: (hand_worth(a, b, False) + hand_worth(c, d, False)) / 2,
    }


def early_values(
    rules: Rules, situation: Situation, worth: Worth, blackjack: float, wager: int | None
) -> dict[Play, float]:
    """The values of surrendering before the peek, and of declining. `blackjack` is the dealer's chance."""
    insurable = situation.up.rank == "A"
    won, lost = insurance_rates(rules.house, wager)
    insurance_gain = max(0, won * blackjack + lost * (1 - blackjack)) if insurable else 0

    def against_blackjack(hand: Hand) -> float:
        return unit_gain(hand.settle(rules, BLACKJACKS[insurable]), rules.house, wager)

    def declined(later: Situation, *hands: tuple[Card, ...]) -> float:
        found = sum(against_blackjack(Hand.of(cards)) for cards in hands) / len(hands)
        return blackjack * found + ((1 - blackjack) * worth(later) if blackjack < 1 else 0) + insurance_gain

    cards, other = situation.cards, situation.other
    given_up = against_blackjack(situation.hand.after(Play.SURRENDER, rules))
    mine = declined(_first_decision(rules, situation, cards), cards)
    if not other:
        return {Play.SURRENDER: given_up, Play.DECLINE: mine}
    # If either hand surrenders, there is no switch.
    its = declined(_first_decision(rules, situation, other), other)
    both = declined(replace(situation, plays=SWITCH_ANSWERS), cards, other)
    if not Hand.of(other).blackjack:
        its, both = max(its, given_up), max(both, (mine + given_up) / 2)
    return {Play.SURRENDER: (given_up + its) / 2, Play.DECLINE: both}

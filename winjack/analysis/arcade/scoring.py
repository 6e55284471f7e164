"""What a finished hand scores. This is the only place that knows, and the table and the solver share it.

`settle` is written so that it works on one hand, in exact fractions, and equally on arrays that hold every
hand at once. That is why it multiplies by conditions where other code would test them.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import floor
from typing import Any, NamedTuple

import numpy as np

from winjack.analysis.arcade.build import Active, Build
from winjack.analysis.arcade.items import RESULTS, REWARDS, Condition, Effect, Fact
from winjack.analysis.arcade.scores import HandScore, Result, Step, number_text
from winjack.engine import BUST, Card, total
from winjack.engine.cards import is_blackjack

Numbers = Any  # One number for one hand, or an array for many.
BLACKJACK_MULT = 1  # A blackjack adds this to the multiplier.
NO_MARGIN = 99  # The margin when either side is bust, or the dealer did not play.
_FACT_VALUES = 128  # No fact reaches this. A negative margin counts back from the end, as Python does.


@lru_cache(maxsize=512)
def _lookup(allowed: frozenset[int]) -> Numbers:
    table = np.zeros(_FACT_VALUES, bool)
    table[list(allowed)] = True
    return table


class Facts:
    """What an effect can ask about finished hands.

    `counts` has the number of cards of each value along its first axis. A bust hand has no cards, and the
    dealer's total counts as 0 beside a bust or a blackjack, since she may not have played her hand.
    """

    def __init__(
        self, counts: Numbers, points: Numbers, doubled: Numbers, split: Numbers, up: Numbers, dealer: Numbers
    ) -> None:
        self._counts, self.exact = counts, counts.ndim == 1
        cards, bust = counts.sum(axis=0), points > 21
        blackjack = (cards == 2) & (points == 21) & np.logical_not(split)
        dealer = np.where(bust | blackjack, 0, dealer)
        margin = np.where((dealer > 0) & (dealer < BUST), points - dealer, NO_MARGIN)
        longest = run = np.zeros_like(cards)
        for held in counts > 0:
            run = np.where(held, run + 1, 0)
            longest = np.maximum(longest, run)
        self._known: dict[Fact | Condition, Numbers] = {
            "total": points,
            "cards": cards,
            "soft": (np.arange(1, 11) @ counts != points) & (cards > 0),
            "bust": bust,
            "blackjack": blackjack,
            "doubled": doubled,
            "split": split,
            "up": up,
            "dealer": dealer,
            "dealer_busts": dealer == BUST,
            "margin": margin,
            "lead": np.where(margin == NO_MARGIN, 0, np.maximum(margin, 0)),
            "drawn": np.maximum(cards - 2, 0),
            "under": np.maximum(21 - points, 0),
            "alike": counts.max(axis=0),
            "different": (counts > 0).sum(axis=0),
            "straight": longest,
            "matches": counts[up - 1] if self.exact else counts[up.ravel() - 1],
        }

    def __getitem__(self, fact: Fact) -> Numbers:
        if fact not in self._known:
            self._known[fact] = self._counts[[int(value) - 1 for value in fact]].sum(axis=0)
        return int(self._known[fact]) if self.exact else self._known[fact]

    def meet(self, conditions: Sequence[Condition]) -> Numbers:
        met = True
        for condition in conditions:
            if condition not in self._known:
                values = np.asarray(self[condition.fact], np.intp)
                self._known[condition] = _lookup(condition.allowed)[values]
            met = met & self._known[condition]
        return bool(met) if self.exact else met


class Settled(NamedTuple):
    won: Numbers
    pushed: Numbers
    score: Numbers
    spent: Numbers  # The markers that are gone. A push spends none here, as only the table counts pushes.
    rewards: list[tuple[Active, Numbers]]  # How much cash or growth each such effect gives.


# It is told each effect that applies, with its amount, and the chips and multiplier if it changed them.
Listener = Callable[[Active, Fraction, Numbers, Numbers], None]


def _decide(build: Build, facts: Facts, listen: Listener | None) -> tuple[Numbers, Numbers]:
    """Whether the hand wins, and whether it pushes. A later effect overrules an earlier one."""
    margin, alive = facts["margin"], np.logical_not(facts["bust"])
    won, pushed = alive & (margin > 0), alive & (margin == 0)
    for active in build.effects:
        if active.effect.kind not in RESULTS:
            continue
        met, before = np.asarray(facts.meet(active.effect.when)), (won, pushed)
        if active.effect.kind == "wins":
            won, pushed = won | (met & alive), pushed & ~(met & alive)
        elif active.effect.kind == "pushes":
            pushed = pushed | (met & ~won)
        else:
            won, pushed = won & ~met, pushed & ~met
        if listen and (won, pushed) != before:
            listen(active, Fraction(1), None, None)
    return won, pushed


def _amount(effect: Effect, facts: Facts) -> Numbers:
    """What an effect adds, or multiplies by, which is 0 or 1 where its conditions are not met."""
    amount = effect.amount if facts.exact else float(effect.amount)
    met, times = facts.meet(effect.when), 1 if effect.per == "" else facts[effect.per]
    return 1 + met * (amount**times - 1) if effect.kind == "times" else met * (amount * times)


def winning_score(build: Build, facts: Facts, listen: Listener | None = None) -> Numbers:
    """What one marker scores if the hand wins. All that adds comes before all that multiplies."""
    chips, mult = facts["total"], 1 + BLACKJACK_MULT * facts["blackjack"]
    for kinds in (("chips", "mult"), ("times",)):
        for active in build.effects:
            if (kind := active.effect.kind) not in kinds:
                continue
            amount = _amount(active.effect, facts)
            if kind == "chips":
                chips = np.maximum(chips + amount, 0) if active.effect.amount < 0 else chips + amount
            elif kind == "mult":
                mult = np.maximum(mult + amount, 0) if active.effect.amount < 0 else mult + amount
            else:
                mult = mult * amount
            if listen and amount != (1 if kind == "times" else 0):
                listen(active, amount, chips, mult)
    # The small term keeps a product such as 30 x 1.1 from being rounded down through a float's error.
    return floor(chips * mult) if facts.exact else np.floor(chips * mult + 1e-9)


def settle(build: Build, facts: Facts, listen: Listener | None = None) -> Settled:
    won, pushed = _decide(build, facts, listen)
    lost, stake = ~(won | pushed), 1 + facts["doubled"]
    if facts.exact:
        won, pushed, lost = bool(won), bool(pushed), bool(lost)
    score = 0 if won is False else winning_score(build, facts, listen) * stake * won
    spent, rewards, applies = stake, [], {"win": won, "loss": lost}
    for active in build.effects:
        if (kind := active.effect.kind) in (*REWARDS, "costs"):
            amount = _amount(active.effect, facts) * applies[active.effect.on]
            if kind == "costs":
                spent = np.maximum(spent + amount, 1)
            else:
                rewards.append((active, amount))
            if listen and amount:
                listen(active, amount, None, None)
    return Settled(won, pushed, score, spent * (won | lost), rewards)


# One hand, step by step


def _step_text(kind: str, amount: Fraction) -> str:
    sign, size = "-" if amount < 0 else "+", number_text(abs(amount))
    texts: dict[str, str] = {
        "chips": f"{sign}{size}",
        "mult": f"{sign}{size} mult",
        "times": f"x{size}",
        "cash": f"{sign}${size}",
        "grows": "shrinks" if amount < 0 else "grows",
        "costs": "marker back" if amount < 0 else f"-{size} marker",
    }
    return texts.get(kind, kind)


def _card_steps(cards: Sequence[Card], blackjack: bool) -> list[Step]:
    steps, chips, high_ace = [], 0, total(cards).soft
    for place, card in enumerate(cards):
        value = card.value
        if value == 1 and high_ace:
            value, high_ace = 11, False
        chips += value
        steps.append(Step("card", place, f"+{value}", chips, Fraction(1)))
    if blackjack:
        steps.append(Step("blackjack", 0, f"+{BLACKJACK_MULT} mult", chips, Fraction(1 + BLACKJACK_MULT)))
    return steps


def facts_of(cards: Sequence[Card], doubled: bool, split: bool, up: int, dealer: Numbers) -> Facts:
    points = total(cards).points
    counts = np.bincount([card.value - 1 for card in cards if points <= 21], minlength=10)
    return Facts(counts, np.int64(points), doubled, split, up, dealer)


def score_hand(
    build: Build, cards: Sequence[Card], dealer: Sequence[Card], doubled: bool = False, split: bool = False
) -> HandScore:
    """Score a finished hand against the dealer's cards, of which the first is her up card.

    Given her up card alone, this is what the hand would score if it won, without the effects that depend on
    how she ends. A dealer's blackjack ends the hand before it is played, and triggers nothing.
    """
    if is_blackjack(dealer):
        tie = is_blackjack(cards)
        return HandScore("push" if tie else "loss", (), 0, Fraction(1), 1, 0, 0 if tie else 1)
    ending = min(total(dealer).points, BUST) if len(dealer) > 1 else 0
    facts = facts_of(cards, doubled, split, dealer[0].value, ending)
    heard: list[tuple[Active, Fraction, Numbers, Numbers]] = []
    if ending:
        settled = settle(build, facts, lambda *step: heard.append(step))
    else:
        score = winning_score(build, facts, lambda *step: heard.append(step)) * (1 + doubled)
        settled = Settled(True, False, score, 1 + doubled, [])
    steps = _card_steps(cards, bool(facts["blackjack"])) if settled.won else []
    chips, mult = (steps[-1].chips, steps[-1].mult) if steps else (0, Fraction(1))
    for active, amount, new_chips, new_mult in heard:
        kind, index = active.effect.kind, active.slot
        if new_chips is not None:
            chips, mult = int(new_chips), Fraction(new_mult)
        if active.source == "gilding":
            index = next(place for place, card in enumerate(cards) if (card.value,) == active.effect.per)
        steps.append(Step(active.source, index, _step_text(kind, amount), chips, mult))
    result: Result = "win" if settled.won else "push" if settled.pushed else "loss"
    rewards = tuple((active, int(amount)) for active, amount in settled.rewards if amount)
    return HandScore(
        result, tuple(steps), chips, mult, 1 + doubled, int(settled.score), int(settled.spent), rewards
    )

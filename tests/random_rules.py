"""Any rules that a profile allows, for seeded property tests. `rng` is a random.Random."""

from fractions import Fraction

from winjack.engine.cards import RANKS
from winjack.engine.rules import DealerRules, HouseRules, Outcome, Payoffs, PlayerRules, Rules, ShoeRules

PLAYER_SWITCHES = (
    "show_count",
    "split",
    "double",
    "surrender",
    "double_after_split",
    "surrender_after_split",
    "play_split_aces",
    "resplit_aces",
    "auto_stand",
)


def random_rules(rng):
    """Each key is near a casino's value more often than not, so that rounds stay interesting."""

    def chance(share):
        return rng.random() < share

    def stand_point():
        return rng.choice((17, 18)) if chance(0.6) else rng.randint(12, 21)

    odd_rates = {str(o): Fraction(rng.randint(-9, 9), rng.randint(1, 5)) for o in Outcome if chance(0.25)}
    min_bet = rng.choice((1, 2, 3, 10))
    bottom = rng.randint(1, 80)
    return Rules(
        house=HouseRules(
            min_bet_units=min_bet,
            max_bet_units=min_bet + rng.choice((0, 7, 100, 998)),
            insurance_pays=Fraction(2) if chance(0.5) else Fraction(rng.randint(1, 9), rng.randint(1, 4)),
            insurable_blackjack_pushes=chance(0.5),
            payoffs=Payoffs(**odd_rates),
        ),
        dealer=DealerRules(
            hard_stand=stand_point(),
            soft_stand=stand_point(),
            peek=rng.choice(("none", "ace", "ace_and_ten")),
            always_draws=chance(0.5),
            show_count=chance(0.8),
            show_hole_card=chance(0.15),
            hole_card_exceptions=frozenset(rng.sample(RANKS, rng.randint(1, 6)) if chance(0.3) else ()),
        ),
        player=PlayerRules(
            **{name: chance(0.7) for name in PLAYER_SWITCHES},
            max_hands=rng.choice((2, 3, 4, 10)),
            split_on=rng.choice(("rank", "value")),
            double_on=rng.choice(("any", "any", "9-11", "10-11")),
        ),
        shoe=ShoeRules(
            decks=rng.choice((1, 1, 2, 4, 6, 8, 10, None)),
            min_cut=Fraction(rng.randint(1, 49), 100),
            min_bottom=Fraction(bottom, 100),
            max_bottom=Fraction(bottom + rng.randint(1, 19), 100),
        ),
    )

"""Any rules that a profile allows, drawn from their declaration, for seeded property tests."""

from contextlib import suppress
from fractions import Fraction

from winjack.engine.bonuses import BonusList
from winjack.engine.cards import RANKS
from winjack.engine.declaration import (
    OneOf,
    RankSet,
    Rate,
    Switch,
    TotalRange,
    Whole,
    WholeOrInfinite,
    declared,
)
from winjack.engine.profile import Profile
from winjack.engine.rules import Rules
from winjack.engine.side_bets import PayTable
from winjack.errors import InputError
from winjack.storage.profile_data import change_profile


def _any_bonus(rng):
    suits = rng.choice(({}, {"suits": "same"}, {"suits": rng.choice("cdhs")}))
    forms = (
        {"cards": rng.randint(3, 7)},
        {"cards": rng.randint(3, 6), "total": rng.choice((21, rng.randint(12, 21)))},
        {"ranks": " ".join([rng.choice(RANKS), *rng.choices(RANKS[:5], k=2)]), **suits},
        {"ranks": rng.choice(("6 7 8", "7 7 7", "A T T", "T 6 5")), **suits},
        {"total": "blackjack", **suits},
    )
    return rng.choice(forms) | {"pays": f"{rng.randint(1, 7)}/2"}


def _any_value(rng, kind, default):
    """Large ranges are drawn from near their low end, so that bets stay within a bankroll."""
    match kind:
        case Switch():
            return not default
        case Whole(low, high):
            return rng.randint(low, min(high, low + rng.choice((2, 9))))
        case Rate(_, below) if below:
            return Fraction(rng.randint(1, int(100 * below) - 1), 100)
        case Rate():
            return Fraction(rng.randint(-9, 9), rng.randint(1, 5))
        case OneOf():
            return rng.choice(list(kind.labels))
        case RankSet():
            return rng.sample(RANKS, rng.randint(1, 6))
        case WholeOrInfinite(low, high):
            return rng.choice((low, low + 1, rng.randint(low, high), rng.randint(low, high), "infinite"))
        case TotalRange():
            return f"{(low := rng.randint(4, 12))}-{rng.randint(low, 21)}"
        case BonusList():
            return [_any_bonus(rng) for _ in range(rng.randint(1, 4))]
        case PayTable(lines=lines):
            listed = rng.sample(list(lines), rng.randint(1, len(lines)))
            return {line: f"{rng.randint(1, 60)}/{rng.randint(1, 3)}" for line in listed}
    raise NotImplementedError(kind)


def random_rules(rng, casino=True):
    """`rng` is a random.Random. Many keys keep their usual values, so that rounds stay interesting.

    Without `casino`, only the originals' rules are drawn.
    """
    while True:
        changes = {
            key: _any_value(rng, rule.kind, default)
            for key, rule, _, default, _ in declared(Rules())
            if (casino or not rule.casino)
            and rng.random() < (0.7 if isinstance(rule.kind, OneOf | Whole | WholeOrInfinite) else 0.35)
        }
        with suppress(InputError):  # one limit may depend on another
            return change_profile(Profile(), changes).rules


def any_bets(rng, rules, seats, most=40):
    """Opening bets and side bets for about so many seats."""
    house, switch = rules.house, rules.player.switch
    bets = [rng.randint(house.min_bet_units, min(house.max_bet_units, most)) for _ in range(seats)]
    bets = [bet for bet in bets[:3] for _ in range(2)] if switch else bets
    offered = rules.side_bets.offered
    return bets, [{name: rng.randint(1, bet) for name in offered if rng.random() < 0.4} for bet in bets]

"""Any rules that a profile allows, drawn from their declaration, for seeded property tests."""

from contextlib import suppress
from fractions import Fraction

from winjack.engine.cards import RANKS
from winjack.engine.declaration import OneOf, RankSet, Rate, Switch, Whole, declared
from winjack.engine.profile import Profile
from winjack.engine.rules import Rules
from winjack.errors import InputError
from winjack.storage.profile_data import change_profile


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
            return rng.choice(list(kind.spellings))
        case RankSet():
            return rng.sample(RANKS, rng.randint(1, 6))
    raise NotImplementedError(kind)


def random_rules(rng):
    """`rng` is a random.Random. Many keys keep their usual values, so that rounds stay interesting."""
    while True:
        changes = {
            key: _any_value(rng, rule.kind, default)
            for key, rule, _, default, _ in declared(Rules())
            if rng.random() < (0.7 if isinstance(rule.kind, OneOf | Whole) else 0.35)
        }
        with suppress(InputError):  # one limit may depend on another
            return change_profile(Profile(), changes).rules

"""What an entrant's earlier bets say about them. The champion reads this, and the Hint does not."""

from functools import lru_cache

from winjack.analysis.tournament.formats import TournamentFormat
from winjack.analysis.tournament.view import Contender

_REMEMBERED_BETS = 10
# The chance that somebody bets for the standings when it matters, if they have never raised.
_NEVER_RAISED = 0.6
_DECAY = 0.45  # That is multiplied by this for each deciding round, or the one before it, that has gone by.


def skill(who: Contender, form: TournamentFormat) -> float:
    """The chance that they bet for the standings, and not out of habit."""
    if who.secret or max((who.bet or 0, *who.past_bets)) > form.min_bet:
        return 1.0
    return _skill_if_never_raised(len(who.past_bets), form)


@lru_cache(maxsize=128)
def _skill_if_never_raised(rounds_played: int, form: TournamentFormat) -> float:
    deciding = {*form.eliminations, form.rounds}
    tense_rounds = deciding | {number - 1 for number in deciding}
    return _NEVER_RAISED * _DECAY ** sum(1 <= number <= rounds_played for number in tense_rounds)


def usual_bet(who: Contender, form: TournamentFormat) -> int:
    """The median of their recent bets."""
    bets = sorted(who.past_bets[-_REMEMBERED_BETS:]) or [form.min_bet]
    return min(bets[len(bets) // 2], who.stack)

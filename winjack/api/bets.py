"""The job that sizes a counter's bets, and says what they risk. Money is in minimum bets."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from winjack.analysis.counting.common import check_countable, stage
from winjack.analysis.counting.indices import losing_plays
from winjack.analysis.counting.insurance import without_losing_insurance
from winjack.analysis.counting.ramp_search import BetLimits, check_positive
from winjack.analysis.counting.ramp_text import Amount, limit_warning
from winjack.analysis.counting.ramps import Ramp, fit_ramp, ramp_stderr
from winjack.analysis.counting.risk import USUAL_PACE, USUAL_RUIN
from winjack.analysis.counting.several_hands import choose_hands
from winjack.analysis.counting.survey import FEWEST_ROUNDS, ONE_HAND, Survey, survey_rounds, take_survey
from winjack.analysis.simulation.rounds import (
    FEWEST_ROUNDS_FOR_ERROR,
    MOST_ROUNDS_FOR_ERROR,
    check_within_reach,
    checked_error,
    missed_error,
    rounds_for_error,
)
from winjack.api.inputs import PlayerSource, checked_seed, checked_threads, read_player
from winjack.engine import MOST_SEATS, MOST_UNITS, Rules
from winjack.errors import InputError, check_type, whole_number
from winjack.scheduler import Progress
from winjack.storage.player_writer import bet_to_data, player_keys
from winjack.strategy.player import Player

USUAL_HOURS, MOST_HOURS, MOST_PACE = 10, 1_000_000, 10_000
_TRIAL_SEED = 1 << 62  # Adding this gives the short surveys other shuffles than the real one has.
_MOST_GROWTH = 10  # A survey that seeks an error grows by at most so many times at each step.


@dataclass(frozen=True)
class Trip:
    """The play that the risks are given for. It has no effect on the bets."""

    hours: float = USUAL_HOURS
    pace: int = USUAL_PACE  # This many rounds are dealt in an hour.
    goal: float | None = None  # This is a gain to reach. Unless it is given, it equals the bankroll.

    def __post_init__(self) -> None:
        check_positive("hours", self.hours, MOST_HOURS + 1, f"over 0 and up to {MOST_HOURS:,}")
        whole_number(self.pace, 1, MOST_PACE, "pace")
        check_positive("goal", self.goal, MOST_UNITS + 1, f"over 0 and up to {MOST_UNITS:,} minimum bets")


@dataclass(frozen=True)
class BetsResult:
    player: Player  # This is the player who was given, with the new bets.
    ramp: Ramp
    trip: Trip
    survey: Survey
    warnings: list[str]

    def to_data(self) -> dict[str, Any]:
        ramp, trip = self.ramp, self.trip
        names = ("ev", "sd", "score", "n0", "risk_of_ruin", "stderr", "average_bet", "played", "bankroll")
        goal, ruin = trip.goal or ramp.bankroll, ramp.wanted_ruin or USUAL_RUIN
        gain, sd = ramp.gain_over(trip.pace)
        return {
            "bets": {str(count): bet_to_data(bet) for count, bet in ramp.bets},
            **{name: getattr(ramp, name) for name in names},
            "risk_of_ruin_range": sorted(each.ruin(ramp.bankroll) for each in ramp.bounds),
            "hour": {"rounds": trip.pace, "ev": gain, "sd": sd},
            "trip": {"hours": trip.hours, "risk_of_ruin": ramp.ruin(ramp.bankroll, trip.hours * trip.pace)},
            "goal": {"gain": goal, "chance": ramp.goal_chance(goal, ramp.bankroll)},
            "needed": {"risk_of_ruin": ruin, "bankroll": ramp.bankroll_for(ruin)},
            "rounds": self.survey.rounds,
            "seed": self.survey.seed,
            "warnings": self.warnings,
        }


def bets_from_survey(
    rules: Rules,
    player: Player,
    survey: Survey,
    limits: BetLimits,
    trip: Trip,
    amount: Amount = "{:,.0f} minimum bets".format,
) -> BetsResult:
    """The quick half of the job, which the window repeats at every change. `amount` writes a sum of money."""
    ramp = fit_ramp(survey, rules, limits)
    warning = limit_warning(ramp, amount)
    return BetsResult(ramp.given_to(player), ramp, trip, survey, [warning] if warning else [])


def bets_job(
    rules: Rules,
    source: PlayerSource,
    limits: BetLimits,
    trip: Trip,
    *,
    hands: int | None = None,
    others: int = 0,
    rounds: int | None = None,
    error: float | None = None,
    raw: bool = False,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
) -> BetsResult:
    """Survey the game and fit the bets. `hands` is the most to play, by default the player's own.

    With `error`, the survey goes on until the standard error of the gain is that small, or `rounds` run out.
    """
    check_countable(rules)
    limits.check(rules)
    warnings: list[str] = []
    player = without_losing_insurance(rules, read_player(source, rules, warnings, must_fit=False))
    others = whole_number(others, 0, MOST_SEATS - 1, "others")
    hands = player.most_hands if hands is None else whole_number(hands, 1, MOST_SEATS, "hands")
    try:
        replace(player, bets=((0, (1,) * hands),)).check(rules, others)
    except InputError as fault:
        raise InputError(f"{player.name}: {fault}", fault.key) from None
    check_type("raw", raw, bool)
    error, seed = None if error is None else checked_error(error), checked_seed(seed)
    most = None if rounds is None else survey_rounds(rules, others, rounds)
    usual = survey_rounds(rules, others, None, raw)
    rounds = most or usual
    if error:
        rounds = min(rounds, usual)  # Only the trials go by this, and a high limit must not lengthen them.
    survey = partial(take_survey, rules, player, others=others, raw=raw, threads=checked_threads(threads))

    hands_by_count, done = ONE_HAND, 0.0
    if hands > 1:
        one = survey(
            rounds=max(rounds // 4, FEWEST_ROUNDS), seed=seed + _TRIAL_SEED, progress=stage(progress, 0, 0.15)
        )
        two = survey(
            hands=((0, 2),),
            rounds=max(rounds // 50, FEWEST_ROUNDS),
            seed=seed + _TRIAL_SEED,
            progress=stage(progress, 0.15, 0.2),
        )
        hands_by_count, done = choose_hands(rules, limits, hands, others, one, two), 0.2
    survey, progress = partial(survey, hands=hands_by_count), stage(progress, done, 1)
    if error is None:
        surveyed = survey(rounds=rounds, seed=seed, progress=progress)
    else:
        stderr_of = partial(ramp_stderr, rules=rules, limits=limits)
        surveyed = _survey_to_error(survey, stderr_of, error, most, seed, progress)

    result = bets_from_survey(rules, player, surveyed, limits, trip)
    warnings += result.warnings + missed_error(error, surveyed.rounds, result.ramp.stderr)
    if (used := result.player.most_hands) < min(hands, player.most_hands):
        few = "one hand" if used == 1 else f"at most {used} hands"
        warnings.append(f"these bets are for {few}, as more would do worse within these limits")
    warnings += [loss.warning for loss in losing_plays(rules, result.player)]
    return replace(result, warnings=warnings)


def _survey_to_error(
    survey: Callable[..., Survey],
    stderr_of: Callable[[Survey], float],
    error: float,
    most: int | None,
    seed: int,
    progress: Progress,
) -> Survey:
    """The error depends on the bets, which depend on the survey. So they are fitted anew at each step."""
    limit = most or MOST_ROUNDS_FOR_ERROR
    surveyed = survey(rounds=min(FEWEST_ROUNDS_FOR_ERROR, limit), seed=seed, progress=stage(progress, 0, 0))
    if most is None:
        check_within_reach(error, surveyed.rounds, stderr_of(surveyed))
    while (stderr := stderr_of(surveyed)) > error and (done := surveyed.rounds) + FEWEST_ROUNDS <= limit:
        # A tenth more than seems needed spares most runs another step.
        planned = min(max(rounds_for_error(error, done, stderr) * 11 // 10, done + FEWEST_ROUNDS), limit)
        end = min(planned, _MOST_GROWTH * done)
        step = stage(progress, done / planned, end / planned)
        # Each step has a seed of its own, which no other run is likely to share.
        surveyed += survey(rounds=end - done, seed=seed + _TRIAL_SEED + (done << 20), progress=step)
    return surveyed


def bets(
    rules: Rules,
    player: PlayerSource = "hi-lo",
    *,
    spread: int,
    watch: bool = False,
    hands: int | None = None,
    others: int = 0,
    bankroll: float | None = None,
    kelly: float | None = None,
    ruin: float | None = None,
    hours: float = USUAL_HOURS,
    pace: int = USUAL_PACE,
    goal: float | None = None,
    rounds: int | None = None,
    error: float | None = None,
    raw: bool = False,
    seed: int = 0,
    threads: int | None = None,
) -> dict[str, Any]:
    """Find the best whole bets, and their risks. `player` in the answer is the player with them put in."""
    limits, trip = BetLimits(spread, watch, bankroll, kelly, ruin), Trip(hours, pace, goal)
    result = bets_job(
        rules,
        player,
        limits,
        trip,
        hands=hands,
        others=others,
        rounds=rounds,
        error=error,
        raw=raw,
        seed=seed,
        threads=threads,
    )
    return result.to_data() | {"player": player_keys(result.player)}

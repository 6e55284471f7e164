"""What the jobs of this package share: their refusal of a shoe without a count, and their progress."""

from winjack.engine import Rules
from winjack.errors import InputError, check_type
from winjack.scheduler import Progress
from winjack.strategy.player import uncountable


class Cancelled(InputError):
    """The job's `Progress` was cancelled. This is an InputError so that it is not logged as a bug."""


def report_progress(progress: Progress | None, share: float) -> None:
    if progress:
        progress.reach(share)
        if progress.cancelled:
            raise Cancelled("stopped before there was an answer")


def stage(progress: Progress | None, start: float, end: float) -> Progress:
    """Make the progress of one stage of a job, which takes the whole job from `start` to `end`."""
    return Progress(on_advance=lambda share: report_progress(progress, start + share * (end - start)))


def check_countable(rules: Rules) -> None:
    check_type("rules", rules, Rules)
    if shoe := uncountable(rules):
        other = "a shoe of decks" if rules.shoe.decks is None else "a shoe with a divider"
        raise InputError(f"{shoe} has no count: use {other}", "count")

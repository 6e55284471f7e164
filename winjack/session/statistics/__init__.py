"""The history, taken apart into house edge, mistakes and luck."""

from winjack.session.statistics.ledger import Ledger
from winjack.session.statistics.reckoning import read_statistics
from winjack.session.statistics.totals import Totals

__all__ = ["Ledger", "Totals", "read_statistics"]

"""The history, taken apart into house edge, mistakes and luck."""

from winjack.session.statistics.ledger import Ledger
from winjack.session.statistics.reckoning import Progress, read_statistics
from winjack.session.statistics.totals import CellTally, Totals

__all__ = ["CellTally", "Ledger", "Progress", "Totals", "read_statistics"]

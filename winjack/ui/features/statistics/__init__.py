"""The Statistics window, and the replay of past rounds."""

from winjack.ui.features.statistics.window import statistics

__all__ = ["statistics"]

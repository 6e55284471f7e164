"""Advice for the player: the Hint, the strategy chart and its editor."""

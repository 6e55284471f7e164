"""Designing a count: its ratings, its indices and its bets."""

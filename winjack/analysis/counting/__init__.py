"""Designing a count: its ratings, its indices and its bets. docs/methods.md says what is approximated.

`ratings` and `design` rate a count and find the best one. Indices take four steps: `round_starts` lists where
a round can begin, `decisions` values the plays in each of the `tilted_shoes`, `play_values` adds those up by
the player's count, and `deviation_search` adds the best deviation while any gains. For bets, `survey` plays
the rounds once, and `ramps` fits any number of ramps to them.
"""

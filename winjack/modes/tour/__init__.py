"""The 1988 tour: its stops, stars, puzzles and pit boss."""

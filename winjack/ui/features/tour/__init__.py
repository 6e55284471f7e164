"""The 1988 tour: its map, its stops and their tables, and its ending."""

"""The daily game: the same twenty deals for everyone, scored by their decisions."""

"""The daily game: its calendar and its table."""

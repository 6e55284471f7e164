"""The daily game: the same twenty deals for everyone, set against par."""

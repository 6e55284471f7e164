"""A game at either table, and how it is saved."""

"""The tournament table."""

"""The classic table."""

"""The two tables, over what they share."""

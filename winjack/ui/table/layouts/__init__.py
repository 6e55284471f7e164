"""The ways in which the table is laid out and drawn."""

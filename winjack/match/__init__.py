"""A series of rounds at one table: its shoe, its seats, their money, and how all that is saved."""

"""What the tables and the features draw and ask with."""

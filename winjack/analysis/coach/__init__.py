"""What a play costs, and the words for it."""

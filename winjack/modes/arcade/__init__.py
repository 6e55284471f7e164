"""The arcade: a run up a casino tower, with charms that turn blackjack into a game for a high score."""

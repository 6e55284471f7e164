"""What the arcade's hands score, and the solver for any deck and any charms. See docs/arcade.md."""

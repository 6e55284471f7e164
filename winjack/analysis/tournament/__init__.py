"""What an entrant of a tournament can see, and the chance of winning from there."""

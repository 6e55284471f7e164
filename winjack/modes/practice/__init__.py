"""Practice: chosen hands, dealt and judged apart from the game."""

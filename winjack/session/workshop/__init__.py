"""The counter's workshop, with no screen."""

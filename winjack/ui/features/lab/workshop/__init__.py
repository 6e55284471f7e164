"""The counter's workshop: from a game to a system that can be taken to its table, in five steps."""

"""Plugs the tables and the features into the shell, and starts it."""

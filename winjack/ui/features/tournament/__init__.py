"""Tournaments from the menu."""

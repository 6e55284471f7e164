"""The manual behind F1, and the About box."""

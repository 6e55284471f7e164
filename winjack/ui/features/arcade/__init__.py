"""The arcade: its cabinet, its table and shop, and the screens that end a run."""

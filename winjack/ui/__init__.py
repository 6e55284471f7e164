"""Everything that is drawn or heard. No other package imports pygame."""

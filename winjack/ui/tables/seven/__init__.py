"""The seven-seat table."""

"""The counting aids of 1988."""

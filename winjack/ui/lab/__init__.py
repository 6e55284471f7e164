"""The Strategy Lab."""

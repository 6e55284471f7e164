"""The coach, Practice and the counting trainer."""

"""Practice, the counting drills and the count quiz."""

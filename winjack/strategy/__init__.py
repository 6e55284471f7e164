"""Ways to play: charts, counting systems and players."""

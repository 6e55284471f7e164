"""The Statistics window, and the replay of past rounds."""

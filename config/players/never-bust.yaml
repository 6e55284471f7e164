# Stands on any hard 12 or more, and otherwise follows basic strategy.
name: Never bust
chart: never-bust.csv

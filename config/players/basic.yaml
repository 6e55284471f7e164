# Flat bets, and the best chart for the rules in force.
name: Basic strategy
chart: basic

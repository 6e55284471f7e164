# Draws to 16 and stands on every 17. Never doubles, splits or surrenders.
name: Mimic the dealer
chart: mimic-dealer.csv

"""The simulator. `run` is the way in, `figures` is what comes out, and `report` puts that into words.

`values` says what each hand is worth, and `luck` makes rows of that, from which the kernel measures the luck
of each card. docs/methods.md explains why taking that luck out cannot bias a result. `count_luck` does the
like for how each shoe's count runs.

`kernel` is Python with Cython's types, and is compiled when the package is built. Where that was not
possible, it runs as it stands, on one thread. Besides the reasons that it gives itself, it is fast for these:

- Each hand is a row that gives the next row for each card, with the player's choice already made. So no rule
  or chart is consulted during a run.
- Splits, longer hands, suited bonuses and most later plays by the count go a step at a time, because they are
  rare. A new rule can start there, at no cost to the plain game.
- One seat that is always played, with no suits, side count or early surrender, has a shorter way through the
  deal.
- A shuffling machine draws 12 cards for a round, 20 for two hands and 4 more for each further seat, in place
  of a whole shuffle.
- One random word places four cards, and the true count is a multiplication in place of a division.
"""

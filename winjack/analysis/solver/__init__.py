"""The exact solver. `advice`, `edge` and `basic` are the entry points, and docs/solver.md gives the method.

These words are used throughout:

- A *draw* is a set of card values that a hand has drawn, in any order. Its *pips* are their sum, with an ace
  as 1.
- A *face-up* is what the dealer shows: the up card, or both cards where the hole card is exposed.
- A *state* is a hand as far as the rules can tell hands apart.
- A *family* is all the hands that can grow from some first cards, which are its *root*.
- A *layer* is the shoe after a split with a given number of further pair cards gone.
- An array that is "by draw and face-up" has those axes, in that order.
"""

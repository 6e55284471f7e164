"""The exact solver. `advice`, `edge` and `basic` are the entry points. See also docs/methods.md.

The work is done in this order:

1. `states` tabulates the engine's `Hand`, and `draws` lists the sets of cards that a hand can hold.
2. `dealer` finds the chance of each of the dealer's endings for all the player's hands at once. This is most
   of the work. It depends only on the shoe, the stand points and what the dealer shows, so it is kept while
   payoffs and charts are edited.
3. `family` values the hands from 21 downwards. Each value is multiplied by the chance of its cards, so a hit
   is the sum of the hands that it leads to, and a peek only removes some cases.
4. `card_bonuses` and `two_cards` correct for bonuses that name cards, and `splits` values the pairs.
5. `whole_round` and `edge` add up every deal. The four ten ranks are told apart where pairs go by rank, or
   where only some of them expose the hole card. `questions` and `switching` add the questions before play.

`removals` puts 66 nearly full shoes through the same steps at once, for the effects of removing cards.

These words are used throughout:

- A *draw* is a set of card values that a hand has drawn, in any order. Its *pips* are their sum, with an ace
  as 1.
- A *face-up* is what the dealer shows: the up card, or both cards where the hole card is exposed.
- A *state* is a hand as far as the rules can tell hands apart.
- A *family* is all the hands that can grow from some first cards, which are its *root*.
- A *layer* is the shoe after a split with a given number of further pair cards gone.
- A *step* is a change in a hand's settlement along the dealer's endings, which are in this order: a bust,
  each total upwards, and a 22 that pushes. For example, 19 wins up to 18, pushes at 19 and loses beyond.
  Standing is worth the chance of ending at or before each step, times what the hand's gain drops there.
- An array that is "by draw and face-up" has those axes, in that order.
"""

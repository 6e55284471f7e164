# The tricks, each of which is used once, in a hand.
# docs/arcade.md explains every key, and `winjack check` reads this file.
tricks:
  periscope:
    name: Periscope
    text: See the dealer's hole card.
    price: 2
    does: see_hole
  crystal-ball:
    name: Crystal Ball
    text: See the next card.
    price: 2
    does: see_next
  x-ray-specs:
    name: X-Ray Specs
    text: See the next three cards.
    price: 4
    does: see_next
    number: 3
  boomerang:
    name: Boomerang
    text: Throw back the card that you last drew.
    price: 2
    does: throw_back
  fishing-rod:
    name: Fishing Rod
    text: Trade your last card for the next one in the deck.
    price: 2
    does: redraw
  broom:
    name: Broom
    text: Sweep this hand away, and be dealt another for the same marker.
    price: 2
    does: new_hand
  magnet:
    name: Magnet
    text: Swap your second card with the dealer's up card.
    price: 3
    does: swap_up
  banana:
    name: Banana
    text: The dealer's up card becomes a 6.
    price: 3
    does: set_up_card
    ranks: [6]
  sleeve:
    name: Sleeve
    text: The next card is an ace.
    price: 3
    does: stack
    ranks: [A]
  trumpet:
    name: Trumpet
    text: The next card is a 10, jack, queen or king.
    price: 3
    does: stack
    ranks: [T]
  tweezers:
    name: Tweezers
    text: The next card is a 2, 3 or 4.
    price: 3
    does: stack
    ranks: [2, 3, 4]
  tape-measure:
    name: Tape Measure
    text: The next card is the one that takes you closest to 21.
    price: 5
    does: best_card
  spare-markers:
    name: Spare Markers
    text: Take two more markers.
    price: 4
    does: markers
    number: 2
  spotlight:
    name: Spotlight
    text: x3 for this hand.
    price: 4
    effects:
      - {times: 3}
  life-ring:
    name: Life Ring
    text: If this hand loses, it is only a push.
    price: 2
    effects:
      - {result: pushes}
  scales:
    name: Scales
    text: This hand wins a tie, or a loss by up to two points.
    price: 3
    effects:
      - {result: wins, when: {margin: -2 to 0}}
  wallet:
    name: Wallet
    text: Earn $6 if this hand wins.
    price: 2
    effects:
      - {cash: 6}

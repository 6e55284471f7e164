# The starting decks.
# docs/arcade.md explains every key, and `winjack check` reads this file.
starting_decks:
  house:
    name: House Deck
    text: The usual 52 cards, and $2 more to start with.
    rules: {cash: 2}
  royal:
    name: Royal Deck
    text: Six more court cards and a Crown, but one marker fewer.
    adds: [J, J, Q, Q, K, K]
    starts_with: [crown]
    rules: {markers: -1}
    unlock: {tables: 3}
  peasant:
    name: Peasant Deck
    text: No jacks or queens, so hands run long. Starts with a Shopping Bag.
    removes: [J, J, J, J, Q, Q, Q, Q]
    starts_with: [shopping-bag]
    unlock: {tables: 6}
  sevens:
    name: Sevens Deck
    text: Four more 7s, and every 7 gives +20 chips.
    effects:
      - {chips: 20, per: [7]}
    adds: [7, 7, 7, 7]
    unlock: {runs: 2}
  twins:
    name: Twins Deck
    text: No 2s or 3s, four more 8s and 9s, and split hands score double.
    effects:
      - {times: 2, when: {split: yes}}
    removes: [2, 2, 2, 2, 3, 3, 3, 3]
    adds: [8, 8, 8, 8, 9, 9, 9, 9]
    unlock: {tables: 9}
  daredevil:
    name: Daredevil Deck
    text: You may double after a hit, and doubles get x1.25. One life fewer.
    effects:
      - {times: 1.25, when: {doubled: yes}}
    rules: {double_late: 1, lives: -1}
    unlock: {tables: 12}
  banker:
    name: Banker's Deck
    text: $15 more to start with and higher interest, but two markers fewer.
    rules: {cash: 15, interest: 2, markers: -2}
    unlock: {hand: 10000}
  conjurer:
    name: Conjurer's Deck
    text: Room for four tricks, and three to start with.
    starts_with: [x-ray-specs, sleeve, spotlight]
    rules: {trick_slots: 2}
    unlock: {runs: 5}
  collector:
    name: Collector's Deck
    text: Room for six charms, but targets are half as high again.
    rules: {charm_slots: 1, target: 50}
    unlock: {wins: 1}

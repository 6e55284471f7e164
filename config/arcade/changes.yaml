# The changes to the deck that the shop sells.
# docs/arcade.md explains every key, and `winjack check` reads this file.
deck_changes:
  shredder:
    name: Shredder
    text: Remove four cards of a rank that you pick.
    price: 4
    removes: [pick, pick, pick, pick]
  photocopier:
    name: Photocopier
    text: Add three cards of a rank that you pick.
    price: 4
    adds: [pick, pick, pick]
  cauldron:
    name: Cauldron
    text: Turn three cards of a rank that you pick into aces.
    price: 5
    removes: [pick, pick, pick]
    adds: [A, A, A]
  sword:
    name: Sword
    text: "Knight three cards of a rank that you pick: they become a jack, queen and king."
    price: 4
    removes: [pick, pick, pick]
    adds: [J, Q, K]
  guillotine:
    name: Guillotine
    text: Remove six ten-value cards.
    price: 3
    removes: [T, T, T, T, T, T]
  throne:
    name: Throne
    text: Add two jacks, two queens and two kings.
    price: 3
    adds: [J, J, Q, Q, K, K]
  feather-duster:
    name: Feather Duster
    text: Remove a 2, a 3, a 4, a 5 and a 6.
    price: 3
    removes: [2, 3, 4, 5, 6]
  seed-packet:
    name: Seed Packet
    text: Add two 2s, two 3s and two 4s.
    price: 3
    adds: [2, 2, 3, 3, 4, 4]
  gold-leaf:
    name: Gold Leaf
    text: "Gild a rank from ace to 9: each such card gives +30 chips."
    price: 4
    effects:
      - {chips: 30}
  ruby:
    name: Ruby
    text: "Gild a rank from ace to 9: each such card gives +2 mult."
    price: 5
    effects:
      - {mult: 2}
  diamond:
    name: Diamond
    text: "Gild a rank from ace to 9: each such card gives x1.5."
    price: 8
    effects:
      - {times: 1.5}
  emerald:
    name: Emerald
    text: "Gild a rank from ace to 9: each such card earns $1 when it wins."
    price: 3
    effects:
      - {cash: 1}

format: 1
name: Seven Seats
description: A full table on credit, with eight decks and no peek
table: seven_seats

house:
  max_bet_units: 4000               # $2,000
  insurable_blackjack_pushes: true

dealer:
  peek: none
  always_draws: false

player:
  surrender: false
  resplit_aces: false
  max_hands: 4
  split_on: value
  auto_stand: true

shoe:
  decks: 8

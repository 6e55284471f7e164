format: 1
name: Atlantic City
description: Eight decks, with surrender

house:
  min_bet_units: 10                 # $5
  insurable_blackjack_pushes: true

dealer:
  peek: ace_and_ten
  always_draws: false

player:
  surrender: true
  surrender_after_split: false
  resplit_aces: false
  max_hands: 4
  split_on: value
  auto_stand: true

shoe:
  decks: 8

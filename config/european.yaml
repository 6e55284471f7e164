format: 1
name: European
description: Six decks, no peek, doubles on 9 to 11, and one split

house:
  min_bet_units: 10                 # $5
  insurable_blackjack_pushes: true

dealer:
  peek: none
  always_draws: false

player:
  surrender: false
  surrender_after_split: false
  resplit_aces: false
  max_hands: 2
  split_on: value
  double_on: 9-11
  auto_stand: true

shoe:
  decks: 6

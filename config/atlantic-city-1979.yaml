format: 1
name: Atlantic City, 1979
description: Six decks, with surrender before the dealer peeks

house:
  min_bet_units: 10
  insurable_blackjack_pushes: true

dealer:
  peek: ace_and_ten
  soft_stand: 17
  always_draws: false

player:
  surrender: true
  surrender_after_split: false
  split_on: value
  resplit_aces: false
  max_hands: 2
  auto_stand: true
  early_surrender: ace_and_ten

shoe:
  decks: 6

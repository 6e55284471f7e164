format: 1
name: Vegas Strip
description: Six decks, surrender, and aces may be split again

house:
  min_bet_units: 10                 # $5
  insurable_blackjack_pushes: true

dealer:
  peek: ace_and_ten
  always_draws: false

player:
  surrender: true
  surrender_after_split: false
  resplit_aces: true
  max_hands: 4
  split_on: value
  auto_stand: true

shoe:
  decks: 6

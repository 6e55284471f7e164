format: 1
name: Double exposure
description: Both dealer's cards show; ties lose, and blackjack pays even money

house:
  min_bet_units: 10
  insurable_blackjack_pushes: true
  always_wins: blackjack
  payoffs: {blackjack: 1/1, push: -1/1}

dealer:
  peek: ace_and_ten
  soft_stand: 17
  always_draws: false
  show_hole_card: true

player:
  surrender: false
  surrender_after_split: false
  split_on: value
  resplit_aces: false
  max_hands: 2
  auto_stand: true
  double_on: 9-11

shoe:
  decks: 8

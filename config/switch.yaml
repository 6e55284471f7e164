format: 1
name: Switch
description: Two hands that may swap cards; even money, and the dealer's 22 pushes

house:
  min_bet_units: 10
  insurable_blackjack_pushes: true
  payoffs: {blackjack: 1/1}

dealer:
  peek: ace_and_ten
  soft_stand: 18
  always_draws: false
  pushes_on_22: true

player:
  surrender: false
  surrender_after_split: false
  split_on: value
  resplit_aces: false
  max_hands: 4
  auto_stand: true
  switch: true

shoe:
  decks: 6

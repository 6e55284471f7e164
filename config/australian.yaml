format: 1
name: Australian
description: Eight decks, no peek, doubles on 9 to 11; a blackjack takes original and busted bets

house:
  min_bet_units: 10
  insurable_blackjack_pushes: true

dealer:
  peek: none
  soft_stand: 17
  always_draws: false
  blackjack_takes: original_and_busted

player:
  surrender: false
  surrender_after_split: false
  split_on: value
  resplit_aces: false
  max_hands: 3
  auto_stand: true
  double_on: 9-11

shoe:
  decks: 8

side_bets:
  pairs: {any: 6/1, colored: 12/1, perfect: 25/1}

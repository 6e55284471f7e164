format: 1
name: Macau
description: A shuffling machine, no peek, original bets only, and surrender but not under an ace

house:
  min_bet_units: 10
  insurable_blackjack_pushes: true

dealer:
  peek: none
  soft_stand: 17
  always_draws: false
  blackjack_takes: original

player:
  surrender: true
  surrender_after_split: false
  split_on: value
  resplit_aces: false
  max_hands: 4
  auto_stand: true
  surrender_against_ace: false

shoe:
  decks: 6
  continuous: true

side_bets:
  pairs: {any: 11/1}
  over_13: {any: 1/1}
  under_13: {any: 1/1}

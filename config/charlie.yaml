format: 1
name: Five-card Charlie
description: Five cards under 22 win, and blackjack pays 6/5

house:
  min_bet_units: 10
  insurable_blackjack_pushes: true
  payoffs: {blackjack: 6/5}
  bonuses:
    - {cards: 5, pays: 1/1}

dealer:
  peek: ace_and_ten
  soft_stand: 18
  always_draws: false

player:
  surrender: false
  surrender_after_split: false
  split_on: value
  resplit_aces: false
  max_hands: 4
  auto_stand: true

shoe:
  decks: 6

side_bets:
  poker: {flush: 9/1, straight: 9/1, trips: 9/1}
  twenties: {any: 4/1, suited: 9/1, matched: 19/1, queens: 125/1, queens_and_blackjack: 1000/1}
  bust: {3: 2/1, 5: 4/1, 6: 18/1, 7: 50/1, 8: 250/1}

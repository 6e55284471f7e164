# The 1988 game. These are the defaults: every other profile names only what it changes.
format: 1
name: WinJack
description: ""                       # one line, for lists of profiles
table: classic                        # classic or seven_seats

house:
  min_bet_units: 2                    # The least opening bet, in chip units. Use 1 to 999,999,999.
  max_bet_units: 1000                 # The most that an opening bet may be. Use 1 to 999,999,999.
  insurance_pays: 2/1                 # The stake is your bet divided by this. Use a rate above zero.
  insurable_blackjack_pushes: false   # Casinos call two blackjacks a tie; in 1988 the dealer won behind an ace.
  payoffs:
    dealer_blackjack: -1/1            # What a unit gains against a dealer's blackjack.
    lose: -1/1                        # What a unit gains on a bust or a lower total.
    surrender: -1/2                   # What a unit gains when a hand is given up.
    push: 0/1                         # What a unit gains on a tie.
    win: 1/1                          # What a unit gains on a higher total or a dealer's bust.
    blackjack: 3/2                    # What a unit gains on 21 from the first two cards.
  always_wins: none                   # Which of your hands win whatever the dealer has. Use none, blackjack or twenty_one.
  bonuses: []                         # Hands that win at once, at a rate of their own, unless doubled. Use a list, such as [{cards: 5, pays: 1/1}].

dealer:
  hard_stand: 17                      # The dealer draws until this total. Use 12 to 21.
  soft_stand: 17                      # The same with an ace as 11, so 18 hits a soft 17. Use 12 to 21.
  peek: ace                           # Unless it is found first, a blackjack takes your doubles and splits too. Use none, ace or ace_and_ten.
  always_draws: true                  # The dealer finishes the hand even when every bet is decided.
  show_count: true                    # Shows the dealer's total, and is not card counting.
  show_hole_card: false               # Both of the dealer's cards are dealt face up.
  hole_card_exceptions: []            # Beside these up cards, the hole card lies the other way. Use ranks, such as [T, J].
  pushes_on_22: false                 # A dealer's bust with exactly 22 is a tie.
  blackjack_takes: all                # What is lost to a blackjack that is found after you have played. Use all, original_and_busted or original.

player:
  show_count: true                    # Shows your total.
  split: true                         # A pair may become two hands, for a second bet.
  double: true                        # Two cards may take just one more, for a second bet.
  surrender: true                     # Two cards may be given up for part of the bet.
  double_after_split: true            # A split hand may be doubled.
  surrender_after_split: true         # A split hand may be given up.
  play_split_aces: false              # Without this, a split ace gets one card.
  resplit_aces: true                  # A split ace that gets another may be split again.
  max_hands: 10                       # Splitting stops at this many. Use 2 to 10.
  split_on: rank                      # What makes two cards a pair. Use rank or value.
  double_on: any                      # The totals that may be doubled. Use any, or a range of totals from 2 to 21, such as 9-11.
  auto_stand: false                   # You are not asked when there is nothing to decide.
  double_any_cards: false             # Without this, only two cards may be doubled.
  double_rescue: false                # Once its card is seen, a doubled hand may still surrender.
  surrender_any_cards: false          # Without this, only two cards may be given up.
  surrender_against_ace: true         # Without this, no hand is given up under an ace.
  early_surrender: none               # You may give up before the dealer peeks under these cards. Use none, ten or ace_and_ten.
  free_bets: false                    # The house stakes a double on a hard 9 to 11, and any split but of tens.
  switch: false                       # Hands are played in pairs, which may swap their second cards.

shoe:
  decks: 4                            # An infinite shoe has no cut and no count. Use 1 to 12, or infinite.
  min_cut: 1/8                        # The smallest part that may be cut off. Use a fraction above 0 and below 1/2.
  min_bottom: 3/16                    # The least of the shoe behind the divider. Use a fraction above 0 and below 1.
  max_bottom: 1/4                     # The most of the shoe behind the divider. Use a fraction above 0 and below 1.
  without_tens: false                 # Each deck lacks its 10s, and keeps J, Q and K.
  continuous: false                   # Every round is dealt from the whole shoe.

side_bets: {}                         # pay tables, such as pairs: {any: 11/1}

chips:
  currency: locale                    # locale, or a code such as USD, EUR or JPY
  currency_units_per_chip_unit: 50    # in cents, or the currency's smallest unit
  types:                              # seven, from the lowest value up
    - {units: 1, initial: 20, max_shown: 50, color: "#FF55FF"}
    - {units: 2, initial: 20, max_shown: 50, color: "#FFFFFF"}
    - {units: 4, initial: 10, max_shown: 50, color: "#FFFF55"}
    - {units: 10, initial: 20, max_shown: 50, color: "#FF5555"}
    - {units: 20, initial: 15, max_shown: 50, color: "#5555FF"}
    - {units: 50, initial: 12, max_shown: 50, color: "#55FF55"}
    - {units: 200, initial: 4, max_shown: 50, color: "#000000"}

count:
  default_stat: cards_played          # cards_played or count
  weights: {A: -1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 0, 8: 0, 9: 0, T: -1, J: -1, Q: -1, K: -1}

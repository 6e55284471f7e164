name: Hi-Lo 1-8, reference
chart: ../solver/reference/six-decks.csv
count: hi-lo
bets: {1: 1, 2: 2, 3: 4, 4: 8}
insure_at: 3
deviations:
  - {hand: hard 16, up: T, at_or_above: 0, play: S}
  - {hand: hard 15, up: T, at_or_above: 4, play: S}
  - {hand: hard 12, up: 3, at_or_above: 2, play: S}
  - {hand: hard 13, up: 2, below: -1, play: H}
  - {hand: hard 11, up: A, at_or_above: 1, play: D}

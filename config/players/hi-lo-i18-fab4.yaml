# Hi-Lo with Don Schlesinger's "Illustrious 18", and his "Fab 4" surrenders.
# The numbers are for a shoe game in which the dealer stands on soft 17.
name: Hi-Lo 1-8, I18 and Fab 4
count: hi-lo
bets: {1: 1, 2: 2, 3: 4, 4: 8}
insure_at: 3
deviations:
  # Rs, not S: where surrender is allowed, it still beats standing.
  - {hand: hard 16, up: T, at_or_above: 0, play: Rs}
  # Where surrender is allowed, basic strategy stands on the 16s that cannot take it, at any count.
  - {hand: hard 16, up: T, below: 0, play: R}
  - {hand: hard 15, up: T, at_or_above: 4, play: Rs}
  - {hand: hard 16, up: 9, at_or_above: 5, play: Rs}
  - {hand: pair T, up: 5, at_or_above: 5, play: P}
  - {hand: pair T, up: 6, at_or_above: 4, play: P}
  - {hand: hard 11, up: A, at_or_above: 1, play: D}
  - {hand: hard 10, up: T, at_or_above: 4, play: D}
  - {hand: hard 10, up: A, at_or_above: 4, play: D}
  - {hand: hard 9, up: 2, at_or_above: 1, play: D}
  - {hand: hard 9, up: 7, at_or_above: 3, play: D}
  - {hand: hard 12, up: 2, at_or_above: 3, play: S}
  - {hand: hard 12, up: 3, at_or_above: 2, play: S}
  - {hand: hard 12, up: 4, below: 0, play: H}
  - {hand: hard 12, up: 5, below: -2, play: H}
  - {hand: hard 12, up: 6, below: -1, play: H}
  - {hand: hard 13, up: 2, below: -1, play: H}
  - {hand: hard 13, up: 3, below: -2, play: H}
  # The Fab 4. Where surrender is not allowed, R hits.
  - {hand: hard 14, up: T, at_or_above: 3, play: R}
  - {hand: hard 15, up: T, at_or_above: 0, play: R}
  - {hand: hard 15, up: T, below: 0, play: H}
  - {hand: hard 15, up: 9, at_or_above: 2, play: R}
  - {hand: hard 15, up: A, at_or_above: 1, play: R}

format: 1
name: Villa Naranja
town: Costa Dormida
order: 70
map: [425, 185]
picture: villa
tune: E5:2 F5 E5 D5 E5 A5:3 G5 F5 G5 F5 E5:2 D5 C5 D5 F5:2 E5 G#5 E5:4
beat: 115
arrival:
  - The four tens are gone from each deck, which hurts you badly.
  - But 21 always wins, some 21s earn a bonus, and any hand may double.
  - Played with care, it comes out about as fair as the usual game.
profile: spanish
bets: [25, 250]
money: 450
clean_rounds: 60
prize: 350
rivals: {Duchess: bold, Abacus: counter, Roxy: hunch, Pearl: steady}
puzzles:
  - {hand: 9s 3d, up: 4h, moral: "With no tens I bust less, and so do you. Here a twelve always draws."}
  - {hand: 2d 3s 6h, up: 6c, moral: "Three cards, and still you may double. An eleven is an eleven."}
  - {hand: 6s 7s, up: 3d, moral: "One eight makes 6-7-8, and in spades! You do not stand on such a chance."}
farewell: "You did it without a single ten of mine. The oranges are ripe, and nobody here will ask you what day it is."

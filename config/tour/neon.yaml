format: 1
name: The Silver Comet
town: Mirage City
order: 40
map: [60, 105]
picture: neon
tune: A4 A5 E5 A4 C5 A5 E5 C5 F4 F5 C5 F4 G4 G5 D5 B5 A5:2 E5 A5 C6 B5 E6:4
beat: 95
arrival:
  - Two decks, and you may surrender a bad hand for half your bet.
  - The dealer hits a soft 17, which wins some of that back.
  - It is thin enough for a counter to beat, so the pit boss watches.
profile: downtown
changes:
  name: Two decks
  player: {surrender: true}
bets: [10, 100]
pit_boss: true
money: 200
clean_rounds: 70
prize: 125
rivals: {Roxy: bold, Abacus: counter, Lou: hunch}
puzzles:
  - {hand: 6h 5s, up: Ad, moral: "I have to hit a soft 17, so my ace busts more than you think. Double, honey."}
  - {hand: As 8d, up: 6c, moral: "Doubling a nineteen! Totally right, when I must hit a soft 17."}
  - {hand: Tc 7h, up: As, moral: "I never stop on a soft 17, so your 17 hardly ties. Take half and go dancing."}
farewell: "Oh my gosh! They put your name up in lights! Some of the letters are out, but we totally know who it is."

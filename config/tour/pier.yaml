format: 1
name: Starfish Pier
town: Saltwater Taffy Bay
order: 50
map: [262, 62]
picture: pier
tune: G4:2 C5 E5:2 G5 A5:2 G5 E5:3 F5:2 D5 B4:2 G4 C5 E5 G5 C6:3
beat: 130
arrival:
  - You may surrender before the dealer peeks for a blackjack.
  - So against an ace or a ten, many poor hands are best given up.
  - Used well, it wipes out the house's edge. The pit boss hates it.
profile: atlantic-city-1979
changes: {name: Early surrender}
bets: [10, 150]
pit_boss: true
money: 250
clean_rounds: 70
prize: 175
rivals: {Skipper: hunch, Lou: bold, Abacus: counter}
puzzles:
  - {hand: 4c 3h, up: Ad, ask: early_surrender, moral: "A lousy seven, and one time in three I have it already. Get out, kid."}
  - {hand: 8s 8d, up: Kh, ask: early_surrender, moral: "Always split eights, they say. They never been to the Pier."}
  - {hand: Qd 7c, up: As, ask: early_surrender, moral: "Seventeen looks like a hand. Against an ace I haven't peeked at, it ain't."}
farewell: "I tell everybody I taught you all you know, which is mainly when to give up. Glad you didn't listen, kid."

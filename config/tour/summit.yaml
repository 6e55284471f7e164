format: 1
name: The Grand Aurora
town: The World Championship
order: 90
map: [525, 80]
picture: summit
tune: G4 G4 G4 C5:3 E5:3 D5 C5 D5 G5:4 - A5 A5 A5 G5:2 E5 C5 F5:2 D5:2 C5 G5 C6:5
beat: 135
arrival:
  - The dealer never peeks, so a blackjack takes doubles and splits too.
  - You may double only on 9 to 11, and split only once.
  - A stern game. Win its tournament, and you are champion of the world.
profile: european
changes: {name: No peek}
bets: [50, 500]
pit_boss: true
money: 1000
clean_rounds: 50
prize: 1000
rivals: {Duchess: champion, Abacus: counter, Tex: bold}
championship: true
puzzles:
  - {hand: As Ad, up: Ac, moral: "I have not looked. Should I hold a blackjack, I would collect twice. One hits."}
  - {hand: 6d 5c, up: Kh, moral: "Eleven, and yet no double. The second stake is not safe from my blackjack."}
  - {hand: 8c 8h, up: Ah, moral: "Sixteen is regrettable. Two stakes against an unexamined ace would be worse."}

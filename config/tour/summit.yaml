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
  - A stern game. Each star won here sends one of the finalists home.
profile: european
changes: {name: No peek}
bets: [50, 500]
pit_boss: true
fare: 2200
buy_in: 100
clean_rounds: 10
prize: 1000
rivals: {Duchess: champion, Abacus: counter, Tex: bold}
championship: true
challenges:
  - {name: The North Face, goal: chips, start: 500, target: 725, bets: [50, 500], hands: 5, medals: [50, 0],
     fee: 150, prize: 600, says: "Five hands. Recall that I do not look for my blackjack until your doubles are on the table."}
  - {name: Precision, goal: twenty_ones, target: 1, hands: 5, medals: [3, 1],
     fee: 150, prize: 600, says: "Twenty-one. I do not peek, so not even my blackjack stops you. Twenty is an error of five percent."}
  - {name: The Old Guard, goal: duel, rival: Duchess, bets: [50, 600], hands: 5, medals: [150, 50],
     fee: 150, prize: 600, says: "The Duchess has held this table since 1961, and has not once changed her bet."}
puzzles:
  - {hand: As Ad, up: Ac, moral: "I have not looked. Should I hold a blackjack, I would collect twice. One hits."}
  - {hand: 6d 5c, up: Kh, moral: "Eleven, and yet no double. The second stake is not safe from my blackjack."}
  - {hand: 8c 8h, up: Ah, moral: "Sixteen is regrettable. Two stakes against an unexamined ace would be worse."}
  - {hand: As 7c, up: 6h, moral: "You would like to double. It is not permitted. Then eighteen is quite sufficient."}
  - {hand: Ad 6s, up: 5c, moral: "With no double to be had, a soft seventeen takes a card. It cannot be hurt."}
  - {hand: Ah 7d, up: 4s, moral: "Elsewhere, a double. Here one stands, and does not sulk."}

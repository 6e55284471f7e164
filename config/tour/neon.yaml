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
fare: 450
buy_in: 40
clean_rounds: 12
prize: 125
rivals: {Roxy: bold, Abacus: counter, Lou: hunch}
challenges:
  - {name: Twenty-One Gun, goal: twenty_ones, target: 2, hands: 9, medals: [6, 4],
     fee: 30, prize: 125, says: "Only twenty-one counts! Who cares who wins? Hit that twenty, honey."}
  - {name: Battle of the Bands, goal: duel, rival: Roxy, bets: [10, 50], hands: 5, medals: [30, 10],
     fee: 30, prize: 125, says: "Roxy turns it up a notch for every win. Surrender is your friend when you are just ahead."}
  - {name: Showtime, goal: unbeaten, target: 1, hands: 7, medals: [4, 2],
     fee: 30, prize: 125, says: "One flop closes the show, but a surrender is no flop. So like, wait for a hand with star quality."}
puzzles:
  - {hand: 6h 5s, up: Ad, moral: "I have to hit a soft 17, so my ace busts more than you think. Double, honey."}
  - {hand: As 8d, up: 6c, moral: "Doubling a nineteen! Totally right, when I must hit a soft 17."}
  - {hand: Td 6s, up: Kc, moral: "Sixteen against a ten is so over. Take half back and leave."}
  - {hand: 9c 7d, up: Ah, moral: "Sixteen against my ace? Surrender. Some relationships cannot be saved."}
  - {hand: Tc 3d, up: 2h, gone: Ks Kd Qc Qh Js Jd Th, moral: "All the big stars have left the building. Your thirteen can take a card."}
  - {hand: Ts Th, up: 6d, gone: 2c 3s 3d 4h 4d 5s 5c 5h 6c 2h 4s, moral: "Split tens! With that many small cards gone, it is totally allowed."}
farewell: "Oh my gosh! They put your name up in lights! Some of the letters are out, but we totally know who it is."

# A stop of the tour. docs/tour.md explains every key.
format: 1
name: Aunt Vi's Kitchen
town: Prairie Falls
order: 10
map: [185, 125]
picture: kitchen
tune: C5 E5 G5:2 E5 G5 A5:2 G5 E5 C5:2 D5 E5 D5:2 G4:2 C5:4
beat: 150
arrival:
  - One deck, a little sticky, and a blackjack pays 3 to 2.
  - In so few cards each one matters, so you double and split more.
  - Played well, it even favors you a little. Aunt Vi knows.
profile: downtown
changes:
  name: One deck
  dealer: {soft_stand: 17}
  shoe: {decks: 1}
bets: [2, 20]
buy_in: 10
clean_rounds: 10
prize: 25
rivals: {Pearl: steady, Skipper: hunch}
challenges:
  - {name: Egg Money, goal: chips, start: 50, target: 75, bets: [5, 50], hands: 8, medals: [5, 0],
     fee: 5, prize: 25, says: "Bet what you need, dear, and not a cent more. Little bets never get there, and big ones overshoot."}
  - {name: Second Helpings, goal: doubles, target: 3, hands: 9, medals: [7, 5],
     fee: 5, prize: 25, says: "Only a double that wins counts. A plain win is just a plain win, so be greedy for once."}
  - {name: Pearl from Next Door, goal: duel, rival: Pearl, bets: [5, 25], hands: 5, medals: [15, 5],
     fee: 5, prize: 25, says: "Pearl never changes her bet. Get one nose ahead of her, and then sit very still."}
puzzles:
  - {hand: 5h 3c, up: 6s, moral: "From one deck, even an 8 is worth doubling against a 6. Have some pie."}
  - {hand: 6d 6c, up: 7h, moral: "Two sixes gone from one deck leaves me fewer ways to draw out. Split them, dear."}
  - {hand: 7s 2d, up: 2c, moral: "Three small cards are out of the deck already, so what is left is big. Double."}
  - {hand: 6s 5d, up: Ah, moral: "Your two cards are two that I cannot have. From one deck, eleven doubles against anything."}
  - {hand: Th 6c, up: Td, gone: 2c 3d 4h 5s 5d 6h, moral: "All the little ones that could save you have been eaten. Stand, and hope."}
  - {hand: Td 3c, up: 3h, gone: Ks Kd Qc Qh Js, moral: "Five pictures gone. I will not bust so often, and neither will you. Hit."}
  - {hand: Ts Th, up: 6d, gone: 2c 3s 4h 4d 5s 5c, moral: "Never split tens, unless the deck is as rich as my gravy."}
farewell: "I told the whole street. Now come home, the pie is getting cold, and you still owe me forty cents from Easter."

format: 1
name: The Twin Lanterns
town: Port Jade
order: 80
map: [565, 255]
picture: harbor
tune: D5:2 E5 G5 A5:3 G5 E5 D5 B4:2 A4 B4 D5:2 - A5 B5 D6:2 B5 A5 G5:4
beat: 160
arrival:
  - You play two hands, and may swap their second cards.
  - A blackjack pays even money, and a dealer's 22 is a push.
  - Switch well, and it costs little more than the usual game.
profile: switch
changes:
  shoe: {continuous: true}
bets: [25, 250]
fare: 1800
buy_in: 130
clean_rounds: 10
prize: 400
rivals: {Abacus: counter, Duchess: steady, Tex: bold, Lou: hunch}
challenges:
  - {name: The Quiet Match, goal: duel, rival: Pearl, bets: [25, 100], hands: 5, medals: [75, 25],
     fee: 100, prize: 400, says: "One hand each, and no exchanges. Mrs. Pearl came by coach, and has not raised her bet or her voice."}
  - {name: Less Is More, goal: chips, start: 250, target: 325, bets: [25, 250], hands: 5, medals: [25, 0],
     fee: 100, prize: 400, says: "One hand, and the house keeps its 22. Each hand costs you here, so buy few."}
  - {name: The Tea Trade, goal: twenty_ones, switch: true, target: 3, hands: 6, medals: [4, 3],
     fee: 100, prize: 400, says: "Two hands, and only 21 counts. Trade for an eleven or an ace, and never for a handsome twenty."}
puzzles:
  - {hand: Kd 6s, other: 5h Qc, up: 9c, ask: switch, moral: "Two poor hands become twenty and eleven. Nothing was added. Only moved."}
  - {hand: 9h 9s, other: Tc Jd, up: 2d, moral: "My two often ends at 22, and pays you nothing. Keep your eighteen."}
  - {hand: 6c 3h, other: Qs 9d, up: 3s, moral: "When my 22 is no loss, my small cards are not so small. Only hit."}
  - {hand: Ac 5d, other: 6s Kh, up: 7c, ask: switch, moral: "Twenty-one and eleven were on the table all along."}
  - {hand: 8d 8c, other: Ks 9h, up: Th, moral: "Eights are split where the dealer can bust. Here, less so. Draw."}
  - {hand: Ah 7s, other: Kd Qc, up: 3c, moral: "A double needs my bust, and I keep the best one for myself. Stand."}
farewell: "You were dealt one life and exchanged it for a better. That is the whole of the game. Both lanterns are lit."

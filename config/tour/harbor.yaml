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
money: 600
clean_rounds: 45
prize: 400
rivals: {Abacus: counter, Duchess: steady, Tex: bold, Lou: hunch}
puzzles:
  - {hand: Kd 6s, other: 5h Qc, up: 9c, ask: switch, moral: "Two poor hands become twenty and eleven. Nothing was added. Only moved."}
  - {hand: 9h 9s, other: Tc Jd, up: 2d, moral: "My two often ends at 22, and pays you nothing. Keep your eighteen."}
  - {hand: 6c 3h, other: Qs 9d, up: 3s, moral: "When my 22 is no loss, my small cards are not so small. Only hit."}
farewell: "You were dealt one life and exchanged it for a better. That is the whole of the game. Both lanterns are lit."

# The levels. Each has the handicaps of those before it too.
# docs/arcade.md explains every key, and `winjack check` reads this file.
levels:
  tourist:
    name: Tourist
    text: The tower as it was built.
  regular:
    name: Regular
    text: Targets are a quarter higher.
    rules: {target: 25}
  hustler:
    name: Hustler
    text: Everything in the shop costs $1 more.
    rules: {prices: 1}
  shark:
    name: Shark
    text: Every table gives you one marker fewer.
    rules: {markers: -1}
  high-roller:
    name: High Roller
    text: Clearing a table pays $1 less.
    rules: {prize: -1}
  legend:
    name: Legend
    text: You have one life fewer.
    rules: {lives: -1}

format: 1
name: Double Exposure II
description: The 1988 game, but the hole card shows under a ten-value

dealer:
  hole_card_exceptions: [T, J, Q, K]

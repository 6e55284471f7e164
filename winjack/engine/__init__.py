"""The rules of play: cards, the shoe, money and the table, with no screen and no files."""

"""Steps that the arcade's tests share."""

from pygame import MOUSEMOTION

from winjack.engine.cards import parse_cards
from winjack.modes.arcade.run import Phase
from winjack.modes.arcade.shop import Offer
from winjack.ui.features.arcade.painter import Painter
from winjack.ui.shell.commands import PlayArcade

PLAY_KEYS = {"hit": "h", "stand": "s", "double": "d", "split": "p"}
WINNING_20 = "Th 9d Ks 8c"  # The cards are dealt to the player, the hole, the player and the up card.


class Player:
    """A driver at the start of run number 1, holding some items."""

    def __init__(self, driver, *items, table=0, number=1):
        self.driver = driver
        driver.app.do(PlayArcade(number))
        self.guide = driver.app.screen.guide
        self.arcade, self.run = self.guide.arcade, self.guide.arcade.run
        self.run.table = self.run.cleared = table
        for name in items:
            self.run.take(self.run.item(name))
        self.run._set_table()
        self.guide.show_run()
        driver.settle()

    @property
    def screen(self):
        return type(self.driver.app.screen).__name__

    def stack(self, cards):
        """Every deal begins with these cards, until the run is loaded again."""
        shuffled = type(self.run)._shuffled
        self.run._shuffled = lambda: (*parse_cards(cards), *shuffled(self.run))

    def deal(self, cards):
        self.stack(cards)
        self.driver.press("Enter")

    def shop(self, *offers, cash=50):
        self.run.phase, self.run.cash = Phase.SHOP, cash
        self.run.offers = [Offer(name, 5) for name in offers]
        self.guide.show_run()
        self.driver.wait(2)

    def point_at(self, box):
        app = self.driver.app
        place = painter_of(app).rect(*box).center
        self.driver.post(MOUSEMOTION, pos=self.driver.window_pos(place))
        self.driver.frames(2)
        return place

    def make(self, move):
        """Make a bot's move with the keys that a person would press."""
        driver, run, made = self.driver, self.run, len(self.run.moves)
        if move.kind == "play":
            driver.press(PLAY_KEYS[move.detail])
        elif move.kind in ("go_on", "reroll", "trick"):
            driver.press({"go_on": "Enter", "reroll": "r", "trick": str(move.index + 1)}[move.kind])
        else:
            wanted = ({"buy": "offer", "sell_charm": "charm", "sell_trick": "trick"}[move.kind], move.index)
            for _ in range(20):
                if driver.app.screen.pointer.key != wanted:
                    driver.tap("Right")
            driver.press("b" if move.kind == "buy" else "s")
            if driver.dialog:
                for _ in range(10):
                    if driver.dialog.ranks.chosen != move.detail:
                        driver.tap("Right")
                driver.press("Enter")
        assert run.moves[made] == str(move)


def painter_of(app):
    return Painter(app.canvas, app.area)


def check_whole(driver):
    """The frame is within its palette, and no words are cut short or run off the window."""
    driver.app.redraw()
    driver.frames()
    driver.check_picture()
    canvas = driver.app.canvas
    assert [text for text in driver.texts if text.endswith("…")] == []
    assert [text for text, place in canvas.written if not canvas.surface.get_rect().contains(place)] == []

"""What makes an occasion of a round, outside Strict 1988: the dealer's remarks, and the celebrations."""

from collections.abc import Container

from winjack.match.match import Match
from winjack.match.view import Scene
from winjack.modes.cast import Occasion
from winjack.ui.parts.cheer import Cheer, Party
from winjack.ui.parts.dealer import Banter, draw_bubble, occasion_of
from winjack.ui.parts.room import Wall
from winjack.ui.platform.sound import SoundName
from winjack.ui.shell.host import Host, Plugin

_STREAK = 4
_TUNES: dict[Cheer, SoundName] = {Cheer.BIG: "big", Cheer.RECORD: "record"}


def is_big(game: Match, net: int) -> bool:
    """Three times the bet, or a tenth of what the player had; on credit, of what a game starts with."""
    assert game.round is not None
    bet = sum(game.round.bets[seat - 1] for seat in game.round.mine)
    fresh = sum(chip.units * chip.initial for chip in game.profile.chips.types)
    had = game.round.worth if game.kind.has_banks else fresh
    return net >= max(5 * game.profile.rules.house.min_bet_units, min(3 * bet, had // 10))


class Celebrations(Plugin):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.banter = Banter(host.clock)
        self.party: Party | None = None
        self._round: object = None  # the last one that was marked
        self._greeted: object = None

    def greet(self, game: Match) -> None:
        """A table has come on view."""
        self.party = None
        if self._greeted is not game and not (game.rounds or game.round) and game is self.host.game:
            self.banter.consider("welcome", game.number, 0)
        self._greeted = game

    def mark(self, game: Match, scene: Scene, mine: Container[int], net: int) -> None:
        """The result of a round has come on view, in which the player has won `net`."""
        if self._round is game.round or not (game.round and game.round.mine):
            return
        self._round, session = game.round, self.host.session
        occasion: Occasion = occasion_of(scene, mine) or "push"
        won = net * game.profile.chips.currency_units_per_chip_unit
        record = session.honors.broken_by(session.store, game, won) if game is session.game else ""
        cheer = Cheer.BLACKJACK if occasion == "blackjack" else Cheer.WIN if net > 0 else Cheer.NONE
        if record or is_big(game, net):
            cheer, occasion = (Cheer.RECORD, "record") if record else (Cheer.BIG, "big")
        elif cheer is Cheer.WIN and game.story.streak >= _STREAK:
            occasion = "streak"
        self.banter.consider(occasion, game.number, game.rounds)
        if self.host.settings.celebrations and cheer > Cheer.WIN:
            self.party = Party(cheer, game.resolved_profile.chips, f"New record: {record}!" * bool(record))
            if cheer in _TUNES:
                self.host.speaker.play(_TUNES[cheer])

    def _change_dealer(self) -> None:
        """Nobody finishes another's sentence, and away from home the player is greeted at every arrival."""
        if (dealer := self.host.screen.look.dealer) != self.banter.dealer:
            self.banter.dealer = dealer
            self.banter.hush()
            if dealer != "house":
                self.banter.consider("welcome", self.host.game.number, self.host.game.rounds)

    def skip(self) -> None:
        if self.party and self.party.going:
            self.party.stop()
            self.host.speaker.hush()

    def advance(self) -> bool:
        """One tick, while its table is on view. True if that must be drawn again."""
        self._change_dealer()
        going = bool(self.party and self.party.going)
        if self.party and going:
            self.party.ticks += 1
        return self.banter.changed() or going

    def draw_over(self, wall: Wall, spring: tuple[int, int]) -> None:
        self._change_dealer()
        if remark := self.banter.remark:
            draw_bubble(wall, remark)
        if self.party:
            self.party.draw(wall.canvas, wall.area, spring)

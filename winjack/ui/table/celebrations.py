"""The dealer's remarks and the celebrations of a good round. Strict 1988 has neither."""

from collections.abc import Callable
from typing import Any

from winjack.engine import events as ev
from winjack.match.match import Match
from winjack.modes.cast import Occasion
from winjack.modes.mode import Mode
from winjack.ui.parts.animation import Animator
from winjack.ui.parts.celebration import Celebration, CelebrationLevel
from winjack.ui.parts.dealer import DealerRemarks, draw_bubble, occasion_of
from winjack.ui.parts.note import Note, draw_explanation
from winjack.ui.parts.room import Wall
from winjack.ui.platform.sound import SoundName
from winjack.ui.shell.host import Host, Plugin

_STREAK_WORTH_A_REMARK = 4
_TUNES: dict[CelebrationLevel, SoundName] = {CelebrationLevel.BIG: "big", CelebrationLevel.RECORD: "record"}


def is_big(match: Match, net: int) -> bool:
    """A big win is three times the bet, or a tenth of what the player had, and at least five minimum bets.

    On credit the player has nothing, so the chips that a game starts with stand in for that.
    """
    assert match.round is not None
    bet = sum(match.round.bets[seat - 1] for seat in match.round.mine)
    fresh = sum(chip.units * chip.initial for chip in match.profile.chips.types)
    had = match.round.worth if match.kind.has_banks else fresh
    return net >= max(5 * match.profile.rules.house.min_bet_units, min(3 * bet, had // 10))


class Celebrations(Plugin):
    """It outlasts the table's screen, so that the dealer does not repeat herself after a change of rules."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.dealer_remarks = DealerRemarks(host.clock)
        self.celebration: Celebration | None = None
        self.coach_note: Callable[[], Note | None] = lambda: (
            None
        )  # The coach sets this, to have a mistake explained.
        self._celebrated_round: object = None
        self._greeted_match: object = None

    def begin(self, mode: Mode[Any]) -> None:
        """A table has come on view. A result that is already lying on it is old news."""
        match, self.celebration = mode.match, None
        self.dealer_remarks.choose = mode.unsaid
        is_new_game = match is not self._greeted_match and not (match.rounds or match.round)
        if is_new_game and mode is self.host.session.free_play:
            self.dealer_remarks.maybe_remark("welcome", match.number, 0)
        self._greeted_match = match
        if match.settled:
            self._celebrated_round = match.round

    def follow(self, mode: Mode[Any], animator: Animator) -> None:
        """React to the step that has come on view."""
        match = mode.match
        if (
            animator.result_shown
            and match.round
            and match.round.mine
            and match.round is not self._celebrated_round
        ):
            self._celebrated_round = match.round
            self._celebrate(mode, animator)
        if isinstance(animator.current, ev.Shuffled) and match.rounds and not mode.plays_itself:
            self.dealer_remarks.maybe_remark("shuffle", match.number, match.rounds)

    def _celebrate(self, mode: Mode[Any], animator: Animator) -> None:
        match, scene, record = mode.match, animator.scene, mode.record_broken
        net = sum(scene.seats[seat].gain for seat in animator.mine)
        occasion: Occasion = occasion_of(scene, animator.mine) or "push"
        cheer = (
            CelebrationLevel.BLACKJACK
            if occasion == "blackjack"
            else CelebrationLevel.WIN
            if net > 0
            else CelebrationLevel.NONE
        )
        if record:
            cheer, occasion = CelebrationLevel.RECORD, "record"
        elif is_big(match, net):
            cheer, occasion = CelebrationLevel.BIG, "big"
        elif cheer is CelebrationLevel.WIN and match.history.streak >= _STREAK_WORTH_A_REMARK:
            occasion = "streak"
        self.dealer_remarks.maybe_remark(occasion, match.number, match.rounds)
        if self.host.settings.celebrations and cheer > CelebrationLevel.WIN:
            self.celebration = Celebration(
                cheer, match.resolved_profile.chips, f"New record: {record}!" if record else ""
            )
            if cheer in _TUNES:
                self.host.speaker.play(_TUNES[cheer])

    def _follow_dealer(self) -> None:
        """A new dealer does not finish the last one's sentence, and one at a stop greets the player."""
        if (dealer := self.host.screen.look.dealer) != self.dealer_remarks.dealer:
            self.dealer_remarks.dealer = dealer
            self.dealer_remarks.hush()
            if dealer != "house":
                self.dealer_remarks.maybe_remark("welcome", self.host.game.number, self.host.game.rounds)

    def skip(self) -> None:
        if self.celebration and self.celebration.going:
            self.celebration.stop()
            self.host.speaker.hush()

    def advance(self) -> bool:
        """Take one tick while a table is on view, and return whether it must be drawn again."""
        self._follow_dealer()
        going = bool(self.celebration and self.celebration.going)
        if self.celebration and going:
            self.celebration.ticks += 1
        return self.dealer_remarks.changed() or going

    def draw_over(self, wall: Wall, fountain: tuple[int, int], explanation: Note | None = None) -> None:
        """`fountain` is where a big win's chips fly up from. An `explanation` silences any remark."""
        self._follow_dealer()
        if explanation := self.coach_note() or explanation:
            draw_explanation(wall, explanation)
        elif remark := self.dealer_remarks.remark:
            draw_bubble(wall, remark)
        if self.celebration:
            self.celebration.draw(wall.canvas, wall.area, fountain)

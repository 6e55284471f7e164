"""A new badge, shown for a moment where it hides least. It holds nothing up."""

from pygame import Rect

from winjack.modes.badges import Badge
from winjack.ui.graphics import BLACK, WHITE, Canvas, art
from winjack.ui.shell.host import Plugin

_SECONDS = 4.0
PARTS = {"felt": "felt", "back": "card back"}


class Toast(Plugin):
    badge: Badge | None = None
    _until = 0.0

    @property
    def _hidden(self) -> bool:
        host = self.host
        in_1988 = host.settings.strict and host.game is host.session.game
        return host.covered or in_1988 or not host.screen.shows_badges

    def tick(self) -> bool:
        host, before = self.host, self.badge
        if self._hidden:
            self._until = max(self._until, host.clock() + _SECONDS / 2)
            return False
        if self.badge and host.clock() < self._until:
            return False
        # It must not tell of cards that are still on their way.
        fresh = host.session.badges.unannounced
        self.badge = fresh.pop(0) if fresh and not host.screen.busy else None
        self._until = host.clock() + _SECONDS
        if badge := self.badge:
            unlocks = f" It unlocks a {PARTS[badge.unlocks[0]]}." if badge.unlocks else ""
            host.narrator.say(f"New badge: {badge.name}.{unlocks}")
        return self.badge is not before

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if not (badge := self.badge) or self._hidden:
            return
        medal, pitch = art.badge(canvas.mode, badge.icon, True), canvas.small.height + canvas.down(1)
        lines = [
            "New badge!",
            badge.name,
            *([f"Unlocks a {PARTS[badge.unlocks[0]]}"] if badge.unlocks else ()),
        ]
        width = medal.width + 18 + max(map(len, lines)) * canvas.small.width
        card = Rect(
            area.x + 6, area.y + canvas.down(100), width, max(medal.height, 3 * pitch) + canvas.down(12)
        )
        if not self.host.screen.badge_at_left:
            card.topright = area.right - 6, area.y + canvas.down(6)
        canvas.box(card, BLACK, WHITE)
        canvas.outline(card.inflate(-4, -2 - 2 * (canvas.aspect < 2)), canvas.theme.lettering)
        canvas.blit(medal, medal.get_rect(midleft=(card.x + 6, card.centery)))
        line = Rect(card.x + medal.width + 11, card.centery - len(lines) * pitch // 2, card.w, pitch)
        for number, words in enumerate(lines):
            canvas.text(words, line, WHITE if number == 1 else canvas.theme.lettering, small=True)
            line.y += pitch

"""The picture of the classic table under Strict 1988."""

import pygame
from pygame import Rect

from winjack.engine import Profile
from winjack.engine import events as ev
from winjack.engine.money import Banks
from winjack.match.currency import money_for
from winjack.match.view import SeenHand
from winjack.ui.graphics import BLACK, WHITE, Canvas, Grid, art
from winjack.ui.parts import felt
from winjack.ui.parts.animation import Animator, between, ease
from winjack.ui.parts.cards import Fan, draw_shuffle_or_burn
from winjack.ui.parts.chips import BankLayout, draw_pile
from winjack.ui.parts.prompt import prompt_line
from winjack.ui.toolkit import draw_radio


class StrictView:
    """Draws the table of WinJack 1.1, on a grid of 80 by 21 cells above the prompt line."""

    def __init__(self, canvas: Canvas, area: Rect) -> None:
        self.canvas = canvas
        self.area = area
        self.prompt = prompt_line(canvas, area)
        self.grid = grid = Grid(area.topleft, (area.w / 80, (area.h - self.prompt.h) / 21))
        self.tray = art.discard_tray(canvas.mode, 0).get_rect(topleft=grid.point(1.5, 0.4))
        self.shoe = art.shoe(canvas.mode, 1).get_rect(topright=grid.point(78.5, 0.4))
        height = art.card_size(canvas.mode)[1]
        self.dealer = Rect(grid.point(16.5, 0.3), (grid.rect((0, 0, 47, 0)).w, height))
        # This is below the dealer's total too.
        self.below_dealer = self.dealer.bottom + canvas.down(3) + canvas.font.height
        self.hand = Rect(grid.point(20, 12.9), (grid.rect((0, 0, 34, 0)).w, height))
        self.lettering = grid.rect((18, 6.75 if canvas.aspect > 2 else 7, 35, 3))
        self.lettering.centerx = self.middle = grid.point(37.5, 0)[0]
        self.table_bet = grid.rect((0, 10.6, 15, 2.1))
        self.table_bet.centerx = self.middle
        self.player_bet = BankLayout(canvas, grid.rect((55, 8.3, 24.5, 6.2)))
        self.bankroll = BankLayout(canvas, grid.rect((55, 14.6, 24.5, 6.2)))
        self.notice = Rect(grid.point(56, 7.2), (grid.rect((0, 0, 13, 0)).w, canvas.font.height + 4))

    def hand_rows(self, hands: int) -> list[Rect]:
        """The rows of the Hand Manager, the box that lists split hands. The list grows upwards."""
        height = self.canvas.font.height + 1
        box = self.grid.rect((1.2, 0, 18, 18.7))
        return [Rect(box.x, box.bottom - (hands - row) * height, box.w, height) for row in range(hands)]

    def draw(self, animator: Animator, profile: Profile, shown: int) -> None:
        """Draw everything but the cards, chips and buttons. `shown` is the number of the hand on view."""
        canvas, scene = self.canvas, animator.scene
        canvas.fill(self.area, canvas.theme.felt)
        settled = scene.seats and scene.seats[0].hands[shown].result
        if not settled or isinstance(animator.current, ev.Cleared):
            felt.draw_lettering(canvas, self.lettering, profile.rules)
        pygame.draw.ellipse(canvas.surface, canvas.theme.lettering, self.table_bet, 1)
        canvas.blit(art.discard_tray(canvas.mode, scene.tray_fullness), self.tray)
        canvas.blit(art.shoe(canvas.mode, scene.shoe_fullness), self.shoe)
        if scene.seats and not isinstance(animator.current, ev.Cleared):
            self._draw_manager(scene.seats[0].hands, shown, profile)
            self._draw_totals(animator, profile, shown)
            self._draw_result(animator, profile, shown)

    def draw_motion(self, animator: Animator, share: float, profile: Profile, shown: int) -> None:
        """Draw the cards and the chips on the felt, which pass over everything else."""
        canvas, scene, step = self.canvas, animator.scene, animator.current
        ends = self.shoe.topleft, self.tray.topleft
        self._draw_bet(animator, share, profile, shown)
        draw_shuffle_or_burn(canvas, step, share, *ends)
        mine = step if isinstance(step, ev.CardDealt | ev.Cleared) else None
        dealers = None if isinstance(step, ev.CardDealt) else step
        Fan(canvas, self.dealer, self.middle, "large", 52).draw(scene.dealer, dealers, share, *ends)
        if scene.seats:
            cards = scene.seats[0].hands[shown].cards
            Fan(canvas, self.hand, self.middle, "large", 52).draw(cards, mine, share, *ends)

    def draw_banks(self, banks: Banks, profile: Profile) -> None:
        for layout, name, bank in (
            (self.player_bet, "Player Bet", banks.player_bet),
            (self.bankroll, "Bankroll", banks.bankroll),
        ):
            ground = self.canvas.theme.felt
            layout.draw(self.canvas, name, bank, profile.chips, ground=ground, labels=False)

    def _letters(self, rect: Rect) -> int:
        """How many letters of the small font fit across a rectangle."""
        return rect.w // self.canvas.small.width

    def draw_notice(self, profile: Profile, chip: int) -> None:
        """Draw the notice that says which chip is chosen."""
        line, money = self.notice.inflate(-4, 0), money_for(profile.chips)
        worth = felt.amount_text(money, profile.chips.units[chip], self._letters(line) - len(" chip"))
        self.canvas.box(self.notice, self.canvas.theme.note)
        self.canvas.fit(f"{worth} chip", line, align="center")

    def _draw_totals(self, animator: Animator, profile: Profile, shown: int) -> None:
        scene, rules = animator.scene, profile.rules
        for cards, room, wanted in (
            (scene.dealer_shows, self.dealer, rules.dealer.show_count),
            (scene.seats[0].hands[shown].cards, self.hand, rules.player.show_count),
        ):
            if cards and wanted:
                line = Rect(self.middle - 50, room.bottom + self.canvas.down(3), 100, self.canvas.font.height)
                self.canvas.text(felt.total_text(cards), line, WHITE, "center")

    def _draw_manager(self, hands: list[SeenHand], shown: int, profile: Profile) -> None:
        canvas, money, rows = self.canvas, money_for(profile.chips), self.hand_rows(len(hands))
        heading = rows[0].move(0, -rows[0].h - 2)
        box = heading.union(rows[-1]).inflate(6, 4)
        canvas.box(box)
        canvas.fill(Rect(box.x + 1, box.y + 1, box.w - 2, heading.h + 1), canvas.theme.menu)
        canvas.line((box.x, heading.bottom), (box.right - 1, heading.bottom))
        canvas.text("Hands", heading.move(0, -1), align="center")
        for number, (hand, row) in enumerate(zip(hands, rows, strict=True)):
            draw_radio(canvas, row, number == shown)
            points = hand.total.points
            state = str(points) if profile.rules.player.show_count and hand.cards else ""
            units, mark = hand.wager, ""
            if hand.result:
                state = felt.SHORT_OUTCOMES.get(hand.result.outcome, "Lost")
                units, mark = hand.result.gain, "*" * hand.result.rounded
            line = Rect(row.x + 17, row.y, row.w - 17, row.h)
            words = f"{number + 1:>{len(str(len(hands)))}}: {'Bust' if points > 21 else state}"
            room = self._letters(line) - len(words + mark) - 1
            amount = felt.amount_text(money, units, room, signed=bool(hand.result)) + mark
            small = (len(words) + len(amount) + 1) * canvas.font.width > line.w
            used = canvas.text(amount, line, align="right", small=small)
            canvas.text(words, Rect(line.topleft, (line.w - used.w, line.h)), small=small)

    def _draw_bet(self, animator: Animator, share: float, profile: Profile, shown: int) -> None:
        canvas, scene, step, chips = self.canvas, animator.scene, animator.current, profile.chips
        money, spot = money_for(chips), self.table_bet
        foot, tallest = (spot.centerx, spot.centery + spot.h // 5), spot.h * 3 // 5
        bank, dealer = (self.player_bet.rect.centerx, self.player_bet.line), (self.middle, self.area.y)
        if isinstance(step, ev.BetsPlaced):
            draw_pile(canvas, between(bank, foot, ease(share)), chips, step.bets[0], tallest)
        elif isinstance(step, ev.RoundSettled):
            staked = sum(hand.wager for hand in scene.seats[0].hands) + scene.seats[0].insurance
            for start, end, amount in (
                (foot, bank, staked + min(0, step.net)),
                (dealer, bank, step.net),
                (foot, dealer, -step.net),
            ):
                draw_pile(canvas, between(start, end, share * share), chips, max(0, amount), tallest)
        elif scene.seats and scene.net is None:
            seat = scene.seats[0]
            draw_pile(canvas, foot, chips, seat.hands[shown].wager, tallest)
            beside = Rect(spot.right + 6, spot.y, self.player_bet.rect.x - spot.right - 6, spot.h)
            canvas.fit(felt.amount_text(money, seat.hands[shown].wager, self._letters(beside)), beside, WHITE)
            if seat.insurance:
                line = Rect(self.hand.x, spot.centery - canvas.small.height, spot.x - self.hand.x - 4, 0)
                line.h = canvas.small.height
                lost = seat.insurance_result and seat.insurance_result.gain < 0
                stake = felt.amount_text(money, seat.insurance, self._letters(line))
                for words in ("Insurance", "lost" if lost else stake):
                    canvas.text(words, line, WHITE, "right", small=True)
                    line.y += line.h + 1

    def _draw_result(self, animator: Animator, profile: Profile, shown: int) -> None:
        canvas, scene, money = self.canvas, animator.scene, money_for(profile.chips)
        seat = scene.seats[0]
        hand = seat.hands[shown]
        if not hand.result:
            return
        dealer_bust = SeenHand(0, scene.dealer_shows).total.points > 21
        outcome = felt.outcome_text(hand.result, hand.total.points > 21, dealer_bust)
        which = f"Hand {shown + 1}: " * (len(seat.hands) > 1)
        lines = [(f"{which}{outcome}  {felt.gain_text(money, hand.result)}", hand.result.gain)]
        if insurance := seat.insurance_result:
            lines.append((f"Insurance  {felt.gain_text(money, insurance)}", insurance.gain))
        if scene.net is not None and (which or insurance or scene.net != hand.result.gain):
            lines.append((f"This round  {money.text(scene.net, signed=True)}", scene.net))
        height = canvas.font.height + 1
        longest = max(len(text) for text, _ in lines) * canvas.small.width + 8
        plate = Rect(0, 0, max(self.lettering.w - 4, longest), len(lines) * height + 2 * canvas.down(9))
        plate.center = self.lettering.center
        plate.top = max(plate.top, self.below_dealer)
        canvas.rounded(plate, WHITE, BLACK, 2)
        line = Rect(plate.x + 4, plate.y + canvas.down(9), plate.w - 8, height)
        for text, gain in lines:
            ink = canvas.theme.good if gain > 0 else canvas.theme.bad if gain else BLACK
            canvas.fit(text, line, ink, "center")
            line.y += height

"""The arcade's table: where the cards lie, and how a hand is shown to score."""

from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction

from pygame import Rect

from winjack.analysis.arcade.scores import HandScore, Step
from winjack.engine import Card
from winjack.engine import events as ev
from winjack.modes.arcade.mode import Arcade
from winjack.modes.arcade.run import Run
from winjack.modes.look import Look, face_of
from winjack.ui.actions import Action
from winjack.ui.features.arcade import scoring, sounds, spoken
from winjack.ui.features.arcade.controls import BUTTON_HEIGHT, BUTTONS_TOP, Buttons, Pointer, draw_explanation
from winjack.ui.features.arcade.dashboard import (
    LEFT,
    RIGHT,
    STAGE,
    Dashboard,
    deck_rank,
    draw_label,
    draw_tile,
    look_of,
    rank_name,
    score_text,
)
from winjack.ui.features.arcade.painter import Painter
from winjack.ui.features.arcade.scoring import DISPLAY, Counting, Totaling
from winjack.ui.graphics import BLACK, WHITE, Box, Canvas, art
from winjack.ui.parts import animation, felt, flashing, room
from winjack.ui.parts.animation import Pause, ease
from winjack.ui.parts.cards import Fan, index_width, picture, size_that_fits
from winjack.ui.parts.celebration import Celebration, CelebrationLevel
from winjack.ui.parts.name_plate import draw_name_plate, name_plate_size
from winjack.ui.parts.prompt import draw_prompt
from winjack.ui.platform.inputs import Mouse
from winjack.ui.table.layouts.classic.common import OneSeatLayout
from winjack.ui.table.layouts.classic.hands import spread
from winjack.ui.table.parts import Spoken
from winjack.ui.table.screen import TableScreen

# The deck is shuffled for every hand, which would be tedious to watch. The result is the run's to tell,
# since a charm may overrule the engine.
_NOT_SHOWN = (ev.Shuffled, ev.Burnt, ev.DividerOut, ev.RoundSettled)
_SUSPENSE_TICKS = 18
_JOLTS = (7, -3)  # A shake moves the table so many pixels aside, for a beat each.
_SHAKE_TICKS = len(_JOLTS) * flashing.BEAT_TICKS
# No button ever lies where another one was, so a click too many finds nothing.
_BUTTON_PLACES = {
    "hint": (LEFT, 54),
    "split": (LEFT + 62, 66),
    "double": (LEFT + 133, 72),
    "hit": (LEFT + 210, 70),
    "stand": (LEFT + 285, 70),
    "go_on": (LEFT + 364, 84),
}


class ArcadeLayout(OneSeatLayout):
    dealer_talks = False
    pace_factor = 0.6  # A run has well over a hundred hands.

    def __init__(self, table: TableScreen, arcade: Arcade, run: Run) -> None:
        super().__init__(table)
        self.host, self.speaker, self.run = table.host, table.host.speaker, run
        user = self.host.session.store.user
        self.player = face_of(user), user.name
        self.dashboard = Dashboard(arcade, run)
        self.pointer = Pointer(self.dashboard.spots)
        self.buttons = self._buttons = Buttons(self.choose, lambda: self.offered())
        self.offered: Callable[[], list[Action]] = list  # The presenter says which buttons there are.
        self.lit_button = "go_on"
        self.tip = ""  # It lies over the rack, which is empty when tips are given.
        self.banner = ""  # It stands in the place of the buttons.
        self._preview: HandScore | None = None
        self._heard: object = None  # The step whose note was last played.
        self._result_heard = True
        self._shake = 0
        self._fountain: Celebration | None = None

    @property
    def my_seats(self) -> range:
        return range(0)

    @property
    def look(self) -> Look:
        return look_of(self.run)

    def choose(self, action: Action) -> None:
        if action.disabled:
            self.table.show_error(action.disabled)
        else:
            action.handler()

    # Following the run

    def steps(self, events: list[ev.Event]) -> Iterable[animation.Step]:
        if any(isinstance(event, ev.Cleared) for event in events):
            self._preview, self._shake, self._fountain = None, 0, None
        shown = super().steps([event for event in events if not isinstance(event, _NOT_SHOWN)])
        if not self.table.mode.settled:
            self.dashboard.figures = self.dashboard.figures._replace(markers=self.run.markers_free)
            return shown
        self._result_heard, drawn = False, list[animation.Step]()
        for step in shown:
            # The dealer's last cards decide the hand, so each is held back for a moment.
            decides = isinstance(step, ev.DealerDrew) and any(
                isinstance(each, ev.HoleTurned) for each in drawn
            )
            drawn += [Pause(_SUSPENSE_TICKS), step] if decides else [step]
        may_flash = flashing.allowed(self.host.canvas)
        return [*drawn, *scoring.scoring_steps(self.run.results, self.table.pace, may_flash)]

    @property
    def result_shown(self) -> bool:
        """Whether the cards have decided the round, although its score may still be counting."""
        animator = self.table.animator
        return self.table.mode.settled and (
            not animator.busy or isinstance(animator.current, Counting | Totaling)
        )

    @property
    def round_score(self) -> int:
        return sum(result.score for result in self.run.results)

    def before_move(self) -> None:
        self.pointer.clear()

    def on_rest(self) -> None:
        self.dashboard.refresh()
        self._preview = self.run.preview()
        self._sound_result()

    def tick(self) -> bool:
        step = self.table.animator.current
        if isinstance(step, Counting) and step is not self._heard:
            self._heard = step
            self.speaker.play_tune(sounds.scoring_note(step.number, scoring.multiplies(self._step_of(step))))
        elif isinstance(step, Totaling):
            self._sound_result()
        moving = self._shake > 0 or self._fountain is not None
        self._shake = max(0, self._shake - 1)
        if self._fountain:
            self._fountain.ticks += 1
            self._fountain = self._fountain if self._fountain.going else None
        return self.pointer.tick() or moving

    def _step_of(self, counting: Counting) -> Step:
        return self.run.results[counting.hand].steps[counting.number]

    def _sound_result(self) -> None:
        """A hand that scores half the target shakes the table, and one that scores all of it throws chips."""
        if self._result_heard:
            return
        self._result_heard, score, target = True, self.round_score, self.run.target
        outcomes = {result.result for result in self.run.results}
        if 2 * score >= target:
            self.speaker.play("big" if score >= target else "blackjack")
        else:
            self.speaker.play("win" if "win" in outcomes else "lose" if "loss" in outcomes else "chip")
        if self.host.settings.celebrations and flashing.allowed(self.host.canvas) and 2 * score >= target:
            self._shake = _SHAKE_TICKS
            if score >= target:
                self._fountain = Celebration(CelebrationLevel.BIG, self.table.shown_profile.chips)

    # Input

    def actions(self) -> Iterable[Action]:
        return self.pointer.actions()

    def mouse(self, mouse: Mouse) -> bool:
        self.pointer.mouse(Painter(self.host.canvas, self.host.area), mouse)
        return self.buttons.mouse(mouse)

    def takes_mouse_while_busy(self, mouse: Mouse) -> bool:
        return self.result_shown and any(button.under(mouse.pos) for button in self.buttons.widgets)

    # Drawing

    def draw(self, canvas: Canvas, area: Rect) -> None:
        table, painter = self.table, Painter(canvas, area)
        current = table.animator.current
        step = self._step_of(current) if isinstance(current, Counting) else None
        self._draw_dashboard(painter, step)
        canvas.rounded(painter.rect(*STAGE), canvas.felt.cloth, painter.colors.frame, thick=2)
        self._draw_display(painter)
        for number, trick in enumerate(self.run.active_tricks):
            draw_tile(
                painter, painter.rect(LEFT + 8 + 10 * number, 84 + 6 * number, 54, 57), self.run.item(trick)
            )
        self._draw_dealer(painter)
        self._draw_player(painter, covered=self._draw_hands(painter))
        self._draw_step_label(painter, step)
        if self.tip:
            note = painter.panel(painter.rect(LEFT, 2, RIGHT - LEFT, 70), WHITE, canvas.theme.note)
            painter.paragraph(self.tip, note, BLACK, "center")
        placed = ((action, _BUTTON_PLACES[action.id]) for action in self.offered())
        self._buttons.show(
            painter,
            [(action, Box(x, BUTTONS_TOP, w, BUTTON_HEIGHT)) for action, (x, w) in placed],
            self.lit_button,
        )
        painter.headline(
            self.banner, painter.rect(LEFT, BUTTONS_TOP, RIGHT - LEFT, BUTTON_HEIGHT), painter.colors.gold
        )
        if self._fountain:
            self._fountain.draw(canvas, painter.area, painter.rect(RIGHT - 90, 230, 0, 0).center)
        if self._shake:
            reach = _JOLTS[flashing.beat(canvas, _SHAKE_TICKS - self._shake)]
            with canvas.clip(painter.area):
                canvas.surface.scroll(reach, round(reach / 2 / canvas.aspect))
        words = table.note or table.prompt() if self.result_shown or not table.busy else ""
        draw_prompt(canvas, painter.prompt, words, table.urgent)

    def _draw_dashboard(self, painter: Painter, step: Step | None) -> None:
        dashboard, figures = self.dashboard, self.dashboard.figures
        lit: Hashable = self.pointer.key
        if step and flashing.allowed(painter.canvas):
            lit = {"charm": ("charm", step.index), "boss": "boss"}.get(step.source)
        mood: art.Mood = "calm"
        if self.result_shown:
            mood = (
                "amazed"
                if 2 * self.round_score >= self.run.target
                else "glad"
                if self.round_score
                else "sorry"
            )
        if isinstance(self.table.animator.current, Totaling):
            gained = (self.run.score - figures.score) * round(100 * ease(self.table.share)) // 100
            figures = figures._replace(score=figures.score + gained)
        dashboard.draw(painter, lit, mood, figures)

    def _draw_step_label(self, painter: Painter, step: Step | None) -> None:
        if step and step.source == "charm":
            x, y, width, height = self.dashboard.slot("charm", step.index)
            middle = painter.rect(x, y + height, width, 14).center
            draw_label(painter, scoring.step_text(step), middle, painter.colors.gold)

    def _draw_display(self, painter: Painter) -> None:
        current, results, colors = self.table.animator.current, self.run.results, painter.colors
        if isinstance(current, Counting):
            self._draw_counting(painter, current)
        elif (spot := self.pointer.spot) and not self.table.busy:
            draw_explanation(painter, DISPLAY, spot)
        elif not self.result_shown:
            hand = self._preview
            if hand:
                clears = hand.score >= self.run.target - self.dashboard.figures.score
                caption = "A win clears the table!" if clears else "If this hand wins"
                scoring.draw_product(
                    painter, caption, hand.chips, hand.mult, hand.stake, hand.score, bright=clears
                )
            else:
                scoring.draw_product(painter, "", 0, Fraction(1), 1, None)
        else:
            words = [scoring.verdict(result, self.table.scene, n) for n, result in enumerate(results)]
            first = results[0]
            if len(results) > 1:
                caption = "   ".join(f"Hand {n}: {each}" for n, each in enumerate(words, 1))
                scoring.draw_message(painter, caption, f"+{score_text(self.round_score, 24)}", colors.gold)
            elif first.score or first.result == "win":
                scoring.draw_product(
                    painter, words[0], first.chips, first.mult, first.stake, first.score, bright=True
                )
            else:
                spent = {0: "Your stake comes back", 1: "One marker spent"}.get(
                    first.spent, f"{first.spent} markers spent"
                )
                color = colors.ice if first.result == "push" else colors.pink
                scoring.draw_message(painter, spent, words[0].upper(), color)

    def _caption(self, step: Step) -> str:
        held = self.dashboard.figures.charms
        name = held[step.index][0].name if step.source == "charm" else step.source.title()
        return f"{name} {scoring.step_text(step)}"

    def _draw_counting(self, painter: Painter, counting: Counting) -> None:
        result, step = self.run.results[counting.hand], self._step_of(counting)
        before = result.steps[counting.number - 1].chips if counting.number else 0
        chips = before + (step.chips - before) * round(100 * min(1, 2 * self.table.share)) // 100
        if step.source == "card":
            caption = scoring.verdict(result, self.table.scene, counting.hand)
        else:
            caption = self._caption(step)
        if result.result != "win":
            scoring.draw_message(
                painter, caption, scoring.verdict(result, self.table.scene, counting.hand).upper(), WHITE
            )
            return
        score = int(chips * step.mult) * result.stake
        swells = "Chips" if step.chips != before else "Mult"
        swell = {swells: 6} if step.source != "card" and flashing.allowed(painter.canvas) else {}
        scoring.draw_product(
            painter, caption, chips, step.mult, result.stake, score, bright=True, swell=swell
        )

    def _deck_place(self, painter: Painter) -> Rect:
        size = art.card_size(painter.canvas.mode, "medium")
        return Rect((0, 0), size).move_to(topright=painter.rect(RIGHT - 12, 86, 0, 0).topleft)

    def _ends(self, painter: Painter) -> tuple[tuple[int, int], tuple[int, int]]:
        """Where the cards come from and where they go. Both are the deck, since it is shuffled every hand."""
        corner = self._deck_place(painter).move(-20, 0).topleft
        return corner, corner

    def _band(self, painter: Painter, top: float) -> Rect:
        band = painter.rect(LEFT + 6, top, RIGHT - LEFT - 12, 100)
        return band.inflate(0, art.card_size(painter.canvas.mode)[1] - band.h)

    def _draw_dealer(self, painter: Painter) -> None:
        canvas, table, run = painter.canvas, self.table, self.run
        scene, step, deck = table.scene, table.animator.current, self._deck_place(painter)
        for layer in (2, 1, 0):
            canvas.blit(picture(canvas, None, "medium"), deck.move(2 * layer, layer * canvas.down(2)))
        band = self._band(painter, 77).inflate(-150, 0)
        fan = Fan(canvas, band, band.centerx, size_that_fits(canvas, band.w, len(scene.dealer), "large"), 52)
        cards, peeking = list(scene.dealer), not table.busy and not table.mode.settled
        if cards and peeking and run.known_hole:
            cards[0] = run.known_hole
        if (seen := [card for card in cards if card]) and not isinstance(step, ev.Cleared):
            text = felt.total_text(seen)
            left = fan.place(0, len(cards) + ease(table.share) * isinstance(step, ev.DealerDrew))[0]
            room.draw_tag(canvas, text, (left - 10 - len(text) * canvas.font.width // 2, band.centery))
        fan.draw(cards, None if isinstance(step, ev.CardDealt) else step, table.share, *self._ends(painter))
        if peeking and run.known_next:
            pitch = index_width(canvas, "medium") + 2
            for number, card in enumerate(run.known_next):
                canvas.blit(
                    picture(canvas, card, "medium"), deck.move((number + 1 - len(run.known_next)) * pitch, 0)
                )
            order = " ".join(rank_name(card.rank) for card in run.known_next)
            draw_label(painter, f"Next {order}", (deck.x, deck.bottom + canvas.down(10)), painter.colors.gold)

    def _draw_player(self, painter: Painter, covered: list[Rect]) -> None:
        """The player's face and name are in a corner of the felt. The name gives way to cards first."""
        canvas, (face, name) = painter.canvas, self.player
        corner = painter.rect(*STAGE).move(6, -canvas.down(6)).bottomleft
        gain = 0
        if self.result_shown:
            gain = self.round_score or -sum(result.result == "loss" for result in self.run.results)
        for letters in (7, 0):
            plate = Rect((0, 0), name_plate_size(canvas, letters)).move_to(bottomleft=corner)
            if plate.collidelist(covered) < 0:
                draw_name_plate(canvas, plate, face, gain, name if letters else "")
                return

    def _draw_hands(self, painter: Painter) -> list[Rect]:
        """Return the areas that the hands and their tags cover."""
        canvas, table = painter.canvas, self.table
        step, turn = table.animator.current, table.game.table.turn
        if not (hands := table.scene.seats[0].hands if table.scene.seats else []):
            return []
        dealt_to = step.hand if isinstance(step, ev.CardDealt) else None
        counts = [len(hand.cards) + (number == dealt_to) for number, hand in enumerate(hands)]
        places = spread(canvas, self._band(painter, 239), counts)
        covered = [place.fan.extent(count) for place, count in zip(places, counts, strict=True)]
        for number, (hand, (fan, _, tag)) in enumerate(zip(hands, places, strict=True)):
            own = number == dealt_to
            if hand.cards and not isinstance(step, ev.Cleared):
                text, middle = felt.total_text(hand.cards), tag.center
                if tag.bottom < fan.extent(1).bottom:
                    left = fan.place(0, max(1, len(hand.cards) + ease(table.share) * own))[0]
                    middle = left - 10 - len(text) * canvas.font.width // 2, tag.centery
                in_play = len(hands) > 1 and not table.busy and turn == (0, number)
                covered.append(room.draw_tag(canvas, text, middle, lit=in_play))
            if own or isinstance(step, ev.Cleared):
                fan.draw(hand.cards, step, table.share, *self._ends(painter))
            else:
                counted = self._step_of(step) if isinstance(step, Counting) and step.hand == number else None
                self._draw_still_hand(painter, fan, hand.cards, counted)
        return covered

    def _draw_still_hand(self, painter: Painter, fan: Fan, cards: list[Card], step: Step | None) -> None:
        """The card that is being counted is lifted, and what it adds is written below its index."""
        canvas, colors, label = painter.canvas, painter.colors, None
        for index, card in enumerate(cards):
            place = fan.extent(1).move_to(topleft=fan.place(index, len(cards)))
            if step and step.source in ("card", "gilding") and step.index == index:
                if flashing.allowed(canvas):
                    place.y -= canvas.down(4)
                    canvas.rounded(place.inflate(8, 2 * canvas.down(4)), colors.gold, colors.gold)
                label = scoring.step_text(step), (place.centerx - 8, place.bottom - canvas.down(16))
            canvas.blit(picture(canvas, card, fan.size), place)
            if self.run.gilding.get(deck_rank(card)):
                star = art.star(canvas.mode, lit=True)
                canvas.blit(star, star.get_rect(bottomleft=(place.x + 1, place.bottom - canvas.down(3))))
        if label:
            draw_label(painter, *label, colors.gold)

    # Speech

    @property
    def spoken_seats(self) -> range:
        return range(1)

    def words_for(self, step: animation.Step) -> str | None:
        """A card adds only its own value, which is not worth saying."""
        if not isinstance(step, Counting) or (counted := self._step_of(step)).source == "card":
            return None
        return f"{self._caption(counted)}."

    def stake_words(self) -> str:
        staked = sum(1 + hand.doubled for seat in self.table.scene.seats for hand in seat.hands)
        return "1 marker is at stake." if staked == 1 else f"{staked} markers are at stake."

    def result_words(self) -> list[str]:
        return spoken.result(self.run)

    def spoken(self) -> Spoken:
        known = [] if self.table.mode.settled else spoken.known_cards(self.run)
        return Spoken(
            [self.tip, *known, spot.words if (spot := self.pointer.spot) else ""],
            self.dashboard.spoken_standing(),
            remarks=[spoken.preview(self._preview, self.run)]
            if self._preview and not self.result_shown
            else (),
            known=known,
            details=self.dashboard.spoken_details(),
        )

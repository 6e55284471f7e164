"""Choosing one of a stop's challenges, and playing it."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from winjack.modes.cast import dealer_of
from winjack.modes.tour.challenge_mode import ChallengeMode, challenge_mode
from winjack.modes.tour.challenges import MEDALS, Challenge, Goal
from winjack.scheduler import Pending
from winjack.storage.text import counted
from winjack.ui import actions
from winjack.ui.features.tour.duel import RivalsCorner
from winjack.ui.features.tour.news_box import draw_medals
from winjack.ui.features.tour.presenter import SignLine, draw_sign
from winjack.ui.features.tour.review import best_chance
from winjack.ui.features.tour.trip import Trip
from winjack.ui.graphics import BLACK, Canvas
from winjack.ui.table import menus
from winjack.ui.table.layouts.classic.layout import classic_layout
from winjack.ui.table.opening import open_table
from winjack.ui.table.parts import Spoken
from winjack.ui.table.presenter import ModePresenter
from winjack.ui.table.screen import TableScreen
from winjack.ui.table.wording import click_or_go_on
from winjack.ui.toolkit import Box, Choice, Dialog, Divider, Menu, Picture, Text, button_row

_WIDTH, _ROW = 76, 1.6


class ChallengesBox(Dialog):
    def __init__(self, trip: Trip) -> None:
        self._trip, self._tour, tour = trip, trip.tour, trip.tour
        self._challenges = challenges = tour.stop.challenges
        height = len(challenges) * _ROW
        names = {
            place: f"&{place + 1} {each.name.replace('&', '&&')}" for place, each in enumerate(challenges)
        }
        least_done = min(names, key=lambda place: tour.stay.medals.get(challenges[place].name, 0))
        self._choice = Choice(Box(1.5, 0.5, 28, height), names, least_done).named("Challenge")
        buttons = button_row(_WIDTH, height + 7.6, {"&Enter": self._enter, "Close": self.cancel})
        buttons[0].enabled = lambda: self._chosen.fee <= tour.cash
        widgets = [
            self._choice,
            Picture(Box(29.5, 0.5, _WIDTH - 31, height), self._draw_tasks, self._task_words),
            Divider(Box(1.5, height + 0.9, _WIDTH - 3)),
            Text(Box(1.5, height + 1.2, _WIDTH - 3, 3.1), self._words),
            Text(Box(1.5, height + 4.7, _WIDTH - 3), self._medal_terms),
            Text(Box(1.5, height + 5.8, _WIDTH - 3), self._price),
            *buttons,
        ]
        super().__init__(
            f"Challenges at {tour.stop.name}", (_WIDTH, height + 9.7), widgets, topic="challenges"
        )

    @property
    def _chosen(self) -> Challenge:
        return self._challenges[self._choice.value]

    def _words(self) -> str:
        words = f'{dealer_of(self._tour.look.dealer).name}: "{self._chosen.says}"'
        rival = self._chosen.rival
        return f"{words} {self._tour.talk.rivalry(rival.name)}" if rival else words

    def _medal_terms(self) -> str:
        terms = zip(MEDALS, self._chosen.medal_terms, strict=True)
        return "  ".join(f"{medal.title()}: {words}." for medal, words in terms)

    def _price(self) -> str:
        tour, chosen = self._tour, self._chosen
        if why := tour.wallet.why_too_dear("The entry fee", chosen.fee):
            return f"{why} Going broke brings a loan."
        return (
            f"Entry is {tour.money(chosen.fee)}, and you have {tour.money(tour.cash)}. "
            f"Each new medal pays {tour.money(chosen.prize)}."
        )

    def _task_words(self) -> str:
        medals = self._tour.stay.medals.get(self._chosen.name, 0)
        return f"{self._chosen.task}." + (f" You have its {MEDALS[medals - 1]} medal." if medals else "")

    def _draw_tasks(self, canvas: Canvas, rect: Rect) -> None:
        line = rect.move_to(h=rect.h // len(self._challenges))
        for challenge in self._challenges:
            case = line.move_to(w=58, right=line.right).inflate(0, -2)
            canvas.text(challenge.task, line.move_to(w=case.x - line.x), small=True)
            canvas.fill(case, BLACK)
            draw_medals(canvas, case.center, self._tour.stay.medals.get(challenge.name, 0), 14)
            line.y += line.h

    def _enter(self) -> None:
        self.close()
        self._trip.enter_challenge(self._chosen)


def open_challenge(trip: Trip) -> None:
    mode = challenge_mode(trip.tour)
    presenter = DuelPresenter if mode.challenge.rival else ChallengePresenter
    open_table(trip.host, mode, lambda table: presenter(table, mode, trip))


class ChallengePresenter(ModePresenter):
    def __init__(self, table: TableScreen, mode: ChallengeMode, trip: Trip) -> None:
        super().__init__(table)
        self._mode, self._trip, self._layout = mode, trip, classic_layout(table)
        self._position = mode.state.position  # How it stands, as far as the cards on view tell.
        self._layout.shows_sign = False
        self._layout.name_leave_button("Leave", 10)
        self._chance = Pending[float]()  # It is asked for now, so that the review comes without a wait.
        self._chance.ask(None, partial(best_chance, mode.challenge))

    def show_next_screen(self) -> None:
        """A try that is not over waits where it was left."""
        if self._mode.finished:
            self._trip.tour.challenges.end()
        self._trip.go("stop")

    def own_menus(self) -> Sequence[Menu]:
        """The Hint and the chart play for money, which would mislead here."""
        return [Menu("&Options", partial(menus.common_options, self.host))]

    def hint_action(self) -> None:
        return None

    @property
    def pauses_between_rounds(self) -> bool:
        """Each bet is a decision of its own here, so the last one is never placed again unasked."""
        return True

    def on_rest(self) -> None:
        self._position = self._mode.state.position

    def prompt(self) -> str | None:
        return click_or_go_on("for your result") if self._mode.settled and self._mode.finished else None

    def _standing(self) -> tuple[str, SignLine]:
        """The sign's heading, and its last line."""
        challenge, score = self._mode.challenge, self._position.score
        words = f"{score} of {challenge.target}" if score >= 0 else "Beaten"
        if challenge.goal is Goal.CHIPS:
            words = (
                f"{self._trip.money(challenge.target - score)} to go"
                if score < challenge.target
                else "There!"
            )
        return challenge.short_task, (words, score / challenge.target, None)

    def draw_on_felt(self, canvas: Canvas) -> None:
        challenge, now = self._mode.challenge, self._position
        counted_already = self.table.scene.net is not None and now == self._mode.state.position
        number = min(challenge.hands, now.played + (not counted_already))
        words, house = f"{challenge.unit.title()} {number} of {challenge.hands}", challenge.rules.house
        if challenge.takes_bets:
            words += f", bets {self._trip.money(house.min_bet_units)}-{self._trip.money(house.max_bet_units)}"
        progress = words, now.played / challenge.hands, None
        heading, standing = self._standing()
        draw_sign(canvas, self._layout.wall.left, heading, [progress, standing])
        if not challenge.takes_bets:
            view = self._layout.view
            view.draw_sum(view.total, "Score", f"{max(0, now.score)} of {challenge.target}")

    def spoken(self) -> Spoken:
        challenge, (heading, (standing, *_)) = self._mode.challenge, self._standing()
        left = counted(challenge.hands - self._position.played, challenge.unit)
        return Spoken(standing=[f"{heading}: {standing}.", f"{left} left."], remarks=self._spoken_terms())

    def _spoken_terms(self) -> list[str]:
        challenge, money = self._mode.challenge, self._trip.money
        house = challenge.rules.house
        limits = f"Bets are {money(house.min_bet_units)} to {money(house.max_bet_units)}."
        return [limits * challenge.takes_bets, f"{self.leave_action.key} leaves, and the challenge waits."]


class DuelPresenter(ChallengePresenter):
    """The rival's hand is shown after the player's, and only then does the lead change."""

    def __init__(self, table: TableScreen, mode: ChallengeMode, trip: Trip) -> None:
        super().__init__(table, mode, trip)
        assert mode.challenge.rival
        self._name = mode.challenge.rival.name
        self._corner = RivalsCorner(mode.challenge.rival, trip.money, self.host.speaker.play)
        self._hands_shown = mode.state.position.played
        if mode.settled and (hand := mode.rivals_hand):
            self._corner.deal(hand)
            self._corner.finish()

    def on_rest(self) -> None:
        mode, now = self._mode, self._mode.state.position
        self.table.celebrations.dealer_remarks.hush()  # The dealer's welcome would hide the rival.
        if not mode.settled:
            self._corner.await_hand(mode.challenge.rivals_bet(now.played, now.run))
        elif now.played > self._hands_shown and (hand := mode.rivals_hand):
            self._hands_shown = now.played
            self._corner.deal(hand)

    def tick(self) -> bool:
        if not (self._corner.dealing and self._corner.tick(self.table.pace)):
            return False
        if not self._corner.dealing:
            self._show_lead()
        return True

    def _show_lead(self) -> None:
        self._position = self._mode.state.position

    def go_on(self) -> None:
        """While the rival is playing, it only hurries them, so that their result is never missed."""
        if self._corner.dealing:
            self._corner.finish()
            self._show_lead()
        else:
            super().go_on()

    def prompt(self) -> str | None:
        if self._corner.dealing:
            return f"Now {self._name} plays."
        if not (self._mode.settled and self._mode.state.hands):
            return super().prompt()
        return f"{self._corner.report} {actions.GO_ON.key} goes on."

    def _standing(self) -> tuple[str, SignLine]:
        score = self._position.score
        side = "ahead" if score > 0 else "behind"
        lead = f"You are {self._trip.money(abs(score))} {side}" if score else "You are level"
        return self._mode.challenge.short_task, (lead, None, None)

    def draw_on_felt(self, canvas: Canvas) -> None:
        super().draw_on_felt(canvas)
        self._corner.draw(canvas, self._layout.wall, self._position.score)

    def spoken(self) -> Spoken:
        """The rival's hand is told once it is over, and before the lead that follows from it."""
        challenge, now = self._mode.challenge, self._position
        standing = [f"{self._standing()[1][0]}."]
        if not self._mode.settled and now.played < challenge.hands:
            bet = self._trip.money(challenge.rivals_bet(now.played, now.run))
            standing.append(f"In hand {now.played + 1} of {challenge.hands}, {self._name} bets {bet}.")
        details = [challenge.task, self._corner.cards_words]
        spoken = Spoken(standing=standing, remarks=self._spoken_terms(), details=details)
        if self._corner.dealing or not (self._mode.settled and self._mode.state.hands):
            return spoken
        return spoken._replace(lines=[self._corner.report], prompt=[f"{actions.GO_ON.key} goes on."])

    @property
    def total(self) -> tuple[str, str]:
        """The lent chips say nothing of how a duel stands."""
        return "Your lead", self._trip.money(self._position.score, signed=True)

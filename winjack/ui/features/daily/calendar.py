"""The daily game's first screen: the calendar, the streak, a day's result, and a copy of it to share."""

from collections.abc import Callable
from datetime import date

from pygame import Rect

from winjack.match.currency import money_for
from winjack.modes.daily.calendar import FULL_POINTS
from winjack.modes.daily.daily import Daily
from winjack.modes.daily.deals import BET, ROUNDS, WEEK, weekday_profile
from winjack.storage.text import counted
from winjack.ui import actions
from winjack.ui.features.daily.month import Month
from winjack.ui.features.daily.presenter import DailyPresenter
from winjack.ui.graphics import BLACK, Canvas, wrap
from winjack.ui.graphics.scenes import scene
from winjack.ui.parts.clipboard import copy_text
from winjack.ui.parts.debounce import EnterDebouncer, ResultBox
from winjack.ui.parts.prompt import draw_prompt, prompt_line
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.commands import Do
from winjack.ui.shell.host import Host, Screen
from winjack.ui.table import menus
from winjack.ui.table.opening import open_table
from winjack.ui.toolkit import Box, Description, Menu, Picture, button_row

_WIDTH, _HEIGHT = 76, 10.4


class _CalendarBox(ResultBox):
    def __init__(self, host: Host, daily: Daily, day: date, play: Callable[[date], None]) -> None:
        self._host, self._daily = host, daily
        self.month = Month(Box(1.5, 0.3, 35, _HEIGHT), daily, day, self.follow)
        self.note = ""
        actions = {
            "&Play Again": lambda: play(self.month.day),
            "&Copy Result": self._copy,
            "&Badges": lambda: host.do(Do.BADGES),
            "Close": self.cancel,
        }
        self._play, copy, *_ = buttons = button_row(_WIDTH, _HEIGHT + 0.8, actions)
        copy.enabled = lambda: self._finished
        widgets = [self.month, Picture(Box(38.5, 0.3, 36, _HEIGHT), self._draw_day), *buttons]
        super().__init__("The Daily Game", (_WIDTH, _HEIGHT + 2.8), widgets, at=(40, 16))
        self.follow()

    @property
    def _finished(self) -> bool:
        card = self._daily.cards.get(self.month.day)
        return bool(card and card.finished)

    def follow(self) -> None:
        self.focus, begun = self.month, self.month.day in self._daily.cards
        self._play.label, self.note = (
            "&Play Again" if self._finished else "&Play On" if begun else "&Play",
            "",
        )

    def cancel(self) -> None:
        self._host.do(Do.TITLE)

    def _copy(self) -> None:
        if copy_text(self._host, self._daily.words(self.month.day)):
            self.note = "Copied. Paste it to a friend: it gives no card away."

    def prompt(self) -> str:
        if self._finished:
            how = actions.by_device("C copies the result, and the arrows choose", "The D-pad chooses")
            return self.note or f"Only the first try counts. {how} a day."
        day, today = self.month.day, self._daily.today
        if day == today or day in self._daily.cards:
            how = actions.by_device("The arrows choose", "The D-pad chooses")
            return f"{actions.ACCEPT.key} deals. {how} a day."
        when = "past" if day < today else "future"
        return f"{actions.ACCEPT.key} deals. A {when} day adds nothing to the streak."

    def _draw_day(self, canvas: Canvas, rect: Rect) -> None:
        day, daily = self.month.day, self._daily
        profile, card = weekday_profile(day.weekday()), daily.cards.get(day)
        money, line = money_for(profile.chips), rect.move_to(h=rect.h // 10)

        def write(text: str, small: bool = False) -> None:
            canvas.text(text, line, small=small)
            line.y += line.h

        write(f"{day:%A, %B} {day.day}")
        canvas.line(line.topleft, line.topright)
        line.y += canvas.down(4)
        if card and card.finished:
            score = money.text(card.score, signed=True, trim=True)
            par = money.text(card.par, signed=True, trim=True)
            ink = canvas.theme.good if card.earns_star else canvas.theme.bad
            headline = score if card.points is None else str(card.points)
            used = canvas.large(headline, line.move_to(h=2 * line.h), ink)
            beside = Rect(used.right + 12, line.y, line.right - used.right - 12, line.h)
            canvas.text(f"Par {par}" if card.points is None else f"of {FULL_POINTS} points", beside)
            detail = f"{card.right} of {card.plays} plays right"
            if card.points is not None:
                detail = f"Money {score}, par {par}"
            canvas.text(detail, beside.move(0, line.h), small=True)
            line.y += 2 * line.h + canvas.down(6)
            words = daily.words(day).splitlines()
            canvas.box(
                Rect(line.x, line.y - canvas.down(3), line.w, len(words) * line.h + 2 * canvas.down(3)),
                edge=BLACK,
            )
            line.x += 5
            for text in words:
                write(text, small=True)
        else:
            write(profile.name)
            write(WEEK[day.weekday()].about, small=True)
            line.y += line.h // 2
            about = f"Twenty rounds at {money.text(BET, trim=True)}, the same for everyone. "
            about += "Your decisions score, and your luck does not."
            for text in wrap(about, rect.w // canvas.font.width):
                write(text)
            if card:
                write(f"You have played {len(card.rounds)} of {ROUNDS}.")
        now, longest = daily.streaks
        canvas.text(
            f"Streak: {counted(now, 'day')}", foot := Rect(rect.x, rect.bottom - line.h, rect.w, line.h)
        )
        canvas.text(f"Longest: {longest}", foot, align="right")


class CalendarScreen(Screen):
    shows_badges = True

    def __init__(self, host: Host, daily: Daily, day: date) -> None:
        super().__init__(host)
        self._daily, self._today = daily, daily.today
        self.box = self._calendar = _CalendarBox(host, daily, day, self.play)

    @property
    def title(self) -> str:
        return "WinJack - The Daily Game"

    @property
    def topic(self) -> str:
        return "daily"

    @property
    def in_round(self) -> bool:
        return False

    def menus(self) -> list[Menu]:
        items = menus.ways_out(self.host)
        return [Menu("&File", lambda: items), *menus.plain_menus(self.host)]

    def play(self, day: date) -> None:
        self._daily.choose_day(day)
        open_table(self.host, self._daily, lambda table: DailyPresenter(table, self._daily, self._come_back))

    def _come_back(self) -> None:
        self._today = self._daily.today  # A game that ran past midnight still shows its own result.
        self._calendar.guard = EnterDebouncer(self.host.clock)
        self._calendar.follow()
        self.host.show(self)

    def tick(self) -> bool:
        """At midnight a choice of today moves to the new day, so that Enter deals a game that counts."""
        today, month = self._daily.today, self._calendar.month
        if today == self._today:
            return False
        if month.day == self._today:
            month.day = today
            self._calendar.follow()
        self._today = today
        return True

    def key(self, key: Key) -> None:
        self.tick()  # A computer that has just woken may deliver a key before the first tick.
        self._calendar.key(key)

    def mouse(self, mouse: Mouse) -> None:
        self.tick()
        self._calendar.mouse(mouse)

    def on_blur(self) -> None:
        self._calendar.on_blur()

    def draw(self, canvas: Canvas, area: Rect) -> None:
        picture = scene(canvas.mode, WEEK[self._calendar.month.day.weekday()].scene)
        canvas.fill(area, BLACK)
        canvas.blit(picture, picture.get_rect(midtop=area.midtop))
        self._calendar.draw(canvas)
        draw_prompt(canvas, prompt_line(canvas, area), self._calendar.prompt())

    def describe(self) -> Description:
        box = self._calendar.describe()
        return box._replace(lines=box.lines[1:], afterthoughts=[self._calendar.prompt()])


def open_daily(host: Host, day: date | None = None) -> None:
    daily = Daily(host.session)
    day = day or daily.today
    host.show(screen := CalendarScreen(host, daily, day))
    if day in daily.state.in_play:
        screen.play(day)

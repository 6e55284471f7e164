"""The three collaborators that a table screen is given: a layout, a way of betting and a presenter.

The screen asks its parts in turn, from the presenter down to the layout, so the part that is most particular
to a mode has the first say. Every hook has a default, and a part overrides only those that it needs.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import NamedTuple

from pygame import Rect

from winjack.engine import Play
from winjack.engine.events import Event
from winjack.match.currency import Money
from winjack.match.view import Scene
from winjack.modes.look import Look
from winjack.ui.actions import Action
from winjack.ui.graphics import Canvas
from winjack.ui.parts.animation import Step
from winjack.ui.parts.room import Wall
from winjack.ui.platform.inputs import Mouse
from winjack.ui.toolkit import Menu, read
from winjack.ui.toolkit.description import Written


class Spoken(NamedTuple):
    """What a part shows while the cards lie still, in words. A line is said when it first appears."""

    lines: Sequence[str] = ()  # These come before the prompt.
    standing: Sequence[str] = ()  # The money and the score. Their changes are said between hands.
    prompt: Sequence[str] = ()  # The first of these is said in place of the prompt line.
    advice: Sequence[str] = ()  # How to bet, which comes after the prompt.
    remarks: Sequence[str] = ()  # These come after the prompt too.
    known: Sequence[str] = ()  # Any cards that the player is allowed to see before their time.
    details: Sequence[str] = ()  # These are said only when the player asks.


class TablePart:
    # The text that it drew last, which the classic layout notes.
    written_on_felt: Written = ()
    written_in_front: Written = ()

    # Input

    def actions(self) -> Iterable[Action]:
        """What the keys do while the cards lie still. A handler that cannot act now tells the player why."""
        return ()

    def immediate_actions(self) -> Iterable[Action]:
        """What the keys do at any time, even while the cards are moving or a question is up."""
        return ()

    def mouse(self, mouse: Mouse) -> bool:
        """Take the mouse, and return whether it was used."""
        return False

    def takes_mouse_while_busy(self, mouse: Mouse) -> bool:
        """Whether a press is on a button that works while the cards move. Any other only hurries them."""
        return False

    def click(self, pos: tuple[int, int]) -> bool:
        """Take a click on the felt, and return whether it was used."""
        return False

    def refusal(self, play: Play) -> str:
        """This part's own reason to refuse a play, as a sentence."""
        return ""

    def intercepts_play(self) -> bool:
        """The player has chosen a play. Return True to use that up on something else."""
        return False

    def holds_play(self, play: Play) -> bool:
        """The player has chosen a legal play. Return True to hold it back."""
        return False

    def prompt(self) -> str | None:
        """The prompt line, or None to leave it to the next part."""
        return None

    # The course of play

    @property
    def busy(self) -> bool:
        """Whether the player must wait for something other than the cards."""
        return False

    @property
    def holds_bots(self) -> bool:
        """Whether the bots must wait, although it is their turn."""
        return False

    @property
    def stage(self) -> Hashable:
        """A value that changes with each new question of this part. A repeated key may not answer one."""
        return None

    def before_move(self) -> None:
        """A move is about to be made."""

    def on_rest(self) -> None:
        """The picture has caught up with the match."""

    def on_blur(self) -> None:
        """A menu or a dialog has come in front."""

    def tick(self) -> bool:
        """Take one step of the fixed clock, and return whether the table must be drawn again."""
        return False

    def spoken(self) -> Spoken:
        return Spoken()

    # Drawing. The classic layout calls these, from the bottom up.

    def draw_on_felt(self, canvas: Canvas) -> None:
        """Draw what lies under the cards."""

    def draw_in_front(self, canvas: Canvas) -> None:
        """Draw what no card or chip may hide."""


class Layout(TablePart, ABC):
    """Where everything lies, and how it is drawn."""

    plain = False  # Whether it shows only what 1988 had: no dealer, no remarks and no celebrations.
    dealer_talks = True
    pace_factor = 1.0  # A table with many seats deals faster, or a round would take too long.

    @property
    def wall(self) -> Wall | None:
        """The wall on which the coach's note can hang."""
        return None

    @property
    def look(self) -> Look | None:
        """How the table is dressed, if the layout decides that and not the mode."""
        return None

    @property
    def money(self) -> Money | None:
        """How amounts are written, if not in the match's currency."""
        return None

    @property
    @abstractmethod
    def my_seats(self) -> Collection[int]:
        """The seats of the scene, counted from 0, whose luck is heard."""

    @abstractmethod
    def scene(self) -> Scene:
        """The table as it is now, for the events of later moves to be applied to."""

    @abstractmethod
    def steps(self, events: list[Event]) -> Iterable[Step]:
        """A move's events, with the pauses that let the player follow them."""

    @abstractmethod
    def draw(self, canvas: Canvas, area: Rect) -> None: ...

    # Speech

    @property
    def spoken_seats(self) -> Collection[int]:
        """The seats whose cards are told as they fall."""
        return self.my_seats

    @property
    def unattended(self) -> bool:
        """Whether round follows round with nobody playing, faster than a voice could tell them."""
        return False

    @property
    @abstractmethod
    def hand_in_play(self) -> tuple[int, int] | None:
        """The seat of the scene, and its hand, that must decide now."""

    def seat_name(self, seat: int) -> str:
        """Without names, the hands are numbered across the table."""
        return ""

    def words_for(self, step: Step) -> str | None:
        """What to say of a step, or None for the usual words."""
        return None

    def stake_words(self) -> str:
        """What is at stake, if not money."""
        return ""

    def result_words(self) -> list[str]:
        """How the round has come out, if not in money."""
        return []


class Betting(TablePart):
    """A way of betting. This class itself serves the modes that take no bets."""

    side_bet: str | None = None  # The side bet that the chips go to, in place of the main bet.

    @property
    def open(self) -> bool:
        """Whether a bet can be placed now."""
        return False

    @property
    def works_while_moving(self) -> bool:
        """Whether the next bet can be changed although cards are still moving."""
        return False

    def menus(self) -> Sequence[Menu]:
        return ()

    def deal_again(self) -> bool:
        """After a result, clear the table and bet the same. Return False if this is no time to do both."""
        return False

    def draw_bet(self, canvas: Canvas) -> bool:
        """Draw the chips that are staked, or return False to leave that to the layout."""
        return False


class Presenter(TablePart, ABC):
    """What a mode adds to the table: its title, its menus, the way out, and any drawing of its own."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def topic(self) -> str:
        """The help's page for the table as it is now."""

    @abstractmethod
    def menus(self) -> Sequence[Menu]: ...

    @abstractmethod
    def go_on(self) -> None:
        """The player has seen the result."""

    @abstractmethod
    def leave(self) -> None: ...

    def hint_action(self) -> Action | None:
        """What the Hint button does, if there is to be one."""
        return None

    @property
    def pauses_between_rounds(self) -> bool:
        """Whether something must come between the result on view and the next deal."""
        return False

    def interrupts_betting(self) -> bool:
        """A bet is about to be placed. Return True if something else has come up instead."""
        return False

    @property
    def total(self) -> tuple[str, str] | None:
        """A name and an amount to show in place of the player's money."""
        return None

    @property
    def game_over_words(self) -> str:
        """What to tell a player who cannot cover the minimum bet."""
        return "You cannot cover the minimum."

    @property
    def spoken_title(self) -> str:
        return self.title.removeprefix("WinJack - ")

    def spoken(self) -> Spoken:
        """Unless a presenter knows better, speech reads what it drew."""
        return Spoken(lines=read(self.written_in_front), standing=read(self.written_on_felt))

"""The bet that a person in a tournament is entering, before it is placed."""

from winjack.modes.tournament import EntrantView, Wager


class BetEntry:
    def __init__(self, view: EntrantView, shared_keyboard: bool) -> None:
        """`shared_keyboard` is whether other people share the keyboard, and so might see a secret bet."""
        self.least, self.most, self.chip = view.format.min_bet, view.most_bet, view.format.chip
        self.may_hide, self._shared_keyboard = view.me.has_secret, shared_keyboard
        # The last bet is offered again only if it is modest, so that a stray Enter cannot repeat a huge one.
        last = view.me.past_bets[-1] if view.me.past_bets else 0
        self.amount = last if self.least <= last <= min(self.most, view.me.stack // 4) else self.least
        self._offered = self.amount
        self.secret = self.peeking = False
        self._typing = False

    @property
    def masked(self) -> bool:
        """Whether the amount is hidden. Nothing on the screen may then depend on it."""
        return self.secret and self._shared_keyboard and not self.peeking

    @property
    def may_peek(self) -> bool:
        return self.secret and self._shared_keyboard

    @property
    def allowed(self) -> bool:
        return self.least <= self.amount <= self.most

    @property
    def wager(self) -> Wager:
        return Wager(self.amount, self.secret)

    def set(self, amount: int) -> None:
        self.amount, self._typing = max(self.least, min(self.most, amount)), False

    def step(self, by: int) -> None:
        """Move the amount to the next multiple of `by`, downwards if that is negative."""
        size = abs(by)
        self.set((self.amount // size + 1 if by > 0 else -(-self.amount // size) - 1) * size)

    def type(self, digit: int) -> None:
        """Add a typed digit to the amount. The first digit replaces the amount that was offered."""
        typed = self.amount * 10 + digit if self._typing else digit
        if len(str(typed)) <= len(str(self.most)) + 1:
            self.amount, self._typing = typed, True

    def erase_digit(self) -> None:
        self.amount, self._typing = self.amount // 10, True

    def start_again(self) -> None:
        self.set(self._offered)

    def hide(self, secret: bool) -> None:
        self.secret, self.peeking, self._typing = secret and self.may_hide, False, False

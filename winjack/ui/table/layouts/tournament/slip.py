"""The bet that a person is making up."""

from winjack.modes.tournament import EntrantView, Wager


class Slip:
    def __init__(self, view: EntrantView, company: bool) -> None:
        """`company` is whether other people are at the keyboard."""
        self.least, self.most, self.chip = view.format.min_bet, view.most_bet, view.format.chip
        self.may_hide, self._company = view.me.has_secret, company
        # A do-or-die bet must not be made again by a mere Enter.
        last = view.me.past_bets[-1] if view.me.past_bets else 0
        self.amount = last if self.least <= last <= min(self.most, view.me.stack // 4) else self.least
        self._offered = self.amount
        self.secret = self.peeking = False
        self._typing = False

    @property
    def masked(self) -> bool:
        """Whether nothing on the screen may depend on the amount."""
        return self.secret and self._company and not self.peeking

    @property
    def may_peek(self) -> bool:
        return self.secret and self._company

    @property
    def allowed(self) -> bool:
        return self.least <= self.amount <= self.most

    @property
    def wager(self) -> Wager:
        return Wager(self.amount, self.secret)

    def set(self, amount: int) -> None:
        self.amount, self._typing = max(self.least, min(self.most, amount)), False

    def step(self, by: int) -> None:
        """To the next multiple, up or down."""
        size = abs(by)
        self.set((self.amount // size + 1 if by > 0 else -(-self.amount // size) - 1) * size)

    def type(self, digit: int) -> None:
        """The first one replaces the amount."""
        typed = self.amount * 10 * self._typing + digit
        if len(str(typed)) <= len(str(self.most)) + 1:
            self.amount, self._typing = typed, True

    def rub_out(self) -> None:
        self.amount, self._typing = self.amount // 10, True

    def start_again(self) -> None:
        self.set(self._offered)

    def hide(self, secret: bool) -> None:
        self.secret, self.peeking, self._typing = secret and self.may_hide, False, False

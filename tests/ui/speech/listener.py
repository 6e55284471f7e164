"""A player who cannot see the screen: it presses keys, and knows only what the transcript has said."""

import re

from tests.driver import Driver

_TOTAL = re.compile(r"^(?!Dealer|Next to come)[^:]*: (soft )?(\d+)\.$")


class Listener:
    def __init__(self, table: Driver) -> None:
        self._table, self._transcript = table, table.transcript
        self.heard: list[str] = []  # What the last key led to.
        self.everything: list[str] = []
        self.log: list[str] = []  # The same with the keys between, for a person to read.
        table.settle()
        self._listen()

    def _listen(self) -> list[str]:
        lines = self._transcript.read_text(encoding="utf-8").splitlines()
        self.heard, self.everything = lines[len(self.everything) :], lines
        self.log += self.heard
        return self.heard

    def press(self, *keys: str) -> list[str]:
        for key in keys:
            self.log.append(f"    [{key}]")
            self._table.press(key)
            self._table.wait(
                1
            )  # Listening takes long enough for the next press not to count as a double one.
            self._listen()
        return self.heard

    def hears(self, pattern: str) -> re.Match | None:
        return next(filter(None, (re.search(pattern, line) for line in self.heard)), None)

    def has_heard(self, pattern: str) -> list[str]:
        return [line for line in self.everything if re.search(pattern, line)]

    def check_wording(self) -> None:
        """Nothing that was said has a sign that a voice would misread, or advice on the mouse."""
        assert self.has_heard(r"[&+×→♠♥♦♣►✓…|<>=~]|^\W*$|\b[Cc]lick\b") == []

    def go_to(self, pattern: str, key: str = "Tab") -> None:
        """Press a key until the wanted thing is said."""
        for _ in range(40):
            if self.hears(pattern):
                return
            self.press(key)
        raise AssertionError(f"{pattern!r} was never said:\n" + "\n".join(self.log[-60:]))

    def choose(self, pattern: str, key: str = "Tab") -> None:
        self.go_to(pattern, key)
        self.press("Enter")

    def move(self) -> None:
        """Answer whatever was last asked. It draws to 17, and otherwise presses the key that was named."""
        if self.hears(r"\(Y or N\)|\(N\)\?"):
            self.press("n")
        elif named := self.hears(r"^Press (\w) to (hit|stand|double|split|surrender)"):
            self.press(named[1].lower())
        elif self.hears(r"^Press Shift F1"):
            self.press("Shift+F1", "Enter")
        elif offered := self.hears(r"\bStand\b.*\?"):
            before_prompt = self.heard[: self.heard.index(offered.string)]
            totals = [int(found[2]) for line in before_prompt if (found := _TOTAL.match(line))]
            if not totals:
                totals = [int(re.findall(r"\d+", line)[-1]) for line in self.press("Ctrl+H")]
            self.press("h" if totals[-1] < 17 and "Hit" in offered.string else "s")
        else:
            assert self.hears(r"Enter|, button"), "nothing says what to do:\n" + "\n".join(self.log[-30:])
            self.press("Enter")

    def play_until(self, pattern: str, most_moves: int = 400) -> None:
        for _ in range(most_moves):
            if self.hears(pattern):
                return
            self.move()
        raise AssertionError(f"{pattern!r} was never said:\n" + "\n".join(self.log[-60:]))

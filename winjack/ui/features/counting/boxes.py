"""Cards Played, Show Count, Set Values and Default Stat."""

from collections.abc import Iterable
from fractions import Fraction

from winjack.engine import DECK, MOST_WEIGHT, RANKS, Profile, Tally
from winjack.strategy.counting import (
    SYSTEMS,
    CountSystem,
    Weight,
    count_text,
    system_with,
    tenths,
)
from winjack.ui.parts.form import FOOTER, ROW, Form, Summary, rank_label
from winjack.ui.parts.graphs import draw_gauge
from winjack.ui.shell.host import Host
from winjack.ui.table.wording import why_no_count
from winjack.ui.toolkit import Box, Choice, Dialog, Divider, Group, Picture, Text, Widget, button_row

_RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}


def _tally(host: Host) -> Tally:
    tally = host.game.scene().tally
    assert tally, "the menus offer no count of an infinite shoe"
    return tally


def _played_row(y: float, name: str, played: int, total: int, decks: int) -> list[Widget]:
    share, left = Fraction(played, total), total - played
    in_one_deck = (tenths(Fraction(cards, decks)) for cards in (played, left))
    return [
        Text(Box(2, y, 6), name),
        Text(Box(8, y, 8), f"{played}/{total}", "right"),
        Picture(
            Box(18, y, 14), lambda c, rect: draw_gauge(c, rect.inflate(0, -2 * (rect.h // 5)), played / total)
        ),
        Text(Box(33, y, 16), f"{tenths(100 * share)}% / {tenths(100 - 100 * share) + '%':>6}", "right"),
        Text(Box(51, y, 13), "[{} / {}]".format(*in_one_deck), "right"),
    ]


def cards_played(host: Host) -> None:
    tally = _tally(host)
    ranks = zip(RANKS, tally.seen, tally.unseen, strict=True)
    rows = [
        (_RANK_NAMES.get(rank, rank), seen, seen + unseen) for rank, seen, unseen in ranks if seen + unseen
    ]
    widgets: list[Widget] = [
        Text(Box(2, 0.5, 6), "Rank"),
        Text(Box(8, 0.5, 8), "Played", "right"),
        Text(Box(33, 0.5, 16), "Played /   Left", "right"),
        Text(Box(51, 0.5, 13), "As one deck", "right"),
        Divider(Box(2, 1.65, 62, 0.1)),
    ]
    for place, row in enumerate(rows):
        widgets += _played_row(1.9 + 1.1 * place, *row, tally.decks)
    y = 20.3 - 1.1 * (len(RANKS) - len(rows))
    widgets += [
        Divider(Box(2, y - 3.95, 62, 0.1)),
        *_played_row(y - 3.65, "All", sum(tally.seen), tally.decks * len(tally.deck), tally.decks),
        *button_row(66, y - 2.1, {"OK": lambda: dialog.close()}),
    ]
    dialog = Dialog("Cards Played", (66, y), widgets, topic="counting")
    dialog.spoken_lines = [f"{name}: {played} of {total} played." for name, played, total in rows]
    host.open(dialog)


def _shown_count(system: CountSystem, tally: Tally) -> Weight:
    """A count that is divided is shown from its start. Any other is shown from 0, as it was in 1988."""
    if system.has_true_count(tally.deck):
        return system.running(tally)
    return tally.running_count(system.whole_weights)


def show_count(host: Host) -> None:
    tally, system = _tally(host), system_with(host.game.profile.count.weights)
    count, unseen, start = (
        _shown_count(system, tally),
        sum(tally.unseen),
        system.start(tally.decks, tally.deck),
    )
    facts = {"System": system.name, "Cards played": str(sum(tally.seen)), "Cards unseen": str(unseen)}
    if host.settings.strict:
        facts = {}
    elif system.has_true_count(tally.deck):
        facts["True count"] = tenths(system.true_count(tally), signed=True)
        if start:
            facts["Count after a shuffle"] = count_text(start)
    else:
        facts[f"Starting from {start:,}"] = count_text(start + count)
    widgets: list[Widget] = [
        Picture(Box(2, 0.7, 36, 2.2), lambda canvas, rect: canvas.box(rect, canvas.theme.note)),
        Text(Box(2, 1.3, 36), f"The count is {count_text(count)}", "center"),
    ]
    for place, (name, fact) in enumerate(facts.items()):
        y = 3.4 + 1.1 * place
        widgets += [Text(Box(2, y, 25), name), Text(Box(20, y, 18), fact, "right")]
    y = 3.5 + 1.2 * len(facts)
    widgets += button_row(40, y, {"OK": lambda: dialog.close()})
    dialog = Dialog("Show Count", (40, y + 2.1), widgets, topic="counting")
    host.open(dialog)


def _underlined(names: Iterable[str]) -> list[str]:
    """Give each name a shortcut: the first of its letters that no rank or earlier name has taken."""
    taken, labels = set(RANKS) - {"T"}, []
    for name in names:
        at = next(at for at, letter in enumerate(name.upper()) if letter.isalpha() and letter not in taken)
        taken.add(name[at].upper())
        labels.append(f"{name[:at]}&{name[at:]}")
    return labels


class _SetValues(Form):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "Set Values", (72, 12.3 + FOOTER), "counting")
        self._tally = None if why_no_count(host.game) else _tally(host)
        known = list(SYSTEMS.values())
        labels = dict(zip(known, _underlined(system.name for system in known), strict=True))
        system = system_with(self.base.count.weights)
        self._systems = Choice(Box(4, 1.6, 64, 2.5), labels, system, self._fill_in, columns=3)
        self.add(Group(Box(2, 0.4, 68, 4.2), "Well-known systems"), self._systems)
        self.add(Group(Box(2, 5, 68, 6.8), "What each card adds to the count"))
        self._weights = []
        for place, rank in enumerate(RANKS):
            row, column = divmod(place, 7)
            x, y, name = 3.5 + 9.4 * column, 6.1 + 2.7 * row, f"Value of {_RANK_NAMES.get(rank, rank)}"
            self.label(x + 0.4, y, rank_label(rank))
            limits = (-MOST_WEIGHT, MOST_WEIGHT)
            self._weights.append(self.number(Box(x, y + ROW, 8.6), f"count.weights.{rank}", name, limits))
        self.footer()

    def _fill_in(self, system: CountSystem) -> None:
        for spinner, weight in zip(self._weights, system.weights, strict=True):
            spinner.set_text(str(weight))
        self.edited()

    def edited(self, *_: object) -> None:
        super().edited()
        self._systems.value = system_with(self.draft.count.weights if self.draft else ())

    def summary(self, draft: Profile) -> Summary:
        system = system_with(draft.count.weights)
        cards = draft.rules.shoe.deck
        kind = f"{system.name}: {'unbalanced' if system.deck_sum(cards) else 'balanced'}"
        if system.deck_sum(cards) and system.has_true_count(cards):
            kind = f"{system.name}: balanced by its starting count"
        whole, ours = (count_text(system.deck_sum(each)) for each in (DECK, cards))
        deck = f"A whole deck adds up to {whole}" + f", and a Spanish one to {ours}" * (cards != DECK) + "."
        if not self._tally:
            return Summary(kind, deck, "The count follows these values at once.")
        count = count_text(_shown_count(system, self._tally))
        return Summary(kind, f"With these values the count is {count}.", deck)


def set_values(host: Host) -> None:
    host.open(_SetValues(host))


def default_stat(host: Host) -> None:
    form = Form(host, "Default Stat", (40, 7.7), "counting")
    form.add(Text(Box(2, 0.7, 36), "A click on the discard pile shows:"))
    stats = {"cards_played": "&Cards Played", "count": "&Show Count"}
    form.choice(Box(11, 2.3, 20, 2.5), stats, "count.default_stat").named("Default stat")
    form.add(*button_row(40, 5.5, {"OK": form.keep, "Cancel": form.cancel}))
    host.open(form)

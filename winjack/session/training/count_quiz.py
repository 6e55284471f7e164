"""The quiz on the running count during play: when a question is due, and the cards behind its answer."""

from random import Random

from winjack.engine import ShoeRules
from winjack.engine import events as ev
from winjack.engine.shoe import FiniteShoe, new_shoe
from winjack.match.match import Match, Round
from winjack.session.training.drills import CountedCards
from winjack.strategy.counting import CountSystem, Weight

STREAK = "in play"  # The quiz's personal best is stored under this name.
# These are the fewest and the most cards between two questions, with one seat and with more.
_GAP, _WIDE_GAP = (14, 32), (35, 75)


def why_no_quiz(shoe: ShoeRules) -> str:
    """Why this shoe has no count to ask about, or "" if it has one."""
    if shoe.decks is not None and not shoe.continuous:
        return ""
    kind = "An infinite shoe" if shoe.decks is None else "A shuffling machine"
    return f"{kind} has no count, so you will not be asked."


def just_shuffled(game: Match) -> bool:
    """Whether no round of this shuffle has been cleared away."""
    return game.shoe_position.drawn <= 1


def shuffle_is_next(game: Match) -> bool:
    events = game.round.events if game.round else ()
    return any(isinstance(event, ev.DividerOut | ev.Refilled) for event in events)


class CountQuiz:
    """Follows the count through one shuffle of one game. Only `follow` may be called during a round."""

    def __init__(self, game: Match, system: CountSystem, rng: Random) -> None:
        self._game, self.system, self._rng = game, system, rng
        self._decks = game.profile.rules.shoe.decks or 1
        self._shuffle = game.shoe_position[:2]
        self._rounds: dict[int, Round] = {}  # Each round's key is the number of cards seen before it.
        # These are how many cards had been seen when the player last had the count right, and was last told
        # it.
        self._known = self._told = 0 if just_shuffled(game) else self._seen_count()
        self._schedule_question(self._known)

    def _seen_before_round(self) -> int:
        return max(0, self._game.shoe_position.drawn - 1)

    def _seen_count(self) -> int:
        round_ = self._game.round
        return self._seen_before_round() + (len(ev.cards_shown(round_.events)) if round_ else 0)

    def _schedule_question(self, seen: int) -> None:
        gap = self._rng.randint(*(_GAP if self._game.kind.seats == 1 else _WIDE_GAP))
        # A small shoe would be shuffled before its first question.
        self._due_at = seen + min(gap, 20 * self._decks)

    def follows(self, game: Match, system: CountSystem) -> bool:
        return game is self._game and system == self.system and game.shoe_position[:2] == self._shuffle

    def follow(self) -> None:
        """Remember the round on the table, because its cards are not seen in the order they were drawn."""
        if round_ := self._game.round:
            self._rounds[self._seen_before_round()] = round_

    @property
    def due(self) -> bool:
        return self._seen_count() >= self._due_at and not shuffle_is_next(self._game)

    def trail(self) -> CountedCards:
        """The cards since the last right answer."""
        game = self._game
        shoe = new_shoe(game.profile.rules.shoe, game.number, game.shoe_position)
        assert isinstance(shoe, FiniteShoe)
        self.follow()
        cards, deck = shoe.shown(), game.profile.rules.shoe.deck
        first = self.system.start(self._decks, deck) if self.system.has_true_count(deck) else 0
        for before, round_ in self._rounds.items():
            shown = ev.cards_shown(round_.events)
            cards[before : before + len(shown)] = shown
        return CountedCards(
            self.system, cards[self._known :], CountedCards(self.system, cards[: self._known], first).count
        )

    @property
    def explained(self) -> int:
        """How many of the trail's cards came before the player was last told the count."""
        return self._told - self._known

    def skip(self) -> None:
        self._schedule_question(self._seen_count())

    def answer(self, count: Weight) -> bool:
        """Return whether a count is right.

        A system that does not start at 0 may be counted from 0, or from its own starting count.
        """
        deck = self._game.profile.rules.shoe.deck
        start = self.system.start(self._decks, deck)
        right = count - self.trail().count in (0, -start if self.system.has_true_count(deck) else start)
        self._told = self._seen_count()
        if right:
            self._known = self._told
        self._schedule_question(self._seen_count())
        return right

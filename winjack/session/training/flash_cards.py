"""Flash cards, which ask for a play or a bet at a count near one of a system's indices."""

from dataclasses import dataclass, replace
from random import Random

from winjack.analysis.coach.habits import place_words, play_word
from winjack.analysis.coach.standard import ramp_steps, side_of, standard_for
from winjack.engine import SUITS, Card, Rules, Situation
from winjack.errors import InputError
from winjack.modes.practice.hands import PracticeHands
from winjack.modes.practice.indices import IndexedHands, applicable_indices, count_near
from winjack.session.training.drills import FLASH_CARDS
from winjack.strategy.counting import count_text
from winjack.strategy.player import Player, uncountable

# A personal best needs this many right. Most cards come down to two answers, and tossing a coin does so well
# once in 5,000 tries.
LEAST_RIGHT = 18
MOST_ANSWERS = 5


@dataclass(frozen=True)
class FlashCard:
    count: int
    hand: Situation | None  # A card with no hand asks for the bet.
    question: str
    answers: tuple[str, ...]
    answer: str
    why: str

    def accepts(self, answer: str) -> bool:
        return answer == self.answer


class FlashCards:
    """The flash cards for one system under some rules.

    Making them runs the solver. It raises InputError if there is no index to ask about.
    """

    def __init__(self, rules: Rules, player: Player) -> None:
        if shoe := uncountable(rules):
            raise InputError(f"{shoe.capitalize()} has no count, so no index applies. Choose another game.")
        self._player, self._standard = player, standard_for(rules, player)
        self._topics: list[IndexedHands | int] = [
            *applicable_indices(self._standard, PracticeHands(rules)),
            *ramp_steps(player),
        ]
        if not self._topics:
            raise InputError(f"{player.name} has no play or bet that goes by the count in this game.")

    def deal(self, rng: Random) -> list[FlashCard]:
        """Choose the cards for one round. No index is repeated before all have been asked."""
        topics: list[IndexedHands | int] = []
        while len(topics) < FLASH_CARDS:
            topics += rng.sample(self._topics, len(self._topics))
        # Half of the counts are on each side of their index, so that no one answer suits them all.
        sides = rng.sample([False, True] * (FLASH_CARDS // 2), FLASH_CARDS)
        return [
            self._play_card(topic, count_near(topic.at, above, rng), rng)
            if isinstance(topic, IndexedHands)
            else self._bet_card(topic, topic if above else topic - 1, rng)
            for topic, above in zip(topics, sides, strict=False)
        ]

    def _play_card(self, index: IndexedHands, count: int, rng: Random) -> FlashCard:
        def suited(card: Card) -> Card:
            return Card(card.rank, rng.choice(SUITS))

        fewest = min(len(hand.cards) for hand in index.hands)
        hand = rng.choice([hand for hand in index.hands if len(hand.cards) == fewest])
        words = {play: play_word(index.place, play).capitalize() for play in hand.plays}
        answer, why = words[self._standard.play(hand, count)], self._standard.reason(hand, count)
        hole = hand.hole and suited(hand.hole)
        shown = replace(hand, cards=tuple(map(suited, hand.cards)), up=suited(hand.up), hole=hole)
        question = f"{place_words(index.place).capitalize()}: what does your system do?"
        return FlashCard(count, shown, question, tuple(words.values()), answer, why)

    def _bet_words(self, count: int) -> str:
        return " + ".join(f"{float(bet):g}" for bet in self._player.hands(count)) or "Sit out"

    def _bet_card(self, step: int, count: int, rng: Random) -> FlashCard:
        steps, answer = ramp_steps(self._player), self._bet_words(count)
        bets = list(dict.fromkeys(map(self._bet_words, [steps[0] - 1, *steps])))
        # The answer's place among those on offer must not give it away.
        first = max(0, min(len(bets) - MOST_ANSWERS, bets.index(answer) - rng.randrange(MOST_ANSWERS)))
        before, after = self._bet_words(step - 1), self._bet_words(step)
        why = (
            f"the bet goes from {before} to {after} {side_of(step, step)}; the count is {count_text(count)}."
        )
        question = "The next round is about to be dealt. How many minimum bets does your system put up?"
        return FlashCard(count, None, question, tuple(bets[first : first + MOST_ANSWERS]), answer, why)

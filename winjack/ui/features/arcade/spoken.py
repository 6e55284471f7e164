"""What speech says of a hand at the arcade's table besides its cards."""

from winjack.analysis.arcade.scores import HandScore, number_text
from winjack.modes.arcade.run import Run
from winjack.ui.features.arcade.dashboard import score_text
from winjack.ui.toolkit.pronunciation import card_words, cards_words


def result(run: Run) -> list[str]:
    lines = []
    for number, hand in enumerate(run.results):
        name = f"Hand {number + 1}: " if len(run.results) > 1 else ""
        outcome = {"win": "You win", "push": "Push", "loss": "You lose"}[hand.result]
        stake = f" times {hand.stake} markers" if hand.stake > 1 else ""
        product = f"{score_text(hand.chips, 15)} chips times {number_text(hand.mult)}{stake}"
        lines.append(
            f"{name}{outcome}." + (f" {product} scores {score_text(hand.score, 15)}." if hand.score else "")
        )
    return lines


def preview(hand: HandScore, run: Run) -> str:
    if hand.score >= run.target - run.score:
        return "A win clears the table!"
    return f"A win scores {score_text(hand.score, 15)}."


def known_cards(run: Run) -> list[str]:
    """The cards that a charm or a trick has turned face up."""
    hole = [f"The hole card is {card_words(run.known_hole)}."] if run.known_hole else []
    return hole + ([f"Next to come: {cards_words(run.known_next)}."] if run.known_next else [])

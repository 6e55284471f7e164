import pygame
import pytest

from winjack.strategy.counting import count_text
from winjack.ui.features.training.quiz import Quiz
from winjack.ui.features.training.quiz_box import QuizBox
from winjack.ui.features.training.trail import CardByCardBox
from winjack.ui.graphics.modes import MODES

SEVEN = {"table": "seven_seats", "shoe.decks": 2}


def hi_lo(cards):
    return sum((card.rank in "23456") - (card.rank in "TJQKA") for card in cards)


def drill(table, letter):
    table.press("Alt+T", "t", letter)
    return table.dialog


def turn_all(table, seconds=1):
    while not table.dialog.asking:
        table.now += seconds
        table.tap("Space")
    table.settle()


def answer(table, text):
    table.type(str(text))
    table.press("Enter")


def whole(table):
    table.check_picture()
    assert "…" not in table.text


def test_three_right_countdowns_in_a_row_set_a_best_that_is_kept(start):
    table = start(video="cga")
    box = drill(table, "p")
    turn_all(table, seconds=2)
    table.press("Space", "Enter")
    assert box.asking and "Give a number" in table.text
    answer(table, "many")
    assert box.asking and '"many" is not a number' in table.text
    answer(table, hi_lo(box.trail.cards))
    assert "46 cards in 46.0 s" in table.text
    for _ in range(2):
        assert not table.app.plugin(Quiz).trainer.bests
        table.press("Enter")
        turn_all(table)
        answer(table, hi_lo(box.trail.cards))
    assert "A new best!" in table.text
    table.restart()
    table.press("Alt+T", "t")
    assert "46.0 s" in table.texts
    table.click("Zen")
    assert "46.0 s" not in table.texts


def test_a_lucky_guess_or_two_sets_no_best(start):
    table = start(video="cga")
    box = drill(table, "p")
    for lucky in (True, True, False, True):
        turn_all(table, seconds=0.01)
        answer(table, hi_lo(box.trail.cards) + (not lucky))
        table.press(*["Esc"] * (not lucky), "Enter")
    assert not table.app.plugin(Quiz).trainer.bests


def test_a_held_key_turns_one_card_and_showing_the_count_sets_no_best(start):
    table = start(video="cga")
    box = drill(table, "o")
    table.press("s")
    for _ in range(5):
        table.tap("Space", release=False)
    table.post(pygame.KEYUP, key=pygame.K_SPACE)
    assert "1 of 46 cards" in table.texts and f"Count {count_text(hi_lo(box.trail.cards[:1]))}" in table.texts
    table.press("s")
    turn_all(table)
    answer(table, hi_lo(box.trail.cards))
    assert "is right" in table.text and not table.app.plugin(Quiz).trainer.bests


def test_a_wrong_countdown_by_mouse_shows_the_count_at_every_card(start):
    table = start(video="cga")
    table.menu("Train", "Counting Trainer...", "Deck in Pairs")
    box = table.dialog
    for _ in range(24):
        table.click(box.stage, settle=False)
    table.settle()
    keys = {key.label: key for key in box.keypad.keys.widgets}
    for label in "38←9-":
        table.click(keys[label])
    table.click("Answer")
    assert isinstance(table.dialog, CardByCardBox) and "You said -39" in table.text
    counts = [
        int(text)
        for text, place in table.app.canvas.written[table.texts.index("Here is the deck again.") + 1 : -2]
        if place.h == table.app.canvas.font.height
    ]
    assert counts == [hi_lo(box.trail.cards[: n + 1]) for n in range(46)]


@pytest.mark.parametrize("letter", "jt")
def test_ten_questions_are_scored(start, letter):
    table = start({"shoe.decks": 6}, video="cga")
    box = drill(table, letter)
    for number in range(10):
        decks = round(box.question.cards / 26) / 2
        right = decks if letter == "j" else round(box.question.running / (6 - decks))
        answer(table, right + 2 * (number == 3))
        assert ("Not quite" in table.text) == (number == 3)
        table.press("Enter" if number < 9 else "Esc")
    assert any(text.startswith("9/10, ") for text in table.texts)


@pytest.mark.parametrize("mode", MODES)
def test_every_drill_is_whole_with_the_largest_shoe_and_weights(start, mode):
    table = start({"shoe.decks": 10, "count.weights.5": -32000, "count.weights.6": -32000}, video=mode)
    drill(table, "p")
    whole(table)
    while not table.dialog.asking:
        table.dialog.go_on()
    for keys in ((), ("Esc", "Esc", "j"), ("Esc", "t")):
        table.press(*keys)
        answer(table, 7)
        whole(table)


def quizzed(start, changes=None):
    table = start(changes, video="cga")
    table.press("Alt+T", "t", "a", "Esc")
    table.app.plugin(Quiz).chance.seed(1)
    return table


def play_until_asked(table, most=40):
    """Returns the cards that have been on the table, in the order seen."""
    rounds = []
    for _ in range(most):
        if table.dialog:
            break
        table.tap({"play": "s", "insurance": "n"}.get(table.game.table.phase, "Enter"))
        table.settle()
        if (this := table.game.round) and not any(this is other for other in rounds):
            rounds.append(this)
    table.settle()
    return [event.card for this in rounds for event in this.events if getattr(event, "card", None)]


@pytest.mark.parametrize("changes", [None, SEVEN | {"shoe.decks": 8}])
def test_the_question_in_play(start, changes):
    table = quizzed(start, changes)
    first = play_until_asked(table)
    assert isinstance(table.dialog, QuizBox) and not table.game.table.turn
    whole(table)
    rounds = table.game.rounds
    table.press("Enter")
    table.type(str(hi_lo(first)))
    table.tap("Enter")
    table.wait(0.15)
    table.tap("Enter", release=False)
    for _ in range(4):
        table.wait(0.2)
        table.tap("Enter", release=False)
    table.post(pygame.KEYUP, key=pygame.K_RETURN)
    assert not table.dialog and not table.game.table.turn and table.game.rounds == rounds
    assert "✓ Right" in table.text

    second = play_until_asked(table)
    table.press("Esc")
    second += play_until_asked(table)
    answer(table, 99)
    whole(table)
    trail = table.dialog._trail
    assert (trail.start, list(trail.cards)) == (hi_lo(first), second)
    assert f"the count is {count_text(hi_lo(first + second))}." in table.text


def test_joining_a_shoe_late_gives_the_count_and_the_questions_can_be_turned_off(start):
    table = start(seed=3)
    cards = play_until_asked(table, most=2)
    table.press("Tab")
    table.press("Alt+T", "t", "a", "Esc")
    assert hi_lo(cards) and f"Count on from {hi_lo(cards):+}, by Hi-Lo." in table.texts
    table.restart()
    play_until_asked(table)
    table.click("Turn Off")
    assert not table.dialog and not table.app.plugin(Quiz).trainer.quiz


def test_an_unbalanced_count_may_start_from_its_own_start(start):
    table = quizzed(start)
    table.app.plugin(Quiz).trainer.system_name = "ko"
    cards = play_until_asked(table)
    answer(table, 4 - 4 * 4 + hi_lo(cards) + sum(card.rank == "7" for card in cards))
    assert "✓ Right" in table.text


def test_a_single_deck_at_seven_seats_is_asked_about_before_its_shuffle(start):
    table = quizzed(start, SEVEN | {"shoe.decks": 1})
    play_until_asked(table)
    assert isinstance(table.dialog, QuizBox)


@pytest.mark.parametrize("where", ["infinite", "machine", "strict", "autoplay"])
def test_where_it_never_asks(start, where):
    shoe = {"shoe.decks": "infinite" if where == "infinite" else 8, "shoe.continuous": where == "machine"}
    table = quizzed(start, SEVEN | shoe)
    table.app.settings.strict = where == "strict"
    if where == "autoplay":
        table.app.screen.presenter.autoplay.start()
        table.frames(6)
    else:
        play_until_asked(table, most=6)
    assert table.game.rounds > 4 and not table.dialog

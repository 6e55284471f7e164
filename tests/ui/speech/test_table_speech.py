"""What is said at a table. `cards` go to the player, the hole, the player, the dealer, and then as drawn."""

import pytest

from winjack.session.own_system import CoachOptions
from winjack.storage.profiles import load_profile

QUESTIONS = ("Ctrl+H", "Ctrl+U", "Ctrl+M", "Ctrl+T", "Ctrl+L", "Ctrl+R", "Shift+F7")


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_a_round_is_told_in_order_at_any_speed(listen, speed):
    _, listener = listen(cards="As 9d 5h Tc 7c 6d", speed=speed)
    assert listener.press("Enter") == [
        "Bet $1.",
        "You have ace of spades and 5 of hearts: soft 16.",
        "Dealer shows 10 of clubs.",
        "Hit (H), Stand (S), Double (D) or Surrender (R)?",
    ]
    assert listener.press("h") == ["7 of clubs: 13.", "Hit or Stand?"]
    assert listener.press("h") == ["6 of diamonds: 19.", "Hit or Stand?"]
    assert listener.press("s")[:4] == [
        "Stand.",
        "Dealer turns 9 of diamonds: 19.",
        "Push.",
        "Enter bets $1 and deals.",
    ]


def test_split_hands_are_named_and_added_up(listen):
    _, listener = listen(cards="8s 9d 8h Kc 3c Td Ts")
    listener.press("Enter", "p")
    assert listener.hears("^Hand 1 gets 3 of clubs: 11") and listener.hears("^Hand 1 of 2: Hit")
    listener.press("d")
    assert listener.hears("^Next is 8 and 10: 18") and listener.hears("^Hand 2 of 2: Hit")
    assert listener.press("s")[2:6] == [
        "Hand 1 wins $2.",
        "Hand 2 loses $1.",
        "In all, you win $1.",
        "You have $1,001.",
    ]


def test_insurance_is_asked_and_settled(listen):
    _, listener = listen(cards="Ts Kd 9h Ac")
    assert listener.press("Enter")[-1].startswith("Insure for $0.50? (Y or N)")
    listener.press("y")
    for line in (
        "Dealer turns king of diamonds: blackjack.",
        "Insurance wins $1.",
        "You lose $1.",
        "In all, even.",
    ):
        assert line in listener.heard


@pytest.mark.parametrize("strict", [False, True])
def test_the_hole_card_and_the_next_card_are_never_said(listen, strict):
    table, listener = listen(cards="2s Qd 3h 9c Jh", speed="normal", strict=strict)
    table.tap("Enter")
    while table.app.screen.busy:
        table.frames(5)
        for key in QUESTIONS:
            table.tap(key)
    listener.press(*QUESTIONS, "Shift+F1", "Shift+F7", "Esc")
    assert listener.has_heard("9 of clubs") and not listener.has_heard(
        "(?i)queen|jack\\b(?<!blackjack)(?<!winjack)"
    )
    assert "Dealer turns queen of diamonds: 19." in listener.press("s")


def test_a_question_does_not_give_the_result_away_before_the_cards(listen):
    table, listener = listen(cards="Ks 2d Qh 4c 3h 2c 2h 3s Td", speed="normal")
    listener.press("Enter")
    table.tap("s")
    for key in QUESTIONS:
        table.tap(key)
    said = table.transcript.read_text(encoding="utf-8")
    assert table.app.screen.busy and "win" not in said and "1,001" not in said and "bust" not in said


def test_totals_that_the_rules_hide_are_not_said(listen):
    _, listener = listen({"player.show_count": False, "dealer.show_count": False}, cards="Ks 9d 7h Tc")
    listener.press("Enter", "Ctrl+H", "s")
    assert listener.has_heard("^You have king of spades and 7 of hearts.$") and not listener.has_heard(
        r"\b1[79]\b"
    )


def test_the_keys_repeat_the_state(listen):
    _, listener = listen(cards="Ks 9d 7h Tc")
    dealt = listener.press("Enter")
    assert listener.press("Ctrl+H") == ["You have king of spades and 7 of hearts: 17."]
    assert listener.press("Ctrl+U") == ["Dealer shows 10 of clubs."]
    assert listener.press("Ctrl+M") == ["You have $1,000.", "$1 is at stake."]
    assert listener.press("Ctrl+L") == ["Hit (H), Stand (S), Double (D) or Surrender (R)?"]
    assert listener.press("Ctrl+R") == dealt


def test_a_refusal_is_said_each_time(listen):
    _, listener = listen(cards="Ks 9d 7h Tc")
    listener.press("Enter")
    for _ in range(2):
        assert listener.press("p")[0].startswith("You cannot split now")


def test_the_coach_is_heard(listen):
    table, listener = listen(cards="Ks 9d Qh 6c 5s")
    table.app.session.own_system.coach(CoachOptions("before"))
    listener.press("Enter", "h")
    assert listener.hears("^Think again: Hitting") and not table.game.round.plays


def test_the_other_seats_come_after_the_prompt(listen):
    _, listener = listen(base=load_profile("seven-seats"))
    heard = listener.press("3", "Enter")
    prompt = heard.index(listener.hears(r"\?").string)
    assert prompt <= 4 and [line[:6] for line in heard[prompt + 1 :]] == [f"Seat {n}" for n in "124567"]


def test_autoplay_is_not_talked_over(listen):
    table, listener = listen(base=load_profile("seven-seats"))
    table.tap("Alt+A")
    table.tap("n")
    while table.game.rounds < 30:
        table.frames(1)
    table.tap("Esc")
    assert len(listener.press("Ctrl+M")) < 25 and listener.has_heard("^Autoplay is on")


def test_a_secret_bet_is_not_said_until_it_is_opened(listen):
    _, listener = listen()
    listener.press("F9")
    listener.choose("^Tournament, button", "Down")
    listener.go_to("^Seat 5, spin box")
    listener.go_to("^(Seat 5, spin box, )?Person", "Down")
    listener.press("Enter")
    listener.play_until("^Enter bets")
    listener.press("c", "1", "3", "5", "0", *QUESTIONS, "Enter")
    assert listener.has_heard("bets in secret")
    while not listener.hears("bet 1,350 in secret"):
        assert not listener.has_heard("1,?350")
        listener.press(*QUESTIONS, "Ctrl+L")
        listener.move()

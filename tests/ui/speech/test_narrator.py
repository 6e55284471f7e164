"""Turning speech on and off, interrupting, and reading menus, dialogs, charts and help."""

import pytest

from winjack.ui.platform.voice import Voice
from winjack.ui.toolkit.pronunciation import pronounced


@pytest.fixture
def utterances(monkeypatch):
    """Each message that is sent to the voice, and whether it interrupts."""
    sent, say = [], Voice.say

    def note(voice, *lines, interrupt=False):
        sent.append((" ".join(lines), interrupt))
        say(voice, *lines, interrupt=interrupt)

    monkeypatch.setattr(Voice, "say", note)
    return sent


def said(table):
    return table.transcript.read_text(encoding="utf-8").splitlines() if table.transcript.exists() else []


def test_nothing_is_said_while_speech_is_off(start):
    table = start()
    table.press("Enter", "Ctrl+H", "s", "Alt+F", "Esc", "F2")
    assert said(table) == []


@pytest.mark.parametrize(
    ("keys", "then_heard"),
    [
        (["Enter"], "You have king of spades and 7 of hearts: 17."),
        (["F9"], "WinJack home screen. The arrows choose a way to play."),
        (["F2"], "New Game, dialog"),
        (["Alt+F"], "File menu, New Game, F2, 1 of"),
    ],
)
def test_one_key_turns_it_on_anywhere_and_the_choice_is_remembered(start, keys, then_heard):
    table = start(cards="Ks 9d 7h Tc")
    table.press(*keys, "F8")
    assert said(table)[0].startswith("Speech is on") and any(
        line.startswith(then_heard) for line in said(table)
    )
    table.restart()
    assert table.app.narrator.on
    table.press("F8")
    assert said(table)[-1] == "Speech is off. F8 turns it on."
    table.restart()
    assert not table.app.narrator.on


def test_the_menu_item_turns_it_on(start):
    table = start()
    table.menu("Options", "Speech")
    assert table.app.session.settings.speech and said(table)[0].startswith("Speech is on")


def test_strict_1988_is_spoken_but_looks_the_same(start):
    table = start(strict=True)
    table.press("Enter")
    before = table.app.canvas.surface.copy()
    table.press("F8")
    assert any(line.startswith("Dealer ") for line in said(table))
    assert table.app.canvas.surface.get_buffer().raw == before.get_buffer().raw


def test_an_action_interrupts_once_and_all_that_it_causes_is_queued(listen, utterances):
    table, listener = listen(cards="Ks 2d Qh 4c 3h 2c 2h 3s Td", speed="normal")
    listener.press("Enter")
    utterances.clear()
    table.tap("s")
    table.frames(30)
    table.press("x")  # This only hurries the dealer.
    assert len(utterances) > 2 and [text for text, interrupts in utterances if interrupts] == ["Stand."]
    assert "You win $1." in " ".join(dict(utterances))
    table.press("Shift+F8")
    assert utterances[-1] == ("", True)


def test_a_menu_says_each_item_with_its_state(listen):
    _, listener = listen()
    assert listener.press("Alt+P")[0].startswith("Play menu, Hit, unavailable, Home, 1 of 5")
    assert listener.press("Down") == ["Stand, unavailable, End, 2 of 5"]
    listener.press("Esc", "Alt+O")
    listener.go_to("^Speech, checked, F8", "Down")


def test_a_control_is_said_with_its_role_and_then_only_its_new_state(listen):
    _, listener = listen()
    listener.press("Alt+R", "p")
    assert "Split allowed, check box, checked" in listener.heard
    assert listener.press("Space")[0] == "not checked"
    listener.press("Esc", "Alt+R", "d")
    assert listener.hears("^Hard stand point, spin box, 17")
    assert listener.press("Down")[0].startswith("16")


def test_a_chart_is_read_by_row_and_column(listen):
    """These are basic strategy's rows for any usual shoe."""
    _, listener = listen()
    listener.press("Alt+H", "b")
    listener.go_to("^Hard 12", "F7")
    assert listener.heard == ["Hard 12. Against 2 to 3: Hit. Against 4 to 6: Stand. Against 7 to ace: Hit."]
    assert listener.press("F7") == ["Hard 13. Against 2 to 6: Stand. Against 7 to ace: Hit."]
    assert listener.press("F6")[0].startswith("Hard 12")


def test_the_speech_menu_reads_on_and_repeats_what_came_before_it(listen):
    _, listener = listen(cards="Ks 9d 7h Tc")
    dealt = listener.press("Enter")
    assert listener.press("Alt+S", "r") == dealt
    lines = listener.press("Shift+F7")
    assert [listener.press("Alt+S", "n")[0] for _ in range(3)] == lines[:3]


def test_a_graph_has_a_summary(listen):
    _, listener = listen(cards="Ks 9d Qh Tc")
    listener.press("Enter", "s", "Alt+T", "s")
    assert listener.hears(r"^Graph of your winnings over 1 round: lowest \$0.00, highest plus \$1.00")


def test_a_past_round_is_told_in_its_replay(listen):
    _, listener = listen(cards="Ks 9d Qh Tc")
    listener.press("Enter", "s", "Alt+T", "s", "Left", "Enter")
    assert listener.hears("^You have king of spades and queen of hearts: 20") and listener.hears(
        "^Play 1 of 1"
    )
    assert listener.press("Enter")[0] == "Dealer has 9 of diamonds and 10 of clubs: 19."


def test_help_is_read_whole_and_then_by_paragraph_and_link(listen):
    _, listener = listen()
    whole = listener.press("Alt+E", "k")
    assert {"Playing, heading", "Home or H: hit", "plus, minus: one chip more, less"} <= set(whole)
    assert [listener.press("Down")[0] for _ in range(3)] == whole[1:4]
    assert listener.press("Up") == [whole[2]]
    listener.press("Alt+C")
    listener.choose("^Playing by Ear, link")
    assert "Control H: your hand" in listener.heard


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("K♠ and 10♥", "king of spades and 10 of hearts"),
        ("You win  +$15", "You win, plus $15"),
        ("-$2.50, or -0.5%", "minus $2.50, or minus 0.5%"),
        ("Blackjack pays 3:2", "Blackjack pays 3 to 2"),
        ("Keys 1-7", "Keys 1 to 7"),
        ("Bets $2-$20", "Bets $2 to $20"),
        ("2027-01-02", "2027-01-02"),
        ("Hi-Lo", "Hi-Lo"),
        ("×3 if you win", "times 3 if you win"),
        ("Shift+F1 or Ctrl+D, then Esc", "Shift F1 or Control D, then Escape"),
        ("Hit ([) or Stand (;)?", "Hit (left bracket) or Stand (semicolon)?"),
        ("OUT OF MARKERS", "Out of markers"),
        ("✓ Right\nand\x00done", "Right and done"),
        ("♥♥♥", ""),
    ],
)
def test_signs_are_put_into_words(written, spoken):
    assert pronounced(written) == spoken

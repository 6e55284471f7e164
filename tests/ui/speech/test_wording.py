"""What is said is whole and true, and is said once."""

import re

import pytest

from winjack.storage.profiles import load_profile

PAIRS = {"side_bets.pairs.any": "6:1"}


def test_the_cut_is_asked_for_without_the_mouse_until_speech_is_off(listen):
    table, listener = listen(cut=False, seed=None)
    assert "Press Enter to cut here, or move the cut card with the arrows." in listener.heard
    assert listener.press("Right") and listener.hears("^Cut at card")
    table.press("F8")
    assert "Press Enter to cut here, or click the pack to cut there." in table.texts


def test_a_risky_play_is_asked_about_without_the_mouse(listen):
    _, listener = listen(cards="Ks 9d 8h Tc", as_shipped=True)
    assert listener.press("Enter", "h") == ["Hit on a hard 18? Press H again to confirm."]


def test_a_bet_below_the_minimum_and_a_side_bet_name_their_keys(listen):
    _, listener = listen(PAIRS)
    assert "Your first two cards are of one rank. Use plus and minus" in listener.press("Tab")
    listener.press("Tab", "c")
    assert listener.hears(r"^The minimum bet is \$1\. Press plus to add a chip\.$")


def test_how_to_bet_is_said_once_and_can_be_asked_for_only_while_it_holds(listen):
    _, listener = listen(cards="Ks 9d Qh Tc")
    assert listener.press("Ctrl+L") and listener.hears("keys change the bet")
    assert listener.press("Enter", "Shift+F7") and not listener.hears("keys change the bet")
    assert listener.press("s") and not listener.hears("keys change the bet")


def test_enter_is_not_said_to_deal_when_it_only_brings_in_new_rules(listen):
    table, listener = listen(cards="Ks 9d Qh Tc")
    listener.press("Enter", "s")
    table.app.session.set_profile(load_profile("downtown"), None)
    assert listener.press("Ctrl+L")[0] == "Press Enter for the next round."


def test_a_badge_is_said_once_although_it_stays_on_view_over_several_screens(listen):
    table, listener = listen(cards="As 9d Kh Tc")
    table.press("Enter", "F9", "Enter")
    listener.press("Ctrl+M")
    assert len(listener.has_heard("^New badge: A Natural")) == 1


@pytest.mark.parametrize("mode", ["Tournament", "Arcade", "Daily Game"])
def test_a_sign_that_is_not_on_the_wall_is_not_read(listen, mode):
    _, listener = listen()
    assert listener.press("Ctrl+T")[-1] == "Game 1"
    listener.press("F9")
    listener.choose(f"^{mode}, button", "Down")
    listener.play_until(r"Stand.*\?")
    assert listener.press("Ctrl+T") and not listener.hears(r"^Bets \$|^Game \d")


def test_the_arcade_stakes_markers_and_its_shop_names_a_purchase_once(listen):
    table, listener = listen()
    listener.press("F9")
    listener.choose("^Arcade, button", "Down")
    listener.press("n")
    table.type("7")
    listener.press("Enter")
    listener.play_until(r"Stand.*\?")
    assert listener.press("Ctrl+M")[-1] == "1 marker is at stake."
    listener.press("Ctrl+L")
    listener.play_until("^Shop")
    assert listener.hears("The arrows choose, and B buys")
    name = re.match("[^,]+", listener.press("Right")[0])[0]
    listener.press("b")
    assert listener.has_heard("Bought") == [f"Bought {name}."]
    listener.go_to(f"^Yours: {name}", "Up")
    assert listener.hears(r"^To sell it, press S\.$") and f"Sold {name}." in listener.press("s")

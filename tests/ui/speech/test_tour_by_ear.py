"""Each stop's game and each kind of the tour's screens, from the transcript alone."""

import re

import pytest

from tests.touring import go_to, stack
from winjack.modes.tour.events import happenings
from winjack.modes.tour.tour import Tour
from winjack.ui.features.tour import guide


@pytest.fixture
def at_stop(listen, monkeypatch):
    def at_stop(key):
        tours = []

        def arrived(*given):
            tours.append(go_to(Tour(*given, seed=1988), key))
            tours[-1].match.set_bankroll(20_000)
            return tours[-1]

        monkeypatch.setattr(guide, "Tour", arrived)
        _, listener = listen()
        listener.press("F9")
        listener.choose("^Tour, button", "Down")
        listener.play_until("^Sit Down, button")
        return tours[-1], listener

    return at_stop


# The cards fall to the player, the hole, the player and the dealer.
# Each key is followed by what it must say.
GAMES = {
    "kitchen": ("As 9d Kh 7c", [("Enter", r"blackjack\. .*You win")]),
    "riverboat": (
        "2s Kd 3h Qc 2d 4c 3s",
        [("Enter", "Hit .H."), ("h", ": 7"), ("h", ": 11"), ("h", r": 14\. .*You win .*Five-card Charlie")],
    ),
    "saloon": (
        "Ks Qd 9h 9c",
        [
            ("Enter", r"9 of clubs.* queen of diamonds: 19\. Hit .H. or Stand .S."),
            ("s", "You lose .* Ties lose"),
        ],
    ),
    "neon": ("Ks Qd 6h 9c", [("Enter", "Surrender .R."), ("r", "You surrender and lose")]),
    "pier": (
        "Ks Ad 6h Qc",
        [("Enter", r"queen of clubs\. Surrender, Give up \$\d.*Y or N"), ("y", "You surrender and lose")],
    ),
    "liner": (
        "6s Kd 5h 6c 9d 6h",
        [("Enter", "free Double .D."), ("d", r"^Free double\. 9 of diamonds: 20\. .*dealer's 22 pushes")],
    ),
    "villa": (
        "6s Kd 5h 9c 2d",
        [
            ("Enter", "Double .D."),
            ("d", r"2 of diamonds: 13\. Stand, or Rescue .R."),
            ("r", "You surrender and lose"),
        ],
    ),
    "harbor": (
        "Ks 6d 9h 5s Qd 8c",
        [
            ("Enter", "Switch to 20 and 11.*Y or N"),
            ("y", r"^Switched\. Hand 1 has king .* queen .*Hand 1 of 2"),
        ],
    ),
    "summit": (
        "6s Ad 5h Kc 9d",
        [("Enter", r"king of clubs\. Hit .*Double .D."), ("d", r"ace of diamonds: blackjack\. You lose")],
    ),
}


@pytest.mark.parametrize("stop", GAMES)
def test_what_is_special_in_a_stops_game_is_offered_and_told(at_stop, stop):
    tour, listener = at_stop(stop)
    assert {each.key for each in tour.stops} == set(GAMES)
    listener.press("Enter")
    assert listener.hears("Escape leaves the table")
    cards, moves = GAMES[stop]
    stack(tour.match, cards)
    for key, words in moves:
        said = " ".join(listener.press(key))
        assert re.search(words, said), said
    while len(listener.has_heard("^Bet ")) < 3 or not listener.hears("^Enter bets"):
        listener.move()
    assert listener.has_heard(r"^You have \$")[-1] == f"You have {tour.money(tour.cash)}."
    listener.press("Esc")
    listener.choose("^Puzzles, button")
    listener.play_until("^(Right!|Not that)")
    listener.check_wording()


def test_a_duel_tells_the_rivals_result_then_the_lead_and_then_the_next_bet(at_stop):
    _, listener = at_stop("kitchen")
    listener.choose("^Challenges, button")
    listener.choose("^3 Pearl", "Down")
    assert listener.hears(r"^Bets are \$5 to \$25") and listener.hears("^In hand 1 of 5, Pearl bets")
    listener.play_until("^You finish")
    told = listener.has_heard(r"^In hand \d of 5|^Pearl (wins|loses|pushes)")
    assert [line.split()[0] for line in told] == ["In", "Pearl"] * 5
    listener.play_until("^Sit Down, button")
    listener.check_wording()


def test_every_event_is_told_with_its_choices_and_its_outcome(at_stop):
    tour, listener = at_stop("kitchen")
    for key, event in happenings().items():
        tour.state.event = key
        said = " ".join(listener.press("Ctrl+M", "Shift+F7"))
        assert all(choice.label.replace("&", "")[:4] in said for choice in event.choices), said
        listener.press("Enter")
        assert listener.hears(" dialog$") and len(listener.heard) >= 3 and listener.hears("^OK, button")
        listener.press("Enter")
        assert listener.hears("^Sit Down, button")
    listener.check_wording()


def test_the_pit_boss_and_the_ride_home_when_broke(at_stop):
    tour, listener = at_stop("neon")
    tour.state.met_boss = False
    assert listener.press("Tab") and listener.hears("^Mr. Flint, dialog") and listener.hears("Pit boss")
    listener.press("Enter")
    tour.match.set_bankroll(20)
    listener.choose("^Sit Down, button")
    stack(tour.match, "Ks Qd 7h 9c")
    listener.play_until("^Broke, dialog")
    listener.choose("^Ride Home, button")
    assert listener.has_heard("Aunt Vi's Kitchen") and tour.stop.key == "kitchen"
    listener.play_until(r"You owe \$\d")
    listener.check_wording()


def test_the_map_tells_the_fare_and_the_bus_arrives(at_stop):
    tour, listener = at_stop("riverboat")
    assert listener.hears(r"^You have \$10,000\. The next fare is \$400\.$")
    listener.choose("^Map, button")
    listener.press("Right")
    assert listener.hears("^Stop 3 of 9") and listener.hears("star")
    listener.press("Left", "Left")
    assert listener.has_heard(r"^Enter goes there.*\. The arrows choose another stop\.$")
    listener.press("Enter")
    listener.play_until("^Sit Down, button")
    assert tour.stop.key == "kitchen"
    listener.check_wording()

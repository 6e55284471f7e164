import json


def deal(dealer="T 8", then="", **seats):
    """The shoe's order for a round: `dealer` is the hole and the up card, and `s3="8 8"` gives seat 3 a pair.

    A seat that is not named gets T 9, on which it stands.
    """
    hands = [seats.get(f"s{seat}", "T 9").split() for seat in range(1, 8)] + [dealer.split()]
    return " ".join([hand[card] for card in (0, 1) for hand in hands] + [then])


def history(table):
    store = table.app.session.store
    store.flush()
    lines = store.history_path.read_text().splitlines() if store.history_path.exists() else []
    return [json.loads(line) for line in lines]


def ranks(table, seat):
    """The cards of each hand that a seat shows, counted from 1."""
    hands = table.app.screen.scene.seats[seat - 1].hands
    return [" ".join(card.rank for card in hand.cards) for hand in hands]


def title(table):
    return table.app.screen.title.rpartition(" - ")[2]

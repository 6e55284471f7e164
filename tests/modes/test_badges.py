import pytest

from scripts.art.badge_icons import ICONS
from tests.touring import best_play, stack
from winjack.engine import Play, Profile
from winjack.match.betting import NextBet
from winjack.match.match import Match
from winjack.modes.badges import BADGES, Collection
from winjack.modes.look import SCENES
from winjack.storage.store import Store


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path) as store:
        yield store


def dealt(cards, plays="", bet=20):
    game = Match(Profile(), 1, dealer_cuts=True)
    stack(game, cards)
    if bet > 1000:
        game.banks.bankroll.take(1000)
    game.apply(NextBet(game).place(min(bet, 1000)))
    for play in plays.split():
        game.apply(Play(play))
    while game.table.turn:
        game.apply(best_play(game))
    return game


def test_there_are_thirty_of_every_kind_and_each_felt_and_back_has_one():
    badges = BADGES.values()
    assert len({badge.name for badge in badges}) == len(BADGES) >= 30 and any(
        badge.secret for badge in badges
    )
    assert {badge.icon for badge in badges} <= set(ICONS)
    unlocks = sorted(badge.unlocks for badge in badges if badge.unlocks)
    assert unlocks == sorted((part, style) for part in ("felt", "back") for style in SCENES)


@pytest.mark.parametrize(
    ("cards", "plays", "keys"),
    [
        ("Ks 9d Qh 8c", "", ""),
        ("Ad 9d Kh 8c", "", "blackjack"),
        ("As 9d Jc 8c", "", "blackjack black-jack"),
        ("As 9d Jd 8c", "", "blackjack"),
        ("Ah 9d Qh 8c", "", "blackjack hearts"),
        ("7s 9d 7h Kc 7d", "hit stand", "sevens"),
        ("2s 9d 3h Kc 4d 5d 7d", "hit hit hit stand", "long-way"),
        ("2s 9d 3h Kc 2d 3d 4d 4c", "hit hit hit hit stand", "six-cards"),
        ("8s 9d 8h Kc 8d Kd Ks Kh", "split split stand stand stand", "octopus"),
        ("9s 9d 9h 8c 2d Kd Ks", "split double stand", "sweep"),
        ("As 9d Ah 8c Kd Ks", "split", ""),  # no blackjack after a split
        ("Ks 2d Qh 3c 2c 4d 5s Kd", "", "puncture"),
        ("Ks 9d Qh 8c Ad", "hit stand", "angel"),
        ("As 9d 8h 8c Ad", "hit stand", ""),
        ("Ks 2d Qh 3c 4c 6d 6s", "", "robbery"),
    ],
)
def test_rare_hands(store, cards, plays, keys):
    badges = Collection(store)
    badges.check_round(dealt(cards, plays))
    assert list(badges.earned) == keys.split()


def test_runs_outlast_a_push_and_a_restart(store):
    for cards in ["Ks 9d Qh 8c"] * 6 + ["Ks Kd Qh Qc", "Ad 9d Kh 8c", "Ad 9d Kh 8c"]:
        badges = Collection(store)
        badges.check_round(dealt(cards))
        badges.save()
    assert list(badges.earned) == ["blackjack", "hot", "twice"] and [b.name for b in badges.unannounced] == [
        "Lightning Twice"
    ]
    assert (
        badges.needed_for("back", "harbor") is None
        and badges.needed_for("felt", "harbor") is BADGES["sevens"]
    )


def test_each_badge_has_an_icon_of_its_own():
    icons = [badge.icon for badge in BADGES.values()]
    assert [icon for icon in icons if icons.count(icon) > 1 or icon == "question"] == []


def test_betting_everything(store):
    badges = Collection(store)
    badges.check_round(dealt("Ks Kd 9h Qc", bet=2000))
    assert not badges.earned
    badges.check_round(dealt("Ks 9d Qh 8c", bet=2000))
    assert list(badges.earned) == ["shirt"]

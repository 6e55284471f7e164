"""The casino's keys in profile files: read as people type them, refused in one line, and written back."""

import json

import pytest
import yaml

from winjack.cli import main
from winjack.engine.declaration import declared
from winjack.storage.profile_data import change_profile, profile_changes
from winjack.storage.profiles import load_profile, save_profile

EVERY_KEY = """
house:
  always_wins: twenty_one
  bonuses:
    - {cards: 5, pays: 1/1}
    - {cards: 6, total: 21, pays: 2/1}
    - {ranks: 6 7 8, pays: 3/2}
    - {ranks: T A T, suits: s, pays: 3/1}
    - {total: blackjack, suits: same, pays: 2/1}
dealer: {pushes_on_22: true, blackjack_takes: original_and_busted}
player:
  double_on: 11-11
  double_any_cards: true
  double_rescue: true
  surrender_any_cards: true
  surrender_against_ace: false
  early_surrender: ace_and_ten
  free_bets: true
  switch: true
shoe: {decks: 12, without_tens: true, continuous: true}
side_bets:
  pairs: {any: 6/1, colored: 12/1, perfect: 25/1}
  poker: {flush: 5/1, straight: 10/1, trips: 30/1, straight_flush: 40/1, suited_trips: 100/1}
  twenties: {any: 4/1, suited: 9/1, matched: 19/1, queens: 125/1, queens_and_blackjack: 99999/1}
  suited: {any: 5/2, royal: 25/1}
  over_13: {any: 1/1}
  under_13: {any: 1/1}
  match: {any: 4/1, suited: 9/1}
  bust: {3: 2/1, 5: 4/1, 8: 250/1}
"""


def as_json(text):
    return json.loads(json.dumps(yaml.safe_load(text)))


@pytest.fixture
def file(tmp_path):
    def file(text):
        (tmp_path / "my.yaml").write_text(text, encoding="utf-8")
        return str(tmp_path / "my.yaml")

    return file


def test_every_key_is_read_saved_and_read_again(file, tmp_path):
    profile = load_profile(file(EVERY_KEY))
    assert profile_changes(profile) == as_json(EVERY_KEY)
    assert [
        each.key for each in declared(profile.rules) if each.rule.casino and each.value == each.default
    ] == []
    save_profile(profile, tmp_path / "saved.yaml")
    assert load_profile(tmp_path / "saved.yaml") == profile


@pytest.mark.parametrize(("flags", "read"), [((), as_json), (("--json",), json.loads)])
def test_check_writes_the_rules_back_as_they_are_spelt(file, capsys, flags, read):
    assert main(["check", file(EVERY_KEY), *flags]) == 0
    written = read(capsys.readouterr().out)
    for section, keys in as_json(EVERY_KEY).items():
        assert {key: written[section][key] for key in keys} == keys
    assert main(["check", "classic", *flags]) == 0
    written = read(capsys.readouterr().out)
    assert (written["house"]["bonuses"], written["side_bets"]) == ([], {})


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(
            (f"cards: {cards}", {"cards": 5})
            for cards in ("5+", "5 or more", "05", "5, total: any, suits: null")
        ),
        *(
            (f"ranks: {ranks}", {"ranks": "6 7 8"})
            for ranks in ("678", "6-7-8", "6–7–8", "[6, 7, 8]", "'6, 7, 8'")
        ),
        ("Ranks: 10 j a, Suits: Spades", {"ranks": "T J A", "suits": "s"}),
        ("ranks: 777, suits: suited", {"ranks": "7 7 7", "suits": "same"}),
        ("total: Blackjack, suits: ♦", {"total": "blackjack", "suits": "d"}),
    ],
)
def test_a_bonus_means_what_it_looks_like(file, typed, meant):
    profile = load_profile(file(f"house:\n  bonuses:\n  - {{{typed}, pays: 3 to 2}}"))
    assert profile_changes(profile) == {"house": {"bonuses": [meant | {"pays": "3/2"}]}}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Over 13: {Any: 1:1}", {"over_13": {"any": "1/1"}}),
        ("pairs: {coloured: 12}", {"pairs": {"colored": "12/1"}}),
        ("bust: {8+: 250 to 1}", {"bust": {"8": "250/1"}}),
        ("twenties:\n    queens and blackjack: 1,000 to 1", {"twenties": {"queens_and_blackjack": "1000/1"}}),
        *((nothing, {}) for nothing in ("none", "[]", "pairs:", "pairs: none", "pairs: []")),
    ],
)
def test_a_pay_table_means_what_it_looks_like(file, typed, meant):
    assert profile_changes(load_profile(file(f"side bets:\n  {typed}"))).get("side_bets", {}) == meant


def test_a_change_to_one_side_bet_leaves_the_others():
    changed = change_profile(load_profile("macau"), {"side_bets.pairs": {}})
    assert list(changed.rules.side_bets.offered) == ["over_13", "under_13"]


def bonuses(*listed):
    return "house:\n  bonuses:\n" + "".join(f"    - {bonus}\n" for bonus in listed)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            bonuses("{cards: 5, total: 9, pays: 1}"),
            "line 3: house.bonuses.1.total: no hand of 5 cards or more is 9",
        ),
        (
            bonuses("{cards: 5, pays: 1}", "cards: 5\n      total: 22\n      pays: 1"),
            "line 5: house.bonuses.2.total",
        ),
        (bonuses("{cards: 11, pays: 1}"), "bonuses.1.cards: 11 is out of range: use 3 to 10"),
        (bonuses("{ranks: K Q J, pays: 1}"), "bonuses.1.ranks: K Q J is bust"),
        (bonuses("{ranks: 7 7, pays: 1}"), "'7 7' is not three ranks"),
        (bonuses("{cards: 5, suits: same, pays: 1}"), "bonuses.1: suits do not go with cards"),
        (bonuses("{total: 3, pays: 1}"), "bonuses.1: this bonus names no one kind of hand"),
        (bonuses("{cards: 5}"), "bonuses.1: this bonus pays nothing"),
        (bonuses("charlie"), "'charlie' is not a bonus"),
        (
            bonuses(*["{cards: 5, pays: 1}"] * 51),
            "line 2: house.bonuses: 51 bonuses are too many: list 50 at most",
        ),
        (
            "side_bets:\n  21+3: {flush: 9}",
            "line 2: side_bets.21+3: '21+3' is not a side bet: use pairs, poker,",
        ),
        ("side_bets:\n  pairs: {mixed: 6}", "'mixed' is not a line of this bet: use any, colored or perfect"),
        ("side_bets:\n  over_13: 1/1", "side_bets.over_13: '1/1' is not a pay table"),
        ("side_bets:\n  pairs: {any: 0}", "side_bets.pairs.any: 0/1 pays nothing"),
        ("side_bets:\n  pairs: {any: 100000}", "five digits"),
        ("player:\n  double_on: 11-9", "player.double_on: '11-9' is not allowed"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(file, capsys, text, words):
    assert main(["check", file(text)]) == 2
    out, error = capsys.readouterr()
    assert not out and error.count("\n") == 1 and words in error


def test_fifty_bonuses_are_allowed(file):
    assert len(load_profile(file(bonuses(*["{cards: 5, pays: 1}"] * 50))).rules.house.bonuses) == 50

import random
from dataclasses import replace
from functools import reduce

import pytest
import yaml

from tests.random_rules import random_rules
from winjack.engine.profile import Profile
from winjack.errors import InputError
from winjack.resources import resource
from winjack.storage.profile_data import change_profile, profile_changes, profile_from_data, profile_to_data
from winjack.storage.profiles import BUILT_IN, PLAIN_GAMES, describe, load_profile, profile_yaml, save_profile
from winjack.storage.text import FileMissing

CASINO = {
    "house.min_bet_units": 10,
    "house.insurable_blackjack_pushes": True,
    "dealer.peek": "ace_and_ten",
    "dealer.always_draws": False,
    "player.surrender": False,
    "player.surrender_after_split": False,
    "player.split_on": "value",
    "player.resplit_aces": False,
    "player.max_hands": 4,
    "player.auto_stand": True,
    "shoe.decks": 6,
}
CHANGES = {
    "classic": {},
    "seven-seats": CASINO
    | {"table": "seven_seats", "house.min_bet_units": 2, "house.max_bet_units": 4000, "dealer.peek": "none"}
    | {"player.surrender_after_split": True, "shoe.decks": 8},
    "double-exposure-ii": {"dealer.hole_card_exceptions": ["T", "J", "Q", "K"]},
    "vegas-strip": CASINO | {"player.surrender": True, "player.resplit_aces": True},
    "downtown": CASINO | {"shoe.decks": 2, "dealer.soft_stand": 18},
    "atlantic-city": CASINO | {"shoe.decks": 8, "player.surrender": True},
    "european": CASINO | {"dealer.peek": "none", "player.double_on": "9-11", "player.max_hands": 2},
    "single-deck-6-5": CASINO | {"shoe.decks": 1, "dealer.soft_stand": 18, "house.payoffs.blackjack": "6/5"},
}
BARE_CHIPS = "chips:\n  types:\n" + "".join(f"    - {{units: {n}, color: #00aa0{n}}}\n" for n in range(1, 8))


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "my.yaml").write_text(text, encoding="utf-8")
        return load_profile(tmp_path / "my.yaml")

    return load


def at(profile, key):
    def step(data, part):
        return data[int(part) - 1] if isinstance(data, list) else data[part]

    return reduce(step, key.split("."), profile_to_data(profile))


@pytest.mark.parametrize("name", CHANGES)
def test_a_built_in_profile_is_the_game_that_it_names(name):
    unnamed = replace(load_profile(name), name="WinJack", description="")
    assert unnamed == change_profile(Profile(), CHANGES[name])
    assert 0 < len(describe(name)) <= 70


def test_classic_lists_every_key_at_its_default():
    assert tuple(CHANGES) == PLAIN_GAMES
    assert {path.stem for path in resource("config").glob("*.yaml")} == set(BUILT_IN)
    written = yaml.safe_load(resource("config", "classic.yaml").read_text(encoding="utf-8"))
    written["count"]["weights"] = {str(rank): weight for rank, weight in written["count"]["weights"].items()}
    assert profile_to_data(Profile()) == written
    assert load_profile("Classic") == Profile()


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        *(
            (f"house: {{payoffs: {{win: {rate}}}}}", "house.payoffs.win", "3/2")
            for rate in ("3/2", "3 / 2", "3:2", "3 to 2", "1.5", "'1,5'", "+6/4")
        ),
        *(
            (f"house:\n  payoffs:\n    win: {rate}", "house.payoffs.win", "-1/1")
            for rate in ("-1", "−1", "1/-1", "-1:1")
        ),
        *(
            (f"dealer: {{show_hole_card: {on}}}", "dealer.show_hole_card", True)
            for on in ("true", "yes", "on", "TRUE")
        ),
        ("player: {split: No}", "player.split", False),
        ("shoe: {decks: 08}", "shoe.decks", 8),
        ("shoe: {decks: 010}", "shoe.decks", 10),
        ("Shoe:\n  Decks:\tInfinite\t# no count\n\t\n", "shoe.decks", "infinite"),
        ("house:\n  Max Bet-Units: 2,000", "house.max_bet_units", 2000),
        ("dealer: {peek: Ace and-Ten}", "dealer.peek", "ace_and_ten"),
        ("player: {double on: 9 to 11}", "player.double_on", "9-11"),
        ("dealer: {hole_card_exceptions: [10, k, t]}", "dealer.hole_card_exceptions", ["T", "K"]),
        ("dealer:\n\xa0\xa0hole_card_exceptions: a, 10", "dealer.hole_card_exceptions", ["A", "T"]),
        ("count: {weights: {10: +2}}", "count.weights.T", 2),
        ("chips: {currency: eur}", "chips.currency", "EUR"),
        (BARE_CHIPS, "chips.types.7.color", "#00AA07"),
        ("chips:\n  types:\n    2:\n      Colour: #FF5555 # red", "chips.types.2.color", "#FF5555"),
        (
            "chips: {types: {1: &a {initial: 3, max_shown: 9}, 2: {<<: *a, initial: 4}}}",
            "chips.types.2.max_shown",
            9,
        ),
        ('name: "color: #FF5555"', "name", "color: #FF5555"),
        ("name: no", "name", "no"),
        ("name: Cafe\u0301", "name", "Caf\xe9"),
        ("```yaml\nchips: {currency: ＥＵＲ}\n```", "chips.currency", "EUR"),
        ('name: "\\e[2J<b>\\nx"', "name", "[2J<b> x"),
        ("name: !!python/object/apply:os.getcwd 1988", "name", "1988"),
    ],
)
def test_values_mean_what_they_look_like(load, text, key, value):
    assert at(load(text), key) == value


@pytest.mark.parametrize(
    "text", ["", "\n# only a comment\n", "---\n", "---\ndealer:\n  # peek: none\n...\n", "{}\n---\n"]
)
def test_a_file_that_changes_nothing_is_classic(load, text):
    assert load(text) == Profile()


@pytest.mark.parametrize(
    ("text", "line", "parts"),
    [
        ("dealer:\n  sotf_stand: 18", 2, ["sotf_stand", "soft_stand"]),
        ("decks: 6", 1, ["decks", "shoe.decks"]),
        ("shoe:\n  decks: 6\n  Decks: 8", 3, ["shoe.decks", "repeated", "line 2"]),
        ("count:\n  weights: {T: 1, 10: 2}", 2, ["repeated"]),
        ("count:\n  weights: {1: 1}", 2, ["'1'", "A, 2"]),
        ("shoe:\n\tdecks: 6", 2, ["tab"]),
        ("\ndealer:\n  hard_stand: 22", 3, ["dealer.hard_stand", "22", "12 to 21"]),
        ("dealer:\n  hard_stand: high", 2, ["'high'", "12 to 21"]),
        ("shoe:\n  decks: 13", 2, ["'13'", "1 to 12, or infinite"]),
        ("shoe:\n  decks:6", 1, ["decks:6", "space after"]),
        ("shoe:\n  min_cut: 1/2", 2, ["1/2", "below 1/2"]),
        ("shoe:\n  min_bottom: 1/3", 1, ["max_bottom", "1/3"]),
        ("house:\n  insurance_pays: 2/0", 2, ["2/0", "zero"]),
        ("house:\n  insurance_pays: 0", 2, ["above zero"]),
        ("house:\n  insurance_pays: 1000/2", 2, ["three digits"]),
        ("house:\n  insurance_pays: 0.3333", 2, ["three digits"]),
        ("house:\n  max_bet_units: 1.000", 2, ["'1.000'", "whole number"]),
        ("house:\n  max_bet_units:", 2, ["empty"]),
        ("player:\n  split: maybe", 2, ["'maybe'", "true or false"]),
        ("chips:\n  currency: ABC", 2, ["'ABC'", "ISO 4217"]),
        ("chips:\n  types: [{}, {}]", 2, ["exactly seven"]),
        (BARE_CHIPS.replace("units: 4", "units: 3"), 6, ["chips.types.4.units", "ascend"]),
        ("future: 1\nformat: 2", 2, ["format", "use 1"]),
        ("name: a\n---\nname: b", 3, ["second document"]),
        ("name: a\nshoe: {decks: 6\ntable: classic", 2, ["not valid YAML"]),
        ("name: *", 1, ["not valid YAML"]),
        ("name: &a [*a]", 1, ["anchor"]),
        ("name: a\x1b[2J", 1, ["U+001B"]),
        ("- a", 1, ["a list"]),
        pytest.param("name: " + "[" * 100_000, 1, ["20 levels"], id="deep"),
        pytest.param(
            "".join(f"k{n}: &k{n} [{f'*k{n - 1}' if n else 'x'}]\n" for n in range(30)),
            20,
            ["20 levels"],
            id="deep aliases",
        ),
        pytest.param(
            "k0: &k0 x\n" + "".join(f"k{n}: &k{n} [{f'*k{n - 1},' * 10}]\n" for n in range(1, 12)),
            7,
            ["1 MB"],
            id="wide aliases",
        ),
    ],
)
def test_a_mistake_gets_one_line_with_its_place_and_the_fix(load, text, line, parts):
    with pytest.raises(InputError) as caught:
        load(text)
    message = str(caught.value)
    assert f"my.yaml, line {line}: " in message
    assert [part for part in parts if part not in message] == []
    assert message.isprintable()


def test_an_unknown_name_lists_the_built_in_profiles():
    with pytest.raises(FileMissing, match=r"vegas: file not found.*vegas-strip"):
        load_profile("vegas")


@pytest.mark.parametrize(
    "name",
    ["Mine", "", "no", "3:2 #1", 'say "color: #FFF"', "l'été, 日本 🂡", "a\xa0b\\", "*x", "- [", "1988"],
)
def test_a_saved_profile_reads_back_equal_here_and_in_any_yaml_reader(tmp_path, name):
    changes = {"chips.types.3.color": "#123456", "count.weights.A": "-30", "chips.currency": "ALL"}
    profile = replace(change_profile(Profile(), changes), name=name, rules=random_rules(random.Random(name)))
    save_profile(profile, tmp_path / "saved.yaml")
    assert load_profile(tmp_path / "saved.yaml") == profile
    assert yaml.safe_load(profile_yaml(profile))["name"] == name


def test_data_and_changes_read_back_equal():
    for seed in range(40):
        profile = Profile(rules=random_rules(random.Random(seed)))
        assert profile_from_data(profile_to_data(profile), load_profile("european")) == profile
        assert profile_from_data(profile_changes(profile)) == profile


def test_limits_that_depend_on_each_other_change_together():
    changed = change_profile(Profile(), {"house.min_bet_units": "5000", "house.max_bet_units": 9000})
    assert (changed.rules.house.min_bet_units, changed.rules.house.max_bet_units) == (5000, 9000)


@pytest.mark.parametrize(
    ("key", "value", "start"),
    [
        ("chips.types.3.units", "2", "2 is too low"),
        ("chips.types.1.initial", "51", "51 chips"),
        ("count.weights.T", "32001", "32001 is out of range"),
        ("house.payoffs.win", "3/", "'3/' is not"),
        ("player.max_hands", True, "'true' is not"),
        ("dealer.hole_card_exceptions", ["X"], "'X' is not a rank"),
    ],
)
def test_a_dialogs_error_has_the_key_apart_from_the_message(key, value, start):
    with pytest.raises(InputError) as caught:
        change_profile(Profile(), {key: value})
    assert caught.value.key == key
    assert str(caught.value).startswith(start)

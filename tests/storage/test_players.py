from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from winjack.engine.rules import Rules
from winjack.errors import InputError
from winjack.resources import resource
from winjack.storage.kinds import FileKind, file_kind
from winjack.storage.players import BUILT_IN, load_player
from winjack.storage.profiles import load_profile, open_profile
from winjack.strategy.chart import Chart
from winjack.strategy.counting import HI_LO, SYSTEMS
from winjack.strategy.player import Deviation, Player, SideBet
from winjack.strategy.rows import UP_COLUMNS

TEXT = """\
name: Mine
chart: charts/mine.csv
count: hi-lo
bets: {1: 1, 2: 2, 4: 8}
insure_at: 3
deviations:
  - {hand: hard 16, up: T, at_or_above: 0, play: S}
  - {hand: soft 18, up: 2, below: -1, play: Ds}
"""
MINE = Player(
    "Mine",
    Chart.of({("hard 12", up): "S" for up in UP_COLUMNS}),
    HI_LO,
    ((1, 1), (2, 2), (4, 8)),
    3,
    (Deviation("hard 16", "T", "S", at_or_above=0), Deviation("soft 18", "2", "Ds", below=-1)),
)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("players")
    (folder / "charts").mkdir()
    (folder / "charts" / "mine.csv").write_text("hand,2,3,4,5,6,7,8,9,T,A\nhard 12" + ",S" * 10)

    def read(text):
        (folder / "me.yaml").write_bytes(text.encode(errors="replace"))
        return load_player(folder / "me.yaml", Rules())

    return read


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("charts/", "charts\\"),
        ("count: hi-lo", "Count: Hi Lo"),
        ("hi-lo", "HiLo"),
        ("hi-lo", "{A: -1, 2: 1, 3: +1, 4: 1, 5: 1, 6: 1, 7: 0, 8: 0, 9: 0, 10: -1, j: -1, Q: -1, K: -1}"),
        ("hi-lo", "{weights: {t: -1}}"),
        ("{1: 1, 2: 2, 4: 8}", "\n  +4: 8\n  1: 1.0\n  02: 2"),
        ("insure_at: 3", "Insure at: +3"),
        ("hand: hard 16, up: T, at_or_above", "Hand: HARD-16, up: 10, at or above"),
        ("soft 18", "A7"),
        ("soft 18", '"A,7"'),
        ("play: S}", "play: stand}"),
    ],
)
def test_a_player_as_people_type_it(read, old, new):
    assert old in TEXT
    assert read(TEXT.replace(old, new)) == MINE


@pytest.mark.parametrize("text", ["", "chart: Basic\ncount: none\nbets:\ninsure_at: never\ndeviations: []"])
def test_every_key_is_optional(read, text):
    assert read(text) == Player("me")


def test_other_systems_bets_and_ranges(read):
    assert read("count: Hi-Opt II").count == read("count: hi_opt_2").count == SYSTEMS["hi-opt-2"]
    assert read("count: {7: 1}").count == SYSTEMS["ko"]
    assert read("bets: {-3: 1.5, 0: 250}").bets == ((-3, Fraction(3, 2)), (0, 250))
    deviations = read(
        "deviations: [{hand: hard 15-16, up: hard 20, at_or_above: 1, below: 3, play: Rh}]"
    ).deviations
    assert deviations == tuple(Deviation(f"hard {points}", "hard 20", "R", 1, 3) for points in (15, 16))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("bets", "bet", "line 4: .*unknown key 'bet': the nearest known key is bets"),
        ("mine.csv", "gone.csv", "line 2: chart: .*gone.csv: file not found"),
        ("hi-lo", "red-9", "line 3: count: 'red-9' is not a counting system: use hi-lo, ko"),
        ("hi-lo", "{A: 99999}", "line 3: count: 99999 is out of range"),
        (
            "4: 8",
            "4: 501",
            "line 4: bets: a bet of 501 at count 4 is outside the table's limits: use 1 to 500",
        ),
        ("1: 1", "1: [2, 0]", "a bet of 0 at count 1"),
        ("4: 8", "4: lots", "'lots' is not a bet"),
        ("4: 8", "+2: 8", "the count 2 has two bets"),
        ("at: 3", "at: 2.5", "line 5: insure_at: '2.5' is not a whole number"),
        ("hard 16", "hard 23", "line 7: deviations.1.hand: 'hard 23' is not a hand"),
        ("hard 16", "16", "'16' may be hard or soft"),
        ("up: 2", "up: 12", "line 8: deviations.2.up: '12' is not an up card"),
        ("play: S", "play: P", "'P' is not a play for hard 16"),
        (", play: S", "", "line 7: deviations.1: play is missing"),
        ("below: -1, ", "", "line 8: .*give at_or_above or below"),
        ("below: -1", "below: -1, at_or_above: 2", "no count is at or above 2 and below -1"),
        ("soft 18, up: 2, below: -1", "hard 16, up: T, at_or_above: 0", "hard 16 against T has two plays"),
    ],
)
def test_a_wrong_player_is_named(read, old, new, words):
    with pytest.raises(InputError, match=words):
        read(TEXT.replace(old, new))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("{over_13: {at_or_above: 5}}", [SideBet("over_13", 5)]),
        (
            "{Under 13: {below: -4, at_or_above: -9}, pairs: {}}",
            [SideBet("under_13", -9, -4), SideBet("pairs")],
        ),
        ("[pairs, over-13]", [SideBet("pairs"), SideBet("over_13")]),
        ("\n  bust:", [SideBet("bust")]),
        ("match", [SideBet("match")]),
        ("none", []),
    ],
)
def test_side_bets_as_people_type_them(tmp_path, text, wanted):
    (path := tmp_path / "me.yaml").write_text(f"side_bets: {text}")
    assert load_player(path) == Player("me", side_bets=tuple(wanted))
    assert file_kind(path) is FileKind.PLAYER
    path.write_text("side_bets: {pairs: {any: 11/1}}")
    assert file_kind(path) is FileKind.PROFILE


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[sevens]", "'sevens' is unknown: use pairs, poker"),
        ("[pairs, pairs]", "pairs is given twice"),
        ("{pairs: {above: 3}}", "nearest known key is at_or_above"),
        ("{pairs: {at_or_above: 3, below: 3}}", "no count is at or above 3 and below 3"),
        ("{pairs: {below: 1.5}}", "1.5"),
        ("[pairs]", "pairs is not on offer: these rules have none"),
    ],
)
def test_a_wrong_side_bet_is_named(read, text, words):
    with pytest.raises(InputError, match=f"me.yaml.*{words}"):
        read(f"bets: {{0: 1}}\nside_bets: {text}")


def test_a_name_is_only_text(read):
    assert read('name: "<b>\\e[31mRed\\nline"').name == "<b> [31mRed line"


def test_the_built_in_players():
    assert {path.stem for path in resource("config", "players").glob("*.yaml")} == set(BUILT_IN)
    players = {name: load_player(name, Rules()) for name in BUILT_IN}
    assert players["basic"].chart == Chart()
    cells = {(each.hand, each.up) for each in players["hi-lo-i18"].deviations}
    assert len(cells) + (players["hi-lo-i18"].insure_at is not None) == 18
    # The index of 16 against a ten is 0, even where basic strategy would stand on both sides of it.
    assert [players["hi-lo-i18"].deviating(count)["hard 16", "T"] for count in (-1, 0)] == ["R", "Rs"]
    assert players["ko"].count == SYSTEMS["ko"]
    assert players["mimic-dealer"].chart.covers(Rules())
    assert [players["mimic-dealer"].chart.get(row, "6") for row in ("hard 16", "soft 17", "pair A")] == [
        *"HS-"
    ]
    assert [players["never-bust"].chart.get(row, "T") for row in ("hard 11", "hard 12")] == [None, "S"]


PIECES = (
    st.sampled_from([*":,{}[]-&*!#'\"\n\t 09", "9" * 30, "[]", "{}", "~", "1e9", "pair A", "\\0"]) | st.text()
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.lists(st.tuples(st.integers(0, len(TEXT)), st.integers(0, 12), PIECES), max_size=4))
def test_a_damaged_player_gives_a_player_or_one_line(read, edits):
    text = TEXT
    for at, length, piece in edits:
        text = text[:at] + piece + text[at + length :]
    try:
        shown = read(text).name
    except InputError as error:
        shown = str(error)
        assert "me.yaml" in shown
    assert shown
    assert not any(letter < " " for letter in shown)


@pytest.mark.parametrize(("game", "warned"), [("spanish", False), ("vegas-strip", True)])
def test_the_balance_of_weights_is_judged_on_the_games_own_deck(tmp_path, game, warned):
    (tmp_path / "me.yaml").write_text("count: {A: -2}")
    warnings = []
    load_player(tmp_path / "me.yaml", load_profile(game).rules, warnings.append)
    assert ["a deck adds up to -4" in each for each in warnings] == [True] * warned


@pytest.mark.parametrize("spanish", [False, True])
def test_so_is_the_balance_of_a_profiles_weights(tmp_path, spanish):
    (tmp_path / "game.yaml").write_text(f"shoe: {{without_tens: {spanish}}}\ncount:\n  weights: {{A: -2}}")
    warnings = []
    open_profile(str(tmp_path / "game.yaml"), warnings.append)
    assert ["do not balance" in each for each in warnings] == [True] * (not spanish)

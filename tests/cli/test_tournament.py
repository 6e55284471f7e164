import json

import pytest

from winjack.cli import main, tournament

SHORT = ("--format", "short", "--seed", "3")


@pytest.fixture
def command(capsys):
    return lambda *words: (main(["tournament", *words]), *capsys.readouterr())


def test_json_lists_the_entrants_in_the_order_given(command):
    words = ("--entrants", "steady,Champion, bold,steady", "--games", "6", "--json", *SHORT)
    status, out, err = command(*words)
    answer = json.loads(out)
    assert (status, err, list(answer), answer["games"]) == (0, "", ["games", "entrants"], 6)
    assert [list(each) for each in answer["entrants"]] == [["style", "wins"]] * 4
    assert [each["style"] for each in answer["entrants"]] == ["steady", "champion", "bold", "steady"]
    assert sum(each["wins"] for each in answer["entrants"]) == 6
    assert command(*words)[1] == out


def test_equal_styles_win_equally_often(command):
    out = command("--entrants", "bold,bold,bold", "--games", "300", "--json", *SHORT)[1]
    # 100 each, with a standard deviation of 8.2.
    assert all(75 <= each["wins"] <= 125 for each in json.loads(out)["entrants"])


def test_ctrl_c_gives_the_games_so_far(command, monkeypatch):
    def interrupted(*_):
        yield from (1, 1, 0, 1)
        raise KeyboardInterrupt

    monkeypatch.setattr(tournament, "winners", interrupted)
    status, out, err = command("--entrants", "bold,hunch", *SHORT)
    assert (status, err) == (130, "winjack: stopped after 4 of 100 games\n")
    assert "4 short tournaments from seed 3" in out
    assert [line.split() for line in out.splitlines()[-2:]] == [
        ["bold", "1", "25.0%", "21.7%"],
        ["hunch", "3", "75.0%", "21.7%"],
    ]


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("--entrants steady,lucky", "'lucky' is not a style: use steady, bold, hunch, counter or champion"),
        ("--entrants steady", "names 1: a tournament takes 2 to 7"),
        ("--entrants " + ",".join(["bold"] * 8), "names 8"),
        ("--entrants bold,bold --games 0", "--games"),
        ("--entrants bold,bold --format long", "'long' is not a format: use full or short"),
        ("--entrants bold,bold --profile nowhere", "nowhere"),
        ("--entrants bold,bold --profile switch", "'switch': a tournament gives each entrant one hand"),
        ("--games 3", "--entrants"),
    ],
)
def test_bad_input_gets_one_line_that_names_it(command, words, named):
    status, out, err = command(*words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert named in err

from collections import Counter
from typing import get_args

import pytest

from winjack.modes.cast import Occasion, dealer_of
from winjack.modes.look import STYLES


@pytest.mark.parametrize("style", STYLES)
def test_a_dealer_has_a_choice_of_lines_for_every_occasion(style):
    lines = dealer_of(style).lines
    assert [occasion for occasion in get_args(Occasion) if len(lines.get(occasion, ())) < 2] == []


def test_no_two_dealers_share_a_name_or_a_line():
    dealers = [dealer_of(style) for style in STYLES]
    words = Counter(
        line for each in dealers for lines in ([each.name], *each.lines.values()) for line in lines
    )
    assert [line for line, times in words.items() if times > 1] == []

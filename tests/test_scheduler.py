import logging
import time

import pytest

from winjack.errors import InputError
from winjack.scheduler import Pending


def answer(pending, question, work):
    pending.ask(question, work)
    while pending.waiting:
        time.sleep(0.001)
    return pending.value, pending.error, pending.crashed


def refuse():
    raise InputError("the shoe is empty")


def test_bad_input_is_given_in_its_own_words_and_not_logged(caplog):
    assert answer(Pending(), 1, refuse) == (None, "the shoe is empty", False)
    assert not caplog.records


def test_a_bug_is_logged_and_the_next_question_is_answered(caplog):
    pending = Pending()
    assert answer(pending, 1, lambda: 1 / 0) == (None, "WinJack met a fault here (ZeroDivisionError)", True)
    assert "ZeroDivisionError: division by zero" in caplog.text
    caplog.clear()
    assert answer(pending, 2, lambda: 21) == (21, "", False)


@pytest.fixture
def unwritable_log(tmp_path):
    logger, handler = logging.getLogger("winjack"), logging.FileHandler(tmp_path / "no" / "log", delay=True)
    logger.addHandler(handler)
    yield
    logger.removeHandler(handler)


def test_the_wait_ends_even_if_the_log_cannot_be_written(unwritable_log):
    assert answer(Pending(), 1, lambda: 1 / 0)[2]

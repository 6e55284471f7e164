"""Rules keep their hash, which must not outlive the process that worked it out."""

import os
import pickle
import subprocess
import sys

from winjack.engine import Rules


def test_rules_from_another_process_are_the_same_key():
    program = "import pickle, sys, winjack; sys.stdout.buffer.write(pickle.dumps(winjack.Rules()))"
    pickled = subprocess.check_output(
        [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": "1"}
    )
    assert pickle.loads(pickled) in {Rules()}

"""``python -m winjack``."""

import sys

from winjack.cli import main

if __name__ == "__main__":
    # An executable has no other way to start a second Python, and speech needs one on Linux.
    if sys.argv[1:] == ["--speech-process"]:
        from winjack.ui.platform.speech_library import serve

        serve()
    else:
        sys.exit(main())

"""``python -m winjack``."""

import sys

from winjack.cli import main

if __name__ == "__main__":
    sys.exit(main())

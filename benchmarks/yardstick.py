"""How fast this machine is just now, so that times from different runs can be compared."""

import time

import numpy as np


def cards_per_second() -> float:
    """The cards that NumPy shuffles in a second of CPU time, in six-deck shoes; the best of five tries."""
    shoes = np.tile(np.arange(312), (20_000, 1))
    times = []
    for _ in range(5):
        began = time.thread_time()
        np.random.default_rng(1).permuted(shoes, axis=1)
        times.append(time.thread_time() - began)
    return shoes.size / min(times)


if __name__ == "__main__":
    print(f"{cards_per_second() / 1e6:.1f} million cards a second")

"""Wait for a condition that another process or thread makes true."""

import time

_TIMEOUT_S, _INTERVAL_S = 180, 0.05


def wait_until(get_value):
    """Call `get_value` until it returns a true value, and return that value."""
    deadline = time.monotonic() + _TIMEOUT_S
    while not (value := get_value()):
        assert time.monotonic() < deadline, f"The condition is still false after {_TIMEOUT_S} s."
        time.sleep(_INTERVAL_S)
    return value
